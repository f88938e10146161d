//===- Counters.cpp - Operations in flight --------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Wave/Counters.h"
#include "SIDefines.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace llvm::wavesim::gcn;

static bool overlap(const Operand &A, const Operand &B) {
  if (A.K != B.K || A.Reg >= B.Reg + B.Dwords || B.Reg >= A.Reg + A.Dwords)
    return false;
  return !A.Width || !B.Width ||
         (A.Shift < B.Shift + B.Width && B.Shift < A.Shift + A.Width);
}

Queue Counters::getExportQueue(const Inst &I) const {
  using namespace AMDGPU::Exp;
  unsigned To = I.Export.Target;
  if (To >= ET_PARAM0)
    return Queue::ParameterExport;
  if (To >= ET_DUAL_SRC_BLEND0)
    return Target.Generation >= 12 ? Queue::BlendExport : Queue::ColorExport;
  if (To == ET_PRIM)
    return Queue::PrimitiveExport;
  return To >= ET_POS0 ? Queue::PositionExport : Queue::ColorExport;
}

void Counters::issue(Counter C, const Transfer &T) {
  auto &Transfers = InFlight[C];
  // A wave stalls while a counter is full.
  if (Transfers.size() >= (C == ExportCounter ? 7 : 64)) {
    if (C == ExportCounter)
      Transfers.erase(Transfers.begin());
    else
      retire(C, 63);
  }
  if (T.Q == Queue::Unordered)
    erase_if(Transfers, [&](const Transfer &Old) { return Old.I == T.I; });
  Transfers.push_back(T);
}

void Counters::wait(Counter C, unsigned Limit) {
  if (!Limit ||
      none_of(InFlight[C], [](const Transfer &T) { return T.SpoilsOrder; }))
    retire(C, Limit);
}

void Counters::retire(Counter C, unsigned Limit) {
  auto &Transfers = InFlight[C];
  unsigned Later[unsigned(Queue::StoreData) + 1] = {};
  uint64_t LastComplete = 0;
  for (size_t N = Transfers.size(); N--;) {
    Queue Q = Transfers[N].Q;
    if (Limit && (Q == Queue::Unordered || Later[unsigned(Q)]++ < Limit))
      continue;
    LastComplete = std::max(LastComplete, Transfers[N].Step);
    Transfers.erase(&Transfers[N]);
  }
  // A store that is complete has read its data.
  if (C == LoadCounter)
    erase_if(InFlight[ExportCounter], [&](const Transfer &T) {
      return T.Q == Queue::StoreData && T.Step <= LastComplete;
    });
}

/// Whether two loads of one queue also write their results in order.
bool Counters::writeInOrder(const Transfer &First, const Inst &Second) const {
  if (First.Q != Queue::VectorMemory && First.Q != Queue::Sample)
    return true;
  auto Samples = [](const Inst &I) {
    return I.Image && I.Image->Form.hasSampler();
  };
  if (Target.Generation >= 12 || Samples(*First.I) != Samples(Second))
    return false;
  // A sample that turns out to need no filter takes the way of a load.
  return !Target.FastPointSamples ||
         !is_contained({"image_sample", "image_sample_l", "image_sample_lz"},
                       getToken(Second.Text).first);
}

const Inst *Counters::findWriter(const Operand &Op, uint64_t Lanes,
                                 Queue Behind, const Inst *Next) const {
  for (Counter C :
       {LoadCounter, LDSCounter, ScalarCounter, ExportCounter, SampleCounter})
    for (const Transfer &T : InFlight[C])
      if (T.Writes && (T.HoldsAllLanes ? T.Lanes && Lanes : T.Lanes & Lanes) &&
          overlap(T.I->Dst, Op) &&
          (Behind == Queue::Unordered || T.Q != Behind ||
           !writeInOrder(T, *Next)))
        return T.I;
  return nullptr;
}

const Inst *Counters::findReader(const Operand &Op, uint64_t Lanes) const {
  for (const Transfer &T : InFlight[ExportCounter])
    if (T.Reads && T.Lanes & Lanes &&
        any_of(T.I->Src, [&](const Operand &Src) { return overlap(Src, Op); }))
      return T.I;
  return nullptr;
}

const Inst *Counters::findExport() const {
  for (const Transfer &T : InFlight[ExportCounter])
    if (T.I->Act == Action::Export)
      return T.I;
  return nullptr;
}

const Inst *Counters::findWriteBack() const {
  for (Counter C : {LoadCounter, StoreCounter})
    for (const Transfer &T : InFlight[C])
      if (T.I->Uses.WritesBack)
        return T.I;
  return nullptr;
}

const Inst *Counters::findPublisher(Counter C) const {
  for (const Transfer &T : InFlight[C])
    if (T.Publishes)
      return T.I;
  return nullptr;
}
