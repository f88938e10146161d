//===- ScalarWriteHazards.cpp - SGPRs that the VALU has read --------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// On gfx11 in wave64 and on gfx12, a VALU read marks an SGPR. An ALU write of
/// a marked SGPR is then unsettled, and may not be read, until a wait or an
/// instruction that implies one. The chips differ in what marks a register and
/// in how long the mark lasts.
///
//===----------------------------------------------------------------------===//

#include "Wave/Hazards.h"

using namespace llvm;
using namespace llvm::wavesim::gcn;

namespace {

class ScalarWriteChecker final : public HazardChecker {
public:
  using HazardChecker::HazardChecker;
  void step(const Inst &I) override;
  void assumeCaller() override {
    if (!onlyMasks())
      Marked.set();
  }

private:
  /// The SGPRs and vcc.
  static constexpr unsigned NumTracked = VCC + 2;
  using Set = std::bitset<NumTracked>;

  bool onlyMasks() const { return C.Generation == 11; }
  void settleVectorWrites(const Inst &I);
  void checkReads(const Inst &I);
  void updateMarks(const Inst &I);
  void noteWrites(const Inst &I);

  Set Marked, ByScalarALU, ByVectorALU;
  std::array<const Inst *, NumTracked> Writers = {};
  /// The number of scalar ALU instructions so far, and at each write.
  uint64_t Clock = 0;
  std::array<uint64_t, NumTracked> WrittenAt = {};
};

} // namespace

static bool isMemory(const Footprint &F) {
  return F.is(Unit::ScalarMemory) || F.is(Unit::VectorMemory);
}

/// Whether the instructions after \p I see all earlier scalar writes.
static bool settlesScalarWrites(const Inst &I) {
  const Footprint &F = I.Uses;
  if (F.is(Unit::VectorALU))
    return !F.ScalarWrites.empty();
  return F.Waits.ScalarWrites || isMemory(F) || I.branchesOnVCC() ||
         (I.isBranch() && I.Src[1].K == Operand::SCC);
}

void ScalarWriteChecker::settleVectorWrites(const Inst &I) {
  const Footprint &F = I.Uses;
  bool All = isMemory(F) || (onlyMasks() && F.drainsVALU());
  bool IsScalar = F.is(Unit::ScalarALU);
  Set OfVCC = Set(3) << VCC;
  if (All || F.Waits.VectorWritesOfSGPRs || (IsScalar && F.NumSGPRs))
    ByVectorALU &= OfVCC;
  if (All || F.Waits.VectorWritesOfVCC || (IsScalar && F.UsesVCC) ||
      I.branchesOnVCC())
    ByVectorALU &= ~OfVCC;
}

void ScalarWriteChecker::checkReads(const Inst &I) {
  Rule R = onlyMasks() ? Rule::MaskWrite : Rule::ScalarRead;
  bool IsVALU = I.Uses.is(Unit::VectorALU);
  for (unsigned Reg : I.Uses.ScalarReads) {
    if (Reg >= NumTracked)
      continue;
    if (ByScalarALU[Reg] &&
        (onlyMasks() || Clock - WrittenAt[Reg] < (IsVALU ? 11 : 10)))
      Log.note(R, Writers[Reg], I, "a wait for sa_sdst(0)");
    else if (ByVectorALU[Reg] && IsVALU)
      Log.note(R, Writers[Reg], I,
               Reg < VCC ? "a wait for va_sdst(0)" : "a wait for va_vcc(0)");
  }
}

/// Applies the reads of a VALU instruction, which come ahead of its writes.
void ScalarWriteChecker::updateMarks(const Inst &I) {
  const Footprint &F = I.Uses;
  if (onlyMasks()) {
    if (F.HasLiteral ||
        any_of(F.ScalarReads, [](unsigned Reg) { return Reg < Exec; }))
      Marked.reset();
    return;
  }
  for (unsigned Reg : F.ScalarReads)
    if (Reg < NumTracked)
      Marked.set(Reg).set(Reg ^ 1);
}

void ScalarWriteChecker::noteWrites(const Inst &I) {
  // No source asks for a wait between a call and the read of its address.
  if (I.Act == Action::SetPC)
    return;
  for (unsigned Reg : I.Uses.ScalarWrites) {
    if (Reg >= NumTracked || !Marked[Reg])
      continue;
    (I.Uses.is(Unit::VectorALU) ? ByVectorALU : ByScalarALU).set(Reg);
    Writers[Reg] = &I;
    WrittenAt[Reg] = Clock;
    if (onlyMasks())
      Marked.reset(Reg);
  }
}

void ScalarWriteChecker::step(const Inst &I) {
  const Footprint &F = I.Uses;
  if (ByVectorALU.any())
    settleVectorWrites(I);
  if (F.isALU())
    checkReads(I);
  if (settlesScalarWrites(I))
    ByScalarALU.reset();
  if (!F.isALU())
    return;
  if (F.is(Unit::VectorALU))
    updateMarks(I);
  else
    ++Clock;
  noteWrites(I);
  // An instruction does not endanger the carry that it writes itself.
  if (onlyMasks() && I.FlagIn.K == Operand::Scalar && I.FlagIn.Reg < NumTracked)
    Marked.set(I.FlagIn.Reg).set(I.FlagIn.Reg + 1);
}

void wavesim::gcn::addScalarWriteChecker(const Chip &C, Breaches &Log,
                                         HazardCheckers &To) {
  if (C.Generation == 12 || (C.Generation == 11 && C.WaveSize == 64))
    To.push_back(std::make_unique<ScalarWriteChecker>(C, Log));
}
