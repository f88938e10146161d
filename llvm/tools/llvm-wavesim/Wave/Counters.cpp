//===- Counters.cpp - Operations in flight --------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Wave/Counters.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;
using namespace llvm::wavesim::gcn;

static bool overlap(const Operand &A, const Operand &B) {
  if (A.K != B.K || A.Reg >= B.Reg + B.Dwords || B.Reg >= A.Reg + A.Dwords)
    return false;
  return !A.Width || !B.Width ||
         (A.Shift < B.Shift + B.Width && B.Shift < A.Shift + A.Width);
}

void Counters::issue(Counter C, const Transfer &T) {
  auto &Transfers = InFlight[C];
  // A wave stalls while a counter is full.
  if (Transfers.size() >= (C == ExportCounter ? 7 : 64)) {
    if (C == ExportCounter)
      Transfers.erase(Transfers.begin());
    else
      wait(C, 63);
  }
  if (T.Q == Queue::Unordered)
    erase_if(Transfers, [&](const Transfer &Old) { return Old.I == T.I; });
  Transfers.push_back(T);
}

void Counters::wait(Counter C, unsigned Limit) {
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

const Inst *Counters::findWriter(const Operand &Op, uint64_t Lanes,
                                 Queue Behind) const {
  for (Counter C :
       {LoadCounter, LDSCounter, ScalarCounter, ExportCounter, SampleCounter})
    for (const Transfer &T : InFlight[C])
      if (T.Writes && T.Lanes & Lanes && overlap(T.I->Dst, Op) &&
          (Behind == Queue::Unordered || T.Q != Behind))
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
    if (T.Q == Queue::Export)
      return T.I;
  return nullptr;
}

const Inst *Counters::findPublisher(Counter C) const {
  for (const Transfer &T : InFlight[C])
    if (T.Publishes)
      return T.I;
  return nullptr;
}
