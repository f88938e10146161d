//===- Events.cpp - Exports, messages and changes of mode -----------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Lanes that execute one of these together make one event in each of their
/// waves. Where the IR does not fix which lanes those are, or whether helpers
/// alone get there, the events of the launch are in doubt.
///
//===----------------------------------------------------------------------===//

#include "Reference/Evaluator.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"

using namespace llvm;
using namespace llvm::wavesim;

void Evaluator::recordEvent(Event::Kind K, unsigned Id,
                            ArrayRef<unsigned> Lanes,
                            function_ref<Scalar(unsigned Lane)> GetValue) {
  Out.EventsInDoubt |= isConvergenceOpen(*Current);
  while (!Lanes.empty()) {
    Event &New = Out.Events.emplace_back();
    New.K = K;
    New.Id = Id;
    New.Wave = Lanes[0] / L.WaveSize;
    // The value comes from one of the lanes.
    Scalar Value = GetValue(Lanes[0]);
    bool HasLiveLane = false;
    for (; !Lanes.empty() && Lanes[0] / L.WaveSize == New.Wave;
         Lanes = Lanes.drop_front()) {
      New.Lanes |= 1ULL << Lanes[0] % L.WaveSize;
      Value = Scalar::either(Value, GetValue(Lanes[0]));
      HasLiveLane |= States[Lanes[0]].State == Life::Live;
    }
    New.Value = Value.toDatum();
    Out.EventsInDoubt |= !HasLiveLane;
  }
}

Error Evaluator::runExport(const CallInst &Call, ArrayRef<unsigned> Lanes) {
  auto Immediate = [&](unsigned N) {
    return cast<ConstantInt>(Call.getArgOperand(N))->getZExtValue();
  };
  bool Compressed = Call.getIntrinsicID() == Intrinsic::amdgcn_exp_compr;
  unsigned NumChannels = Compressed ? 2 : 4;
  unsigned Target = Immediate(0), Enabled = Immediate(1);
  bool Done = Immediate(2 + NumChannels);
  std::optional<unsigned> LastWave;

  LaneList Live;
  copy_if(Lanes, std::back_inserter(Live),
          [&](unsigned Lane) { return States[Lane].State == Life::Live; });
  if (Enabled)
    recordEvent(Event::Export, Target, Live,
                [](unsigned) { return Scalar::known(32, 0); });

  auto Export = [&](unsigned Lane, OperandValues In, MutableArrayRef<Scalar>) {
    States[Lane].HandedOver |= Done && Entry.getReturnType()->isVoidTy() &&
                               Entry.getCallingConv() == CallingConv::AMDGPU_PS;
    if (Done && std::exchange(LastWave, Lane / L.WaveSize) != Lane / L.WaveSize)
      ++Out.DoneExports;
    for (unsigned Channel = 0; Channel != NumChannels; ++Channel) {
      if (!(Compressed ? Enabled >> 2 * Channel & 3 : Enabled >> Channel & 1))
        continue;
      Datum Value(APInt(32, 0), APInt::getAllOnes(32));
      unsigned Offset = 0;
      for (const Scalar &Part : In[2 + Channel]) {
        if (Offset + Part.getWidth() > 32)
          break;
        Value.Bits.insertBits(Part.Bits, Offset);
        Value.DontCare.insertBits(Part.Open, Offset);
        Offset += Part.getWidth();
      }
      Out.Lanes[Lane].Exports.push_back({Target, Channel, Value});
    }
    return Error::success();
  };
  return forEachLane(Call, Live, Export);
}

/// s.sendmsg and s.setreg.
Error Evaluator::runScalarEffect(const CallInst &Call,
                                 ArrayRef<unsigned> Lanes) {
  unsigned Id =
      uint16_t(cast<ConstantInt>(Call.getArgOperand(0))->getZExtValue());
  Expected<Column> Operand = get(Call.getArgOperand(1));
  if (!Operand)
    return Operand.takeError();
  bool IsMessage = Call.getIntrinsicID() == Intrinsic::amdgcn_s_sendmsg;
  constexpr unsigned ModeRegister = 1;
  if (!IsMessage && Id % 64 != ModeRegister)
    return refuse(ReferenceError::Unsupported, "this hardware register");
  Scalar Field =
      Scalar::known(APInt::getLowBitsSet(32, IsMessage ? 32 : (Id >> 11) + 1));
  recordEvent(IsMessage ? Event::Message : Event::ModeChange, Id, Lanes,
              [&](unsigned Lane) {
                return integerBinary(Instruction::And, (*Operand)[Lane][0],
                                     Field);
              });
  // Helpers may be in exec, and the first of them may give the operand.
  if (!isa<Constant>(Call.getArgOperand(1)) && Top->Plan.usesWholeQuadMode() &&
      !isa<Argument>(Call.getArgOperand(1)))
    Out.Events.back().Value.DontCare.setAllBits();
  return Error::success();
}
