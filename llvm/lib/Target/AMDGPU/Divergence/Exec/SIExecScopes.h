//===- SIExecScopes.h - The nesting of exec masks ---------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
/// \file
/// In machine SSA, each side of a divergent if and each divergent loop is a
/// *scope*. All blocks of a scope run with the same lanes, which are among
/// those of its parent. In a loop, that holds within one round. The other lanes
/// of the parent wait at the scope's join.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_SIEXECSCOPES_H
#define LLVM_LIB_TARGET_AMDGPU_SIEXECSCOPES_H

#include "llvm/CodeGen/MachineFunction.h"
#include <deque>

namespace llvm::AMDGPU {

struct ExecScope {
  const ExecScope *Parent = nullptr;
  unsigned Depth = 0;
  /// The SI_IF, SI_ELSE or SI_LOOP. The outermost scope has none.
  MachineInstr *Branch = nullptr;
  MachineBasicBlock *Join = nullptr;
  /// Only a loop has one.
  MachineBasicBlock *Header = nullptr;
  /// The numbers of this scope and of the last one inside it.
  unsigned First = 0, Last = 0;

  bool contains(const ExecScope *Other) const {
    return First <= Other->First && Other->First <= Last;
  }
};

/// How closely exec follows the lanes of the scopes.
enum class ExecFidelity {
  /// Some instructions run in lanes outside their scope.
  None,
  /// Kills or exact mode may leave lanes of a scope out.
  Confined,
  /// They are the same, except in the blocks of a waterfall loop.
  Exact
};

ExecFidelity getExecFidelity(const MachineFunction &MF);

class ExecScopes {
public:
  /// Return null if the control flow pseudos of \p MF do not nest.
  static std::unique_ptr<ExecScopes> compute(MachineFunction &MF);

  const ExecScope *getScope(const MachineBasicBlock &MBB) const {
    return ScopeOf[MBB.getNumber()];
  }

  /// Return the scope that runs while lanes wait on the given edge, if any do.
  const ExecScope *getScopeAwaited(const MachineBasicBlock &Pred,
                                   const MachineBasicBlock &Succ) const {
    const ExecScope *S = OfBranch.lookup(&Pred);
    return S && S->Join == &Succ ? S : nullptr;
  }

  const std::deque<ExecScope> &scopes() const { return Scopes; }

  /// All blocks in reverse post-order, and a block's place among them.
  ArrayRef<MachineBasicBlock *> blocks() const { return Blocks; }
  unsigned getOrder(const MachineBasicBlock &MBB) const {
    return Order[MBB.getNumber()];
  }

private:
  ExecScope *open(const ExecScope *Parent, MachineInstr &Branch);
  const ExecScope *getScopeOnEdge(MachineBasicBlock &Pred,
                                  MachineBasicBlock &Succ) const;
  bool enter(MachineBasicBlock &MBB);
  void numberScopes();

  /// Parents come first.
  std::deque<ExecScope> Scopes;
  SmallVector<const ExecScope *> ScopeOf;
  DenseMap<const MachineBasicBlock *, const ExecScope *> OfBranch;
  SmallVector<MachineBasicBlock *> Blocks;
  SmallVector<unsigned> Order;
};

} // namespace llvm::AMDGPU

#endif // LLVM_LIB_TARGET_AMDGPU_SIEXECSCOPES_H
