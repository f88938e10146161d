//===- AMDGPUIndirectIndex.h - Indices of indexed moves ---------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// An indexed move adds its index to a register number, and checks nothing. In
/// the IR an index past the end only makes the result poison, and a select may
/// drop that. So a write must stay inside its vector.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_AMDGPUINDIRECTINDEX_H
#define LLVM_LIB_TARGET_AMDGPU_AMDGPUINDIRECTINDEX_H

#include "llvm/CodeGen/Register.h"

namespace llvm {

class MachineInstr;

namespace AMDGPU {

/// Build the lesser of \p Index + \p Offset and \p Last ahead of \p Write.
Register clampIndex(MachineInstr &Write, Register Index, int Offset,
                    unsigned Last);

/// Build the number of the dword in which the 64-bit element \p Index starts.
Register doubleIndex(MachineInstr &Move, Register Index);

} // namespace AMDGPU
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_AMDGPUINDIRECTINDEX_H
