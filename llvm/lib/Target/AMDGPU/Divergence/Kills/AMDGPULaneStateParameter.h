//===- AMDGPULaneStateParameter.h - Kills in recursion ----------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A recursive callee cannot be inlined. Its clone gets a further parameter,
/// the address of the lane's state, and neither kills nor stores in a helper
/// lane:
///
///   kill(c)          if (!c) { *state = Killed; return; }
///   demote(c)        if (!c) *state = Helper;
///   store ...        if (*state == Live) store ...
///   done export      keep its values behind *state
///   f(x)             f.clone(x, state); if (*state == Killed) return;
///
/// A wrapper, which can be inlined, sets that state and acts on it afterwards.
/// It also makes a pixel's done export, so that a later kill knows of that.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_AMDGPULANESTATEPARAMETER_H
#define LLVM_LIB_TARGET_AMDGPU_AMDGPULANESTATEPARAMETER_H

#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/IR/Value.h"

namespace llvm {

class CallBase;
class Function;

namespace AMDGPU {

/// What the callers of a function have to know, of it and of all that it calls.
enum LaneStateUse : unsigned {
  MayKill = 1 << 0,
  MayDemote = 1 << 1,
  /// It takes derivatives, or asks which lanes live.
  SeesHelpers = 1 << 2,
  /// It may write memory outside the lane's scratch.
  LeavesTrace = 1 << 3,
  MakesDoneExport = 1 << 4,
  /// It may send a message that each wave owes.
  SendsDuty = 1 << 5,
  StateUses = (1 << 6) - 1,
  /// It returns a value, which a strict mode may need in other lanes.
  HasResult = 1 << 6,
  /// It calls in a strict mode, and so over the registers of waiting lanes.
  CallsStrictly = 1 << 7,
};

class LaneStateClones {
public:
  /// Without \p HasHelpers, a demoted lane is of no use to its quad.
  explicit LaneStateClones(bool HasHelpers) : HasHelpers(HasHelpers) {}

  /// \p Resolve makes the calls of a new clone direct where it can, and returns
  /// those whose callees use the state.
  using Resolver = function_ref<SmallVector<CallBase *>(Function &)>;

  /// Return a new function that does what \p F does, whose \p Uses are given.
  Function *createWrapper(Function &F, unsigned Uses, Resolver Resolve);

private:
  Function *getClone(Function &F, Resolver Resolve);

  const bool HasHelpers;
  DenseMap<const Function *, Function *> Clones;
  /// A copy of each done export that a clone has left to its wrapper.
  SmallVector<unique_value> Exports;
};

} // namespace AMDGPU
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_AMDGPULANESTATEPARAMETER_H
