//===- SIStrictResults.h - Results of strict modes --------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// An instruction in a strict mode also writes lanes that wait at a join. If
/// its register is one in which they keep a value, as after a phi was
/// coalesced, it gets a register of its own. A copy in the ordinary mode feeds
/// the phi.
///
///   r = ...                       r = ...
///   if (c)                        if (c)
///     r = a + b  ; strict           t = a + b  ; strict
///     dpp r      ; strict           r = t
///   use r                           dpp t      ; strict
///                                 use r
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_SISTRICTRESULTS_H
#define LLVM_LIB_TARGET_AMDGPU_SISTRICTRESULTS_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"

namespace llvm {

class LiveIntervals;
class MachineInstr;

namespace AMDGPU {

/// Give new results to those of \p Strict that need them, once control flow is
/// lowered. \p Added is told of each copy. One that stands ahead of its
/// instruction brings in a tied operand, and belongs in the strict mode.
void separateStrictResults(
    ArrayRef<MachineInstr *> Strict, LiveIntervals &LIS,
    function_ref<void(MachineInstr &Copy, MachineInstr &For)> Added);

} // namespace AMDGPU
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_SISTRICTRESULTS_H
