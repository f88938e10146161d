//===- AMDGPUFlowCleanup.h - Tidy the graph of a function -------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Small changes to the graph before and after it is structurized. None changes
/// what a lane computes, or which lanes run an instruction together.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_AMDGPUFLOWCLEANUP_H
#define LLVM_LIB_TARGET_AMDGPU_AMDGPUFLOWCLEANUP_H

#include "llvm/IR/CycleInfo.h"

namespace llvm {

class BranchInst;
class DominatorTree;
class LoopInfo;

namespace AMDGPU {

/// Return the terminator of \p BB if it is a conditional branch.
BranchInst *getConditionalBranch(BasicBlock &BB);

/// Put \p F in LCSSA form. Rewiring keeps dominance, except from inside a loop
/// to outside it.
void closeLoops(Function &F, const DominatorTree &DT, const LoopInfo &LI);

/// Make a jump of each branch whose two targets are the same.
bool foldBranchesToOneBlock(Function &F);

/// An empty block would take an if of its own. Lowering a switch leaves many.
bool foldEmptyBlocks(Function &F, const CycleInfo &CI);

/// A boolean phi may cost a merge in each predecessor. Keep that out of loops
/// that the whole wave leaves at once.
void splitExitsToBooleanPhis(Function &F);

} // namespace AMDGPU
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_AMDGPUFLOWCLEANUP_H
