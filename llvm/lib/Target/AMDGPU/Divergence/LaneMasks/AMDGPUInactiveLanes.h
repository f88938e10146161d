//===- AMDGPUInactiveLanes.h - Leave inactive lanes alone -------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// An inactive lane takes no part in an operation, and what it has in a VGPR
/// may belong to another value. Two instructions do not know that, as they
/// ignore exec: the vote of a quad reads all bits of a lane mask, and
/// v_writelane writes the lane that it names.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_AMDGPUINACTIVELANES_H
#define LLVM_LIB_TARGET_AMDGPU_AMDGPUINACTIVELANES_H

namespace llvm {

class Function;
class MachineFunction;

namespace AMDGPU {

/// Have each llvm.amdgcn.wqm.vote of \p F count the active lanes only.
bool leaveInactiveLanesOutOfVotes(Function &F, unsigned WaveSize);

/// Replace each v_writelane of \p MF that might hit a waiting lane by a select.
bool leaveInactiveLanesUnwritten(MachineFunction &MF);

} // namespace AMDGPU
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_AMDGPUINACTIVELANES_H
