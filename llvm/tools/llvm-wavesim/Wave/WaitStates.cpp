//===- WaitStates.cpp - Required wait states, up to gfx9 ------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Each instruction is held against every earlier one that is still near enough
/// to matter. The distances are those of section 4.5 in the Vega and CDNA3
/// guides, and Mesa's for older chips.
///
//===----------------------------------------------------------------------===//

#include "Wave/Hazards.h"

using namespace llvm;
using namespace llvm::wavesim::gcn;

namespace {

class WaitStateChecker final : public HazardChecker {
public:
  using HazardChecker::HazardChecker;
  void step(const Inst &I) override;

private:
  struct Issued {
    const Inst *I;
    /// The wait states since, and the most that any rule may ask for.
    unsigned Between, Reach;
  };

  unsigned getReach(const Inst &I) const;
  bool supplies(const Inst &Writer, ArrayRef<uint16_t> Scalars) const;
  void require(Rule R, const Issued &First, const Inst &I, unsigned Due) {
    Log.require(R, *First.I, I, Due, First.Between);
  }
  void checkAfterScalarALU(const Issued &First, const Inst &I);
  void checkAfterScalarResult(const Issued &First, const Inst &I);
  void checkAfterVectorResult(const Issued &First, const Inst &I);
  void checkAfterStore(const Issued &First, const Inst &I);

  SmallVector<Issued, 8> Recent;
  std::array<const Inst *, NumScalarRegisters> Writers = {};
};

} // namespace

static bool isLaneAccess(const Inst &I) {
  return I.Act == Action::ReadLane || I.Act == Action::WriteLane;
}

/// Whether \p I reads over 64 bits of data after it has issued.
static bool isWideStore(const Inst &I) {
  if (!I.Access || I.Access->ScalarOffset.K == Operand::Scalar)
    return false;
  return I.Act == Action::Store ? I.Access->Bytes > 8
                                : I.Access->Bytes == 8 && I.Src[1];
}

unsigned WaitStateChecker::getReach(const Inst &I) const {
  const Footprint &F = I.Uses;
  switch (F.U) {
  case Unit::VectorALU:
    if (F.Matrix.K)
      return LongestMatrixDistance;
    if (!F.ScalarWrites.empty())
      return 5;
    return F.IsDot || F.NumAGPRs ? 3 : 2;
  case Unit::ScalarALU:
    if (C.Generation == 6)
      return 4;
    return I.Act == Action::SetHardwareRegister ? 2 : Writers[M0] == &I;
  case Unit::VectorMemory:
    return C.Generation > 6 && isWideStore(I) ? 2 : 0;
  default:
    return 0;
  }
}

/// Whether one of \p Scalars still holds what \p Writer wrote.
bool WaitStateChecker::supplies(const Inst &Writer,
                                ArrayRef<uint16_t> Scalars) const {
  return any_of(Scalars, [&](unsigned Reg) { return Writers[Reg] == &Writer; });
}

void WaitStateChecker::checkAfterScalarALU(const Issued &First, const Inst &I) {
  const Inst &Writer = *First.I;
  bool Sets = I.Act == Action::SetHardwareRegister;
  if (Writer.Act == Action::SetHardwareRegister &&
      (Sets || I.Act == Action::GetHardwareRegister) &&
      Writer.Src[0].Value % 64 == I.Src[0].Value % 64)
    require(Rule::HardwareRegister, First, I, Sets && C.Generation < 8 ? 1 : 2);

  bool IsIndexed = I.Indexed && I.Uses.is(Unit::ScalarALU);
  if (Writers[M0] == &Writer &&
      ((C.Generation >= 8 && I.Act == Action::Message) ||
       (C.Generation == 9 && (IsIndexed || I.Act == Action::Interpolate))))
    require(Rule::M0Use, First, I, 1);

  if (C.Generation == 6 && I.Uses.is(Unit::ScalarMemory) && I.Access)
    if (const Operand &D = I.Access->Descriptor;
        D && is_contained(ArrayRef(Writers).slice(D.Reg, D.Dwords), &Writer))
      require(Rule::MemoryScalar, First, I, 4);
}

void WaitStateChecker::checkAfterScalarResult(const Issued &First,
                                              const Inst &I) {
  const Inst &Writer = *First.I;
  const Footprint &F = I.Uses;
  if (Writer.Uses.WritesExec) {
    if (I.Shuffle)
      require(Rule::ExecUse, First, I, 5);
    else if (C.CDNA == 3 && (isLaneAccess(I) || I.Act == Action::ReadFirstLane))
      require(Rule::ExecUse, First, I, 4);
  }
  if (!supplies(Writer, F.ScalarReads))
    return;
  if (F.is(Unit::VectorMemory) && C.Generation >= 8)
    require(Rule::MemoryScalar, First, I, 5);
  else if (F.is(Unit::ScalarMemory) && C.Generation == 6)
    require(Rule::MemoryScalar, First, I, 4);
  else if (isLaneAccess(I) && I.Src[1].K == Operand::Scalar &&
           supplies(Writer, I.Src[1].Reg))
    require(Rule::LaneSelect, First, I, 4);
  else if (F.Name.starts_with("V_DIV_FMAS") && supplies(Writer, {VCC, VCC + 1}))
    require(Rule::DivideFlag, First, I, 4);
  else if (C.CDNA == 3 && F.is(Unit::VectorALU) &&
           supplies(Writer, F.DataReads))
    require(Rule::ScalarData, First, I, 2);
}

void WaitStateChecker::checkAfterVectorResult(const Issued &First,
                                              const Inst &I) {
  const Footprint &W = First.I->Uses, &F = I.Uses;
  auto IsFirstSource = [&] { return I.Src[0].overlaps(W.VectorWrites); };
  if (I.Shuffle && IsFirstSource())
    require(Rule::ShuffleSource, First, I, 2);
  if (C.Generation == 6 && First.I->Act == Action::Interpolate &&
      (I.Act == Action::ReadLane || I.Act == Action::ReadFirstLane) &&
      IsFirstSource())
    require(Rule::LaneSource, First, I, 1);

  if (C.CDNA != 3 || !F.is(Unit::VectorALU))
    return;
  if (I.Act == Action::ReadLane && IsFirstSource())
    require(Rule::LaneSource, First, I, 1);
  if (W.ShiftsResult && (intersect(W.VectorWrites, F.VectorReads) ||
                         intersect(W.VectorWrites, F.VectorWrites)))
    require(Rule::ShiftedResult, First, I, 1);
  if (W.IsTranscendental && !F.IsTranscendental &&
      intersect(W.VectorWrites, F.VectorReads))
    require(Rule::TranscendentalUse, First, I, 1);
}

void WaitStateChecker::checkAfterStore(const Issued &First, const Inst &I) {
  if (I.Uses.is(Unit::VectorALU) &&
      any_of(First.I->Src, [&](const Operand &Data) {
        return Data.overlaps(I.Uses.VectorWrites);
      }))
    require(Rule::StoreData, First, I, C.CDNA == 3 ? 2 : 1);
}

void WaitStateChecker::step(const Inst &I) {
  Issued *Kept = Recent.begin();
  for (Issued First : Recent) {
    const Footprint &F = First.I->Uses;
    if (F.is(Unit::ScalarALU)) {
      checkAfterScalarALU(First, I);
    } else if (F.is(Unit::VectorMemory)) {
      checkAfterStore(First, I);
    } else {
      if (!F.ScalarWrites.empty())
        checkAfterScalarResult(First, I);
      checkAfterVectorResult(First, I);
      if (C.CDNA) {
        Distance D = getMatrixDistance(C, *First.I, I);
        require(D.R, First, I, D.Due);
      }
    }
    First.Between += I.Uses.WaitStates;
    if (First.Between < First.Reach)
      *Kept++ = First;
  }
  Recent.truncate(Kept - Recent.begin());

  for (unsigned Reg : I.Uses.ScalarWrites)
    Writers[Reg] = &I;
  if (unsigned Reach = getReach(I))
    Recent.push_back({&I, 0, Reach});
}

void wavesim::gcn::addWaitStateChecker(const Chip &C, Breaches &Log,
                                       HazardCheckers &To) {
  if (C.Generation < 10)
    To.push_back(std::make_unique<WaitStateChecker>(C, Log));
}
