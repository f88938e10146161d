//===- SILoopLayout.h - Keep a latch below its loop -------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A lane may skip the body of a loop half of the time, but a wave does so only
/// when all its lanes agree. With the odds of a lane, block placement moves the
/// latch above the header, which takes a jump into the loop and one in each
/// round:
///
///          s_branch head
///   latch: s_cbranch_execz exit          head:  s_cbranch_execz latch
///   head:  s_cbranch_execz latch    =>          ...
///          ...                           latch: s_cbranch_execnz head
///          s_branch latch
///
/// The odds change only after allocation, whose weights they would shift.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_SILOOPLAYOUT_H
#define LLVM_LIB_TARGET_AMDGPU_SILOOPLAYOUT_H

namespace llvm {
class MachineFunction;

namespace AMDGPU {

/// Mark the skips to the latch of a divergent loop as seldom taken.
bool weighSkipsToLatches(MachineFunction &MF);

} // namespace AMDGPU
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_SILOOPLAYOUT_H
