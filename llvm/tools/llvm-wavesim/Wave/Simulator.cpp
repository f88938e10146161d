//===- Simulator.cpp - Runs the code of a function ------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Wave/Simulator.h"
#include "Wave/AddressMap.h"
#include "Wave/CodeObject.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/Support/AMDGPUAddrSpace.h"
#include "llvm/Support/Endian.h"

using namespace llvm;
using namespace llvm::wavesim;
using namespace llvm::wavesim::gcn;

/// Whether \p I is a barrier that need not wait for the stores ahead of it.
static bool isUnfencedBarrier(const Instruction &I) {
  const auto *Call = dyn_cast<IntrinsicInst>(&I);
  if (!Call || (Call->getIntrinsicID() != Intrinsic::amdgcn_s_barrier &&
                Call->getIntrinsicID() != Intrinsic::amdgcn_s_barrier_signal))
    return false;
  const auto *Fence = dyn_cast_or_null<FenceInst>(I.getPrevNode());
  if (!Fence || !isReleaseOrStronger(Fence->getOrdering()) ||
      Fence->hasMetadata(LLVMContext::MD_mmra))
    return true;
  LLVMContext &Context = I.getContext();
  return !is_contained({SyncScope::ID(SyncScope::System),
                        Context.getOrInsertSyncScopeID("agent"),
                        Context.getOrInsertSyncScopeID("workgroup")},
                       Fence->getSyncScopeID());
}

Expected<Simulator> Simulator::create(const Function &F, const Assembly &Code) {
  const Inst *Entry = Code.findFunction(F.getName());
  if (!Entry)
    return createStringError(Code.getObject()
                                 ? "the object has no code for it"
                                 : "the assembly does not define it");

  bool FencedBarriers = true, UsesLDSVariable = false;
  unsigned NumInsts = 0;
  // Functions may be reached through constants, such as a table of them.
  SetVector<const Constant *> Reached;
  auto ReachOperands = [&](const User &U) {
    for (const Value *Op : U.operands())
      if (const auto *C = dyn_cast<Constant>(Op); C && !isa<ConstantData>(C))
        Reached.insert(C);
  };
  Reached.insert(&F);
  for (size_t N = 0; N != Reached.size(); ++N) {
    const auto *Next = dyn_cast<Function>(Reached[N]);
    if (!Next) {
      const auto *GV = dyn_cast<GlobalVariable>(Reached[N]);
      UsesLDSVariable |= GV && GV->getAddressSpace() == AMDGPUAS::LOCAL_ADDRESS;
      ReachOperands(*Reached[N]);
      continue;
    }
    for (const Instruction &I : instructions(Next)) {
      FencedBarriers &= !isUnfencedBarrier(I);
      ReachOperands(I);
    }
    for (const Inst *I = Code.findFunction(Next->getName());
         I && I->Act != Action::FunctionEnd; ++I, ++NumInsts)
      if (I->Act == Action::Unknown)
        return createStringError("unknown instruction at " + I->describe() +
                                 " (" + I->Problem + ")");
  }

  Expected<Convention> CC = Convention::create(F, Code);
  if (!CC)
    return CC.takeError();
  if (UsesLDSVariable && CC->isCallable())
    return createStringError("its LDS variables exist only under a kernel");
  return Simulator(Code, *Entry, std::move(*CC),
                   Contracts(F, Reached.getArrayRef(), Code), FencedBarriers,
                   NumInsts);
}

unsigned Simulator::getNumInsts(const BitVector &Ran) const {
  unsigned Count = 0, First = 0;
  for (auto [Index, I] : enumerate(Code->getInsts())) {
    if (I.Act != Action::FunctionEnd)
      continue;
    if (Ran.find_first_in(First, Index) != -1)
      Count += Index - First;
    First = Index + 1;
  }
  return Count;
}

static Region makeRegion(U64 Base, U64 Size, std::vector<uint8_t> Bytes = {}) {
  Region R;
  R.Base = Base;
  R.Size = Size;
  R.Bytes = std::move(Bytes);
  return R;
}

/// Runs the waves until all have ended or the launch is stopped.
static void schedule(std::deque<Wave> &Waves, Machine &M) {
  auto CanRun = [&](const Wave &W) {
    return !W.hasEnded() && all_of(Waves, [&](const Wave &Other) {
      return Other.hasEnded() ||
             Other.getBarriersSignalled() >= W.getBarriersAwaited();
    });
  };
  for (bool Ran = true; std::exchange(Ran, false);) {
    for (auto [Index, W] : enumerate(Waves)) {
      if (M.Result.Stopped)
        return;
      if (!CanRun(W))
        continue;
      if (M.Trace && Waves.size() > 1)
        *M.Trace << "wave " << Index << ":\n";
      W.run();
      Ran = true;
    }
  }
  if (!all_of(Waves, [](const Wave &W) { return W.hasEnded(); }))
    M.Result.Stopped = {Stop::Hang, "a wave waits at a barrier for ever"};
}

Run Simulator::run(const Launch &L, const SimulatorOptions &Options) const {
  Machine M = {*Code, Promises, L, Options.Seed, Memory(Options.Seed)};
  M.MaxSteps = Options.MaxSteps;
  M.FencedBarriers = FencedBarriers;
  M.Trace = Options.Trace;
  M.Wanted = Options.Wanted;
  M.LogAfter = Options.LogAfter;
  M.Result.Lanes.resize(L.Lanes.size());
  M.Result.Ran.resize(Code->getNumInsts());

  const CodeObject *Object = Code->getObject();
  for (const Buffer &B : L.Memory) {
    M.Mem.map(makeRegion(B.Address, B.Bytes.size(), B.Bytes));
    Region &R = M.Mem.getRegions().back();
    R.TrackWriters = true;
    for (const auto &[Offset, Name] : B.Functions) {
      ArrayRef<uint8_t> Linked;
      if (Object)
        Linked = Object->getBytes(B.Address + Offset, 8);
      if (!Linked.empty())
        copy(Linked, &R.Bytes[Offset]);
      else if (const Inst *Start = Code->findFunction(Name))
        support::endian::write64le(&R.Bytes[Offset], Start->Address);
    }
  }
  std::deque<Wave> Waves;
  for (unsigned Index = 0; Index != L.getNumWaves(); ++Index) {
    Wave &W = Waves.emplace_back(M, Index, *Entry);
    M.Mem.map(makeRegion(ScratchBase + W.getScratchOffset(), ScratchPerWave));
    CC.enter(W, Index, M);
    if (CC.isCallable())
      W.enterFromCaller();
  }
  M.Mem.map(makeRegion(SharedAperture, LDSSize));
  std::vector<uint8_t> Data = Code->linkData(L);
  M.Mem.map(makeRegion(DataBase, Data.size(), Data));
  if (Object) {
    for (const ObjectSection &S : Object->Sections) {
      if (S.IsCode)
        continue;
      M.Mem.map(makeRegion(S.Address, S.Bytes.size(), S.Bytes));
      // What may be written is among the buffers.
      M.Mem.getRegions().back().Writable = false;
    }
  }
  CC.prepare(M);

  schedule(Waves, M);
  if (M.Result.Return)
    for (unsigned Lane : LanesOf(M.Result.Return->Exec))
      M.Result.Lanes[Lane].Returned = CC.getReturned(Waves.front(), Lane);
  M.Result.Memory = std::move(M.Mem.getRegions());
  return std::move(M.Result);
}
