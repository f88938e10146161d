//===- GFX10Hazards.cpp - The errata of gfx10 -----------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The guides of gfx10 ask for no wait states. These hazards are from Mesa's
/// errata and its compiler. Each stays open until one of the instructions that
/// end it has run.
///
//===----------------------------------------------------------------------===//

#include "Wave/Hazards.h"
#include "Wave/Operation.h"

using namespace llvm;
using namespace llvm::wavesim::gcn;

namespace {

/// The scalar registers that instructions have yet to read.
class LateReads {
public:
  void add(ArrayRef<uint16_t> Registers, const Inst &By) {
    for (unsigned Reg : Registers) {
      Open.set(Reg);
      Readers[Reg] = &By;
    }
  }
  void clear() { Open.reset(); }
  const Inst *findReader(ArrayRef<uint16_t> Registers) const {
    for (unsigned Reg : Registers)
      if (Open[Reg])
        return Readers[Reg];
    return nullptr;
  }

private:
  ScalarSet Open;
  std::array<const Inst *, NumScalarRegisters> Readers = {};
};

class GFX10Checker final : public HazardChecker {
public:
  using HazardChecker::HazardChecker;
  void step(const Inst &I) override;

private:
  void checkNeighbours(const Inst &First, const Inst &Second);
  void checkDenormalMode(const Inst &I);
  void checkLateReads(const Inst &I);
  void checkExecWrite(const Inst &I);
  void checkBranch(const Inst &I);

  const Inst *Previous = nullptr;
  const Inst *FloatAtomic = nullptr;
  unsigned SinceAtomic = 0;
  LateReads ByVectorMemory, ByScalarMemory;
  const Inst *ExecReader = nullptr;
  /// The last LDS or vector memory instruction.
  const Inst *Access = nullptr;
  bool HasBranched = false;
};

} // namespace

static bool waitsForCounter(const Inst &I) {
  return I.Act == Action::Wait && I.Uses.Name != "S_WAITCNT_DEPCTR";
}

void GFX10Checker::checkNeighbours(const Inst &First, const Inst &Second) {
  // Scattered addresses follow the two dwords of an image instruction.
  auto IsLongImage = [](const Inst &I) { return I.Image && I.Size >= 16; };
  bool AfterExec = First.Uses.is(Unit::ScalarALU) && First.Uses.WritesExec &&
                   IsLongImage(Second);
  bool AfterLane =
      First.Act == Action::WriteLane && Second.Image && Second.Size > 8;
  bool BeforeBuffer = IsLongImage(First) && Second.Access &&
                      Second.Access->K == MemoryAccess::Buffer &&
                      Second.Access->Offsets[0] & 6;
  if (AfterExec || (C.isGFX101() && (AfterLane || BeforeBuffer)))
    Log.note(Rule::ScatteredImage, &First, Second);
}

void GFX10Checker::checkDenormalMode(const Inst &I) {
  const Footprint &F = I.Uses;
  if (FloatAtomic && F.Name == "S_DENORM_MODE")
    Log.require(Rule::AtomicThenMode, *FloatAtomic, I, 3, SinceAtomic);
  SinceAtomic += F.WaitStates;
  if (F.is(Unit::VectorMemory) && I.Op && I.Op->Result.Float) {
    FloatAtomic = &I;
    SinceAtomic = 0;
  } else if (F.is(Unit::VectorALU) || waitsForCounter(I)) {
    FloatAtomic = nullptr;
  }
}

void GFX10Checker::checkLateReads(const Inst &I) {
  const Footprint &F = I.Uses;
  if (F.is(Unit::VectorALU)) {
    if (const Inst *Reader = ByScalarMemory.findReader(F.ScalarWrites))
      Log.note(Rule::ScalarLoadThenWrite, Reader, I);
  } else if (const Inst *Reader = ByVectorMemory.findReader(F.ScalarWrites)) {
    Log.note(Rule::MemoryThenScalarWrite, Reader, I);
  }

  if (F.is(Unit::VectorALU) || F.Waits.MemorySources || waitsForCounter(I))
    ByVectorMemory.clear();
  if (F.is(Unit::ScalarALU) || !I.Limits[LDSCounter])
    ByScalarMemory.clear();
  if (F.is(Unit::ScalarMemory)) {
    ByScalarMemory.add(F.ScalarReads, I);
  } else if (I.Access || I.Image) {
    ByVectorMemory.add(F.ScalarReads, I);
    ByVectorMemory.add(Exec, I);
    if (C.WaveSize == 64)
      ByVectorMemory.add(Exec + 1, I);
  }
}

void GFX10Checker::checkExecWrite(const Inst &I) {
  const Footprint &F = I.Uses;
  bool IsVALU = F.is(Unit::VectorALU);
  if (IsVALU && F.WritesExec && ExecReader)
    Log.note(Rule::ExecReadThenWrite, ExecReader, I);
  if (F.Waits.ScalarWrites || (IsVALU && !F.ScalarWrites.empty()))
    ExecReader = nullptr;
  else if (!IsVALU && F.ReadsExec)
    ExecReader = &I;
}

void GFX10Checker::checkBranch(const Inst &I) {
  const Footprint &F = I.Uses;
  // The sources differ on which kind a flat access is.
  if (!I.Limits[StoreCounter] ||
      (I.Access && I.Access->K == MemoryAccess::Flat)) {
    Access = nullptr;
  } else if (F.is(Unit::LDS) || F.is(Unit::VectorMemory)) {
    if (Access && HasBranched && !Access->Uses.is(F.U))
      Log.note(Rule::BranchBetweenAccesses, Access, I);
    Access = &I;
    HasBranched = false;
  } else if (I.isBranch()) {
    HasBranched = true;
  }
}

void GFX10Checker::step(const Inst &I) {
  if (const Inst *First = std::exchange(Previous, &I))
    checkNeighbours(*First, I);
  checkDenormalMode(I);
  if (!C.isGFX101())
    return;
  checkLateReads(I);
  checkExecWrite(I);
  checkBranch(I);
}

void wavesim::gcn::addGFX10Checker(const Chip &C, Breaches &Log,
                                   HazardCheckers &To) {
  if (C.Generation == 10)
    To.push_back(std::make_unique<GFX10Checker>(C, Log));
}
