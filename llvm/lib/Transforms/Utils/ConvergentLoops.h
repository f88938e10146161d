//===- ConvergentLoops.h - Calls that a loop holds --------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A copy of a loop's body may lose its way back to the header. If it then only
/// leaves the enclosing loop it is no part of that, and threads from different
/// iterations would run its convergent calls together.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TRANSFORMS_UTILS_CONVERGENTLOOPS_H
#define LLVM_LIB_TRANSFORMS_UTILS_CONVERGENTLOOPS_H

#include "llvm/Analysis/LoopInfo.h"
#include "llvm/IR/InstrTypes.h"

namespace llvm {

/// Return true if a convergent call may drop out of the loop around \p L, once
/// a copy of \p L is sure to take an exit from a block that \p MayBeFolded.
inline bool mayTakeConvergentCallOutOfParent(
    const Loop &L, function_ref<bool(const BasicBlock *)> MayBeFolded) {
  const Loop *Parent = L.getParentLoop();
  SmallVector<Loop::Edge, 4> Exits;
  L.getExitEdges(Exits);
  if (!Parent || none_of(Exits, [&](const Loop::Edge &Exit) {
        return !Parent->contains(Exit.second) && MayBeFolded(Exit.first);
      }))
    return false;
  return any_of(L.blocks(), [](const BasicBlock *BB) {
    return any_of(*BB, [](const Instruction &I) {
      const auto *Call = dyn_cast<CallBase>(&I);
      return Call && Call->isConvergent() &&
             !Call->getOperandBundle(LLVMContext::OB_convergencectrl);
    });
  });
}

} // namespace llvm

#endif // LLVM_LIB_TRANSFORMS_UTILS_CONVERGENTLOOPS_H
