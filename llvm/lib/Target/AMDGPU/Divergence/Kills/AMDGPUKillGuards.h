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
/// a join or a loop exit, or if the function outlives its lanes. The wave has
/// to go on, and on the way:
///
/// - it repeats no uniform loop, whose exit may depend on the dead;
/// - it runs nothing that acts, or may fault, without an active lane;
/// - it skips no *duty*, such as its last message or a restore of the mode;
/// - no mask that will be restored to exec takes in a killed lane.
///
/// So where such code follows, a guard skips to the end of the innermost
/// divergent if or loop when exec is empty. If there is none, or a duty lies on
/// the way, guards skip just the code that needs a lane, and leave each uniform
/// loop at its latch, unless AMDGPUWaveDuties.h keeps it running. A guard is a
/// branch on llvm.amdgcn.loop with a zero mask: no lane leaves, so it is
/// uniform.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_AMDGPUKILLGUARDS_H
#define LLVM_LIB_TARGET_AMDGPU_AMDGPUKILLGUARDS_H

#include "llvm/Analysis/UniformityAnalysis.h"

namespace llvm {
class DominatorTree;
class LoopInfo;

namespace AMDGPU {

/// Return true if guards may have to leave the uniform loops of \p F, each of
/// which then needs one latch that is an exit.
bool needsExitsAtLatches(const Function &F);

/// Splitting the entry block above an alloca would make it dynamic.
void hoistStaticAllocas(BasicBlock &Entry);

/// Return true if \p V is the condition of a guard.
bool isEmptyExecTest(const Value &V);

/// Establish the above for \p F, whose control flow is annotated. \p LoopFn is
/// llvm.amdgcn.loop for its wave size. \p DT and \p LI are kept up to date.
void guardKills(Function &F, Function &LoopFn, DominatorTree &DT, LoopInfo &LI,
                const UniformityInfo &UA, bool UsesGlobalISel);

/// A call such as a swizzle or a ballot has no chain, so SelectionDAG may emit
/// it on the wrong side of a kill, or merge it with its twin there. Put the two
/// sides in different blocks.
void separateCrossLaneCallsFromKills(Function &F, DominatorTree &DT,
                                     LoopInfo &LI);

} // namespace AMDGPU
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_AMDGPUKILLGUARDS_H
