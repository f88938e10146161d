//===- AMDGPUPhiVariables.h - Carry phis through flow blocks ----*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
/// \file
/// A phi is a variable that each original predecessor assigns. A lane that is
/// bound for the phi's block passes only through flow blocks, so the variable
/// is poison after every other original block, and takes no register there.
///
/// A lane is bound for one block at a time. So phis of different blocks can
/// share a variable, provided that no predecessor gives them different values.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_AMDGPUPHIVARIABLES_H
#define LLVM_LIB_TARGET_AMDGPU_AMDGPUPHIVARIABLES_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/SmallVector.h"

namespace llvm {
class BasicBlock;
class DominatorTree;
class Function;
class PHINode;
class Value;

namespace AMDGPU {

class PhiVariables {
public:
  /// Find the phis of \p F that are now reached through \p FlowBlocks. They
  /// still list their original predecessors. \p UniformPhis share with none,
  /// as that could make them divergent. \p WaitsForNest tells the joins at
  /// which lanes wait while others run many loops.
  PhiVariables(Function &F, const DenseSet<const BasicBlock *> &FlowBlocks,
               const DenseSet<const PHINode *> &UniformPhis,
               const DominatorTree &DT,
               function_ref<bool(const BasicBlock &)> WaitsForNest);

  /// Make them list their present predecessors, with new phis in flow blocks.
  void rebuildPhis();

  /// Replace those that are left with one value.
  void removeTrivialPhis();

private:
  /// The value at the end of a block.
  using Variable = SmallDenseMap<BasicBlock *, Value *, 4>;

  SmallVector<unsigned> shareVariables(MutableArrayRef<Variable> Variables);
  Value *findCommonValue(const Variable &Var, BasicBlock &BB) const;
  Value *getValueAtEnd(Variable &Var, BasicBlock *BB, const PHINode &Phi);

  const DenseSet<const BasicBlock *> &FlowBlocks;
  const DenseSet<const PHINode *> &UniformPhis;
  const DominatorTree &DT;
  function_ref<bool(const BasicBlock &)> WaitsForNest;
  SmallVector<PHINode *> Phis;
};

} // namespace AMDGPU
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_AMDGPUPHIVARIABLES_H
