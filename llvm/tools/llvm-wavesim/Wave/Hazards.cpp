//===- Hazards.cpp - Hazards that span generations ------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The rules here need no more of the past than one instruction, and hold on
/// chips of several generations.
///
//===----------------------------------------------------------------------===//

#include "Wave/Hazards.h"
#include "Wave/Operation.h"

using namespace llvm;
using namespace llvm::wavesim::gcn;

namespace {

class CommonChecker final : public HazardChecker {
public:
  using HazardChecker::HazardChecker;
  void step(const Inst &I) override;

private:
  void checkVCCZ(const Inst &I);
  void checkPermute(const Inst &I);
  void checkOperands(const Inst &I);

  /// What has left vccz stale, and a scalar load that may be in flight.
  const Inst *Spoiler = nullptr, *ScalarLoad = nullptr;
  /// The last VALU instruction, if it is a compare that writes exec.
  const Inst *Compare = nullptr;
};

} // namespace

void CommonChecker::checkVCCZ(const Inst &I) {
  const Footprint &F = I.Uses;
  if (Spoiler && I.branchesOnVCC())
    Log.note(Rule::StaleVCCZ, Spoiler, I);
  if (C.Generation < 8 && I.Access && F.is(Unit::ScalarMemory))
    Spoiler = ScalarLoad = &I;
  else if (!I.Limits[LDSCounter])
    ScalarLoad = nullptr;
  if (!F.UsesVCC)
    return;
  if (unsigned Halves =
          count(F.ScalarWrites, VCC) + count(F.ScalarWrites, VCC + 1))
    Spoiler = Halves == 1 ? &I : ScalarLoad;
}

void CommonChecker::checkPermute(const Inst &I) {
  if (Compare && I.Uses.Name.starts_with("V_PERMLANE"))
    Log.note(Rule::CompareThenPermute, Compare, I);
  // gfx10 drops a v_nop before it reaches the VALU.
  if (I.Act != Action::Nop || C.Generation > 10)
    Compare = I.FlagToExec ? &I : nullptr;
}

void CommonChecker::checkOperands(const Inst &I) {
  const Footprint &F = I.Uses;
  if (I.Shuffle && !I.Op->Result.Float && F.Name.contains("REV_") &&
      (F.Name.starts_with("V_SUB") ||
       (C.Generation < 11 && F.Name.contains("SH"))))
    Log.note(Rule::ReversedShuffle, nullptr, I);

  // The first half writes the low word of a mask, and the second half needs no
  // more than the high word of a carry.
  if (C.Generation >= 10 && C.WaveSize == 64 &&
      ((I.FlagOut && is_contained(F.DataReads, I.FlagOut.Reg)) ||
       (I.FlagToExec && is_contained(F.DataReads, Exec))))
    Log.note(Rule::MaskOverSource, nullptr, I);
}

void CommonChecker::step(const Inst &I) {
  if (C.Generation < 10)
    checkVCCZ(I);
  if (!I.Uses.is(Unit::VectorALU))
    return;
  checkOperands(I);
  if (C.Generation > 10 || C.isGFX101())
    checkPermute(I);
}

HazardCheckers wavesim::gcn::createHazardCheckers(const Chip &C,
                                                  Breaches &Log) {
  HazardCheckers Checkers;
  Checkers.push_back(std::make_unique<CommonChecker>(C, Log));
  addWaitStateChecker(C, Log, Checkers);
  addGFX10Checker(C, Log, Checkers);
  addScalarWriteChecker(C, Log, Checkers);
  addVectorPipeChecker(C, Log, Checkers);
  return Checkers;
}
