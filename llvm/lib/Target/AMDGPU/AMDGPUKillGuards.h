//===- AMDGPUKillGuards.h - Control flow around kills -----------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A kill that empties exec does not end the program while other lanes wait at
/// a join or a loop exit. The wave has to get to them, and on the way:
///
/// - it enters or repeats no uniform loop, whose exit may depend on the dead;
/// - it runs nothing that acts, or may fault, without an active lane;
/// - no mask that will be restored to exec takes in a killed lane.
///
/// So where such code follows, a guard skips to the end of the innermost
/// divergent if or loop when exec is empty. A guard is a branch on
/// llvm.amdgcn.loop with a zero mask: no lane leaves, so it is uniform.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_AMDGPUKILLGUARDS_H
#define LLVM_LIB_TARGET_AMDGPU_AMDGPUKILLGUARDS_H

#include "llvm/Analysis/UniformityAnalysis.h"

namespace llvm {
class DominatorTree;
class LoopInfo;

namespace AMDGPU {

/// Return true if \p I is a kill or demote.
bool isKill(const Instruction &I);

/// Return true if \p I must not run with an empty exec.
bool needsActiveLane(const Instruction &I, const UniformityInfo &UA);

/// Return true if \p V is the condition of a guard.
bool isEmptyExecTest(const Value &V);

/// Establish the above for \p F, whose control flow is annotated. \p LoopFn is
/// llvm.amdgcn.loop for its wave size. \p DT and \p LI are kept up to date.
void guardKills(Function &F, Function &LoopFn, DominatorTree &DT, LoopInfo &LI,
                const UniformityInfo &UA);

} // namespace AMDGPU
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_AMDGPUKILLGUARDS_H
