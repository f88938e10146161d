//===- VectorPipeHazards.cpp - VGPRs in flight, from gfx11 on -------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The checker keeps the VALU instructions that may still be in flight, and the
/// VGPRs that memory instructions may still use. The hazards are those of
/// Mesa's errata for gfx11.
///
//===----------------------------------------------------------------------===//

#include "Wave/Hazards.h"

using namespace llvm;
using namespace llvm::wavesim::gcn;

namespace {

class VectorPipeChecker final : public HazardChecker {
public:
  using HazardChecker::HazardChecker;
  void step(const Inst &I) override;

private:
  struct Issued {
    const Inst *I = nullptr;
    /// The number of scalar writes of exec ahead of it.
    uint64_t ExecWrites = 0;
  };

  /// The VALU instruction that has \p Later others behind it.
  const Issued &get(unsigned Later) const {
    return Ring[(Count - 1 - Later) % Ring.size()];
  }
  void checkTranscendentalUse(const Inst &I);
  void checkForwarding(const Inst &I);
  void checkParameterLoad(const Inst &I);

  std::array<Issued, ALUWait::MaxInFlight + 1> Ring;
  unsigned Count = 0, InFlight = 0;
  uint64_t ExecWrites = 0;
  /// The memory instructions that may not have read their VGPRs, once each.
  SmallVector<const Inst *, 8> Accesses;
};

} // namespace

static bool uses(const Footprint &F, ArrayRef<uint16_t> Vectors) {
  return intersect(F.VectorReads, Vectors) ||
         intersect(F.VectorWrites, Vectors);
}

void VectorPipeChecker::checkTranscendentalUse(const Inst &I) {
  unsigned Others = 0;
  for (unsigned N = 0; N != std::min(InFlight, 6U) && Others < 2; ++N) {
    const Inst &First = *get(N).I;
    if (!First.Uses.IsTranscendental)
      continue;
    if (intersect(First.Uses.VectorWrites, I.Uses.VectorReads))
      Log.note(Rule::TranscendentalUse, &First, I, "a wait for va_vdst(0)");
    ++Others;
  }
}

void VectorPipeChecker::checkForwarding(const Inst &I) {
  constexpr unsigned MaxBetweenWrites = 2, MaxBeforeRead = 4;
  unsigned Depth = std::min(InFlight, MaxBetweenWrites + MaxBeforeRead + 2);
  if (Depth < 2 || get(0).ExecWrites == get(Depth - 1).ExecWrites)
    return;
  SmallVector<unsigned, 4> Writes;
  for (uint16_t Reg : I.Uses.VectorReads) {
    unsigned N = 0;
    while (N != Depth && !is_contained(get(N).I->Uses.VectorWrites, Reg))
      ++N;
    if (N != Depth)
      Writes.push_back(N);
  }
  for (unsigned First : Writes)
    for (unsigned Second : Writes)
      if (Second < First && Second <= MaxBeforeRead &&
          First - Second - 1 <= MaxBetweenWrites &&
          get(First).ExecWrites != get(Second).ExecWrites)
        Log.note(Rule::PartialForwarding, get(First).I, I);
}

void VectorPipeChecker::checkParameterLoad(const Inst &I) {
  const Footprint &F = I.Uses;
  // A transcendental instruction runs beside the others, and spoils the count.
  bool InOrder = true;
  for (unsigned N = 0; N != InFlight; ++N) {
    const Inst &User = *get(N).I;
    InOrder &= !User.Uses.IsTranscendental;
    if (!uses(User.Uses, F.VectorWrites))
      continue;
    if (unsigned Most = InOrder ? N : 0; F.Waits.InFlight > Most)
      Log.note(Rule::ParameterAfterALU, &User, I,
               "a wait for va_vdst(" + Twine(Most) + ")");
    break;
  }
  for (const Inst *Access : Accesses)
    if (uses(Access->Uses, F.VectorWrites))
      Log.note(Rule::ParameterAfterMemory, Access, I);
}

void VectorPipeChecker::step(const Inst &I) {
  const Footprint &F = I.Uses;
  if (F.drainsVALU())
    InFlight = 0;
  if (F.is(Unit::VectorALU) || F.is(Unit::Export) || F.Waits.MemorySources ||
      (I.Act == Action::Wait && is_contained(I.Limits, 0U)))
    Accesses.clear();

  if (F.is(Unit::VectorALU)) {
    if (C.Generation == 11 && C.Minor == 0)
      checkTranscendentalUse(I);
    if (C.Generation == 11 && C.WaveSize == 64)
      checkForwarding(I);
    Ring[Count++ % Ring.size()] = {&I, ExecWrites};
    InFlight = std::min(InFlight + 1, ALUWait::MaxInFlight);
  } else if (F.is(Unit::ScalarALU)) {
    ExecWrites += F.WritesExec;
  } else if (F.is(Unit::ParameterLoad)) {
    checkParameterLoad(I);
  } else if ((F.is(Unit::VectorMemory) || F.is(Unit::LDS)) &&
             !is_contained(Accesses, &I)) {
    Accesses.push_back(&I);
  }
}

void wavesim::gcn::addVectorPipeChecker(const Chip &C, Breaches &Log,
                                        HazardCheckers &To) {
  if (C.Generation >= 11)
    To.push_back(std::make_unique<VectorPipeChecker>(C, Log));
}
