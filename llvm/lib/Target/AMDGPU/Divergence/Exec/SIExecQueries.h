//===- SIExecQueries.h - Questions about exec in a block --------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// What an instruction does to exec, and whether two instructions of one block
/// run under the same mask. Every pass asks here, so that all agree on what
/// counts as a write of exec.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_SIEXECQUERIES_H
#define LLVM_LIB_TARGET_AMDGPU_SIEXECQUERIES_H

#include "llvm/CodeGen/Register.h"

namespace llvm {

class MachineInstr;

namespace AMDGPU {

/// Return true if \p MI changes exec. A copy may be marked as defining it just
/// to act as a scheduling boundary, which does not count.
bool writesExec(const MachineInstr &MI);

/// Return true if \p MI is such a copy. It saves exec for a join, and so
/// belongs in the mode in which its block ends.
bool savesExecForJoin(const MachineInstr &MI);

/// Return true if \p Later follows \p MI in its block, and nothing between them
/// writes exec.
bool runUnderSameExec(const MachineInstr &MI, const MachineInstr &Later);

/// Return true if the instructions after \p MI may read the SCC that it leaves.
bool isSCCLiveAfter(const MachineInstr &MI);

/// Return true if \p MI has the form of a write that enables the lanes of a
/// join, an else or the exit of a waterfall loop.
bool isExecRestore(const MachineInstr &MI);

/// Return true if \p Mask is the result of a vector compare that ran under the
/// exec that \p User runs under, and so is zero for all inactive lanes.
bool isComparedUnderSameExec(Register Mask, const MachineInstr &User);

} // namespace AMDGPU
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_SIEXECQUERIES_H
