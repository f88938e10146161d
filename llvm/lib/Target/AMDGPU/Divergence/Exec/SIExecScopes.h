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
///
///   %a = sample ...            ; outermost: helpers leave somewhere, Confined
///   loop {                     ;   Exact, so it may restore the exec it found
///     if (%b) { ... }          ;     Exact
///   }
///   if (%c) { kill ... }       ;   Confined
///
/// A kill counts only for the scopes that hold it. Whole-quad mode counts only
/// for the outermost one: SIWholeQuadMode keeps an if or a loop in one mode,
/// and SIExactMode.h undoes the switch for a store at once.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_SIEXECSCOPES_H
#define LLVM_LIB_TARGET_AMDGPU_SIEXECSCOPES_H

#include "llvm/ADT/BitVector.h"
#include "llvm/CodeGen/MachineFunction.h"
#include <deque>

namespace llvm::AMDGPU {

/// How closely exec follows the lanes of a scope.
enum class ExecFidelity {
  /// Some instructions run in lanes outside it.
  None,
  /// A kill, or the switch to exact mode, may leave some of its lanes out.
  Confined,
  /// They are the same, except in the blocks of a waterfall loop.
  Exact
};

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
  /// It is no better than that of a scope inside.
  ExecFidelity Fidelity = ExecFidelity::Exact;

  bool contains(const ExecScope *Other) const {
    return First <= Other->First && Other->First <= Last;
  }
};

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

  /// Return true if \p MBB is part of a loop that selection made to go over the
  /// values of an operand. Such a loop is no scope.
  bool isInWaterfall(const MachineBasicBlock &MBB) const {
    return Waterfalls.test(MBB.getNumber());
  }

  /// Return true if the function may enter whole-quad mode.
  bool hasHelperLanes() const { return HasHelperLanes; }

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
  void findFidelities();

  /// Parents come first.
  std::deque<ExecScope> Scopes;
  SmallVector<const ExecScope *> ScopeOf;
  DenseMap<const MachineBasicBlock *, const ExecScope *> OfBranch;
  SmallVector<MachineBasicBlock *> Blocks;
  SmallVector<unsigned> Order;
  BitVector Waterfalls;
  bool HasHelperLanes = false;
};

} // namespace llvm::AMDGPU

#endif // LLVM_LIB_TARGET_AMDGPU_SIEXECSCOPES_H
