//===- WholeWave.cpp - Instructions that inactive lanes run too -----------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// What strict.wwm depends on runs in all lanes. An inactive lane may be
/// waiting elsewhere with older values of the same instructions, so its values
/// here are kept apart. They are known from a set.inactive or a constant on,
/// for as long as exec stays the same.
///
//===----------------------------------------------------------------------===//

#include "Reference/Evaluator.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;
using namespace llvm::wavesim;

Error Evaluator::runInWholeWave(const Instruction &I,
                                ArrayRef<unsigned> Lanes) {
  if (isConvergenceOpen(I))
    return runInstruction(I, Lanes);
  std::vector<Scalar> &Wide = Top->WholeWaveStorage;
  Wide.resize(Top->Storage.size());
  auto GetWideSlot = [&](const Value *V) {
    Column C = getSlot(V);
    C.First = Wide.data() + (C.First - Top->Storage.data());
    return C;
  };
  auto MakeOpen = [](ArrayRef<Scalar> Like, MutableArrayRef<Scalar> Value) {
    for (auto [Model, S] : zip_equal(Like, Value))
      S = Scalar::open(Model.getWidth());
  };

  LaneList All;
  append_range(All, seq<unsigned>(States.size()));
  for (const Value *V : I.operand_values()) {
    if (isa<Constant>(V) || Top->InWholeWave.contains(V))
      continue;
    Column From = getSlot(V), To = GetWideSlot(V);
    for (unsigned Lane : All)
      MakeOpen(From[Lanes[0]], To[Lane]);
    for (unsigned Lane : Lanes)
      copy(From[Lane], To[Lane].begin());
  }

  auto SetInactive = [&](unsigned Lane, OperandValues In,
                         MutableArrayRef<Scalar> Result) {
    bool IsActive = binary_search(Lanes, Lane);
    copy(In[!IsActive], Result.begin());
    if (IsActive ? !isCertainToRun(I, Lane, Lanes) : States[Lane].Lingers)
      MakeOpen(Result, Result);
    return Error::success();
  };
  SaveAndRestore SavedAll(AllLanesRun, true);
  auto *Call = dyn_cast<IntrinsicInst>(&I);
  std::swap(Top->Storage, Wide);
  Error E = Call && Call->getIntrinsicID() == Intrinsic::amdgcn_set_inactive
                ? forEachLane(I, All, SetInactive)
                : runInstruction(I, All);
  std::swap(Top->Storage, Wide);

  Top->InWholeWave.insert(&I);
  Column From = GetWideSlot(&I), To = getSlot(&I);
  for (unsigned Lane : Lanes)
    copy(From[Lane], To[Lane].begin());
  return E;
}
