//===- SeededLaunch.cpp - Launches made up from a seed --------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Faults of control flow need lanes that disagree, waves so thin that a region
/// runs empty, and inputs on both sides of each comparison. So the series
/// varies the set of lanes, and draws on the constants that the function
/// compares with.
///
//===----------------------------------------------------------------------===//

#include "Inputs/Inputs.h"
#include "Inputs/LaunchBuilder.h"
#include "Inputs/Random.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::wavesim;

namespace {

enum class Occupancy { Full, Prefix, Scattered, Few, Two, One };
enum class Style { Small, Boundary, Any, Blend };

struct Shape {
  Occupancy Lanes;
  Style Values;
  /// How many different sets of inputs the lanes share; zero if each has its
  /// own.
  unsigned Variety;
  const char *Description;
};

/// Draws numbers in one style.
class Numbers {
public:
  Numbers(const Function &F, Style Values);

  APInt draw(Random &R, Type *Ty) const;
  uint32_t drawWord(Random &R, bool PreferFloat) const;

private:
  Style pickStyle(Random &R) const;
  APInt drawInteger(Random &R, unsigned Width) const;
  APInt drawFloat(Random &R, const fltSemantics &Semantics) const;

  Style Values;
  SmallVector<APInt> Integers;
  SmallVector<APFloat> Floats;
  bool LoadsFloats = false;
};

} // namespace

static constexpr Shape Shapes[] = {
    {Occupancy::Full, Style::Small, 0, "full wave, small values"},
    {Occupancy::Full, Style::Blend, 0, "full wave, values of all kinds"},
    {Occupancy::Prefix, Style::Small, 0, "partial wave, small values"},
    {Occupancy::One, Style::Blend, 0, "one lane, values of all kinds"},
    {Occupancy::Full, Style::Blend, 1, "full wave, equal inputs"},
    {Occupancy::Scattered, Style::Blend, 0,
     "partial wave, values of all kinds"},
    {Occupancy::Full, Style::Boundary, 0, "full wave, boundary values"},
    {Occupancy::Few, Style::Small, 0, "few lanes, small values"},
    {Occupancy::Scattered, Style::Any, 0, "partial wave, random values"},
    {Occupancy::Prefix, Style::Blend, 2, "partial wave, two sets of inputs"},
    {Occupancy::Two, Style::Small, 0, "two lanes, small values"},
    {Occupancy::Few, Style::Blend, 0, "few lanes, values of all kinds"},
};

Numbers::Numbers(const Function &F, Style Values) : Values(Values) {
  for (const Instruction &I : instructions(F)) {
    LoadsFloats |= isa<LoadInst>(I) && I.getType()->isFPOrFPVectorTy();
    if (!isa<CmpInst, SwitchInst>(I))
      continue;
    for (const Value *Operand : I.operand_values()) {
      if (auto *Int = dyn_cast<ConstantInt>(Operand))
        Integers.push_back(Int->getValue());
      else if (auto *Float = dyn_cast<ConstantFP>(Operand))
        Floats.push_back(Float->getValue());
    }
  }
}

Style Numbers::pickStyle(Random &R) const {
  if (Values != Style::Blend)
    return Values;
  return R.pick({Style::Small, Style::Boundary, Style::Any});
}

static APInt drawBits(Random &R, unsigned Width) {
  SmallVector<uint64_t, 1> Words(APInt::getNumWords(Width));
  for (uint64_t &Word : Words)
    Word = R.next();
  return APInt(Width, Words);
}

APInt Numbers::drawInteger(Random &R, unsigned Width) const {
  Style S = pickStyle(R);
  if (S == Style::Small)
    return APInt(64, R.below(R.pick({4, 8, 8, 32}))).zextOrTrunc(Width);
  if (S == Style::Any) {
    APInt Bits = drawBits(R, Width);
    return R.percent(30) ? Bits.lshr(R.below(Width)) : Bits;
  }
  APInt Edge(Width, 0);
  if (!Integers.empty() && R.percent(60))
    Edge = R.pick(Integers).sextOrTrunc(Width);
  else if (R.percent(70))
    Edge.setBit(R.percent(50) ? Width - 1 : R.below(Width));
  return Edge +
         APInt(64, R.pick({-1, 0, 0, 1}), /*isSigned=*/true).sextOrTrunc(Width);
}

APInt Numbers::drawFloat(Random &R, const fltSemantics &Semantics) const {
  Style S = pickStyle(R);
  APFloat V(0.0);
  if (S == Style::Small)
    V = APFloat((int(R.below(17)) - 8) / 2.0);
  else if (S == Style::Any)
    V = APFloat(int32_t(R.next()) / double(1 << 24));
  else if (!Floats.empty() && R.percent(60))
    V = R.pick(Floats);
  else
    V = R.pick({APFloat::getZero(Semantics), APFloat::getInf(Semantics),
                APFloat::getQNaN(Semantics), APFloat::getLargest(Semantics),
                APFloat::getSmallestNormalized(Semantics),
                APFloat(Semantics, 1)});
  bool LosesInfo;
  V.convert(Semantics, RoundingMode::NearestTiesToEven, &LosesInfo);
  if (S == Style::Boundary) {
    if (R.percent(20))
      V.changeSign();
    if (R.percent(40))
      V.next(/*nextDown=*/R.percent(50));
  }
  return V.bitcastToAPInt();
}

APInt Numbers::draw(Random &R, Type *Ty) const {
  if (Ty->isFloatingPointTy())
    return drawFloat(R, Ty->getFltSemantics());
  return drawInteger(R, std::max(Ty->getScalarSizeInBits(), 1u));
}

uint32_t Numbers::drawWord(Random &R, bool PreferFloat) const {
  return (PreferFloat && LoadsFloats ? drawFloat(R, APFloat::IEEEsingle())
                                     : drawInteger(R, 32))
      .getZExtValue();
}

static bool isUsed(const Function &F, StringRef Intrinsic) {
  const Function *Callee = F.getParent()->getFunction(Intrinsic);
  return Callee && !Callee->use_empty();
}

static unsigned countLanes(Random &R, Occupancy Lanes, unsigned Full) {
  switch (Lanes) {
  case Occupancy::Full:
    return Full;
  case Occupancy::Prefix:
  case Occupancy::Scattered:
    return R.between(1, std::max(Full - 1, 1u));
  case Occupancy::Few:
    return std::min(R.between(3, 5), Full);
  case Occupancy::Two:
    return std::min(2u, Full);
  case Occupancy::One:
    return 1;
  }
  llvm_unreachable("invalid occupancy");
}

static Error chooseWorkGroup(Launch &L, const Function &F, Occupancy Lanes,
                             Random &R) {
  unsigned Min = 1, Max = 64;
  auto [MinText, MaxText] = F.getFnAttribute("amdgpu-flat-work-group-size")
                                .getValueAsString()
                                .split(',');
  (void)MinText.trim().getAsInteger(0, Min);
  (void)MaxText.trim().getAsInteger(0, Max);
  // Waves that never meet at a barrier show nothing that one wave does not.
  unsigned Full = isUsed(F, "llvm.amdgcn.s.barrier") ? 256 : L.WaveSize;
  unsigned Count = countLanes(R, Lanes, std::clamp(Max, 1u, Full));
  L.GroupSize[0] = std::max(Count, Min);
  for (unsigned D : {1, 2}) {
    if (L.GroupSize[0] % 2 == 0 &&
        isUsed(F, D == 1 ? "llvm.amdgcn.workitem.id.y"
                         : "llvm.amdgcn.workitem.id.z")) {
      L.GroupSize[D] = L.GroupSize[0] % 8 == 0 ? 4 : 2;
      L.GroupSize[0] /= L.GroupSize[D];
    }
  }
  if (const MDNode *Required = F.getMetadata("reqd_work_group_size"))
    for (auto [Size, Operand] : zip(L.GroupSize, Required->operands()))
      if (auto *Int = mdconst::dyn_extract_or_null<ConstantInt>(Operand))
        Size = Int->getLimitedValue(1025);
  for (unsigned D = 0; D != 3; ++D) {
    L.NumGroups[D] = R.pick({1, 1, 2, 3});
    L.GroupId[D] = R.below(L.NumGroups[D]);
  }

  uint64_t Total = uint64_t(L.GroupSize[0]) * L.GroupSize[1] * L.GroupSize[2];
  if (Total == 0 || Total > 1024)
    return createStringError("a work-group must have 1 to 1024 work-items");
  L.Lanes.resize(alignTo(Total, L.WaveSize));
  for (unsigned Lane = 0; Lane != Total; ++Lane)
    L.Lanes[Lane].Active = true;
  return Error::success();
}

static void chooseLanes(Launch &L, Occupancy Lanes, Random &R) {
  L.Lanes.resize(L.WaveSize);
  unsigned Left = countLanes(R, Lanes, L.WaveSize);
  for (unsigned Lane = 0; Left; ++Lane) {
    L.Lanes[Lane].Active =
        Lanes == Occupancy::Prefix || R.below(L.WaveSize - Lane) < Left;
    Left -= L.Lanes[Lane].Active;
  }
}

Expected<Launch> wavesim::makeLaunch(const Function &F, unsigned WaveSize,
                                     uint64_t Seed, unsigned Index) {
  // Some faults need every lane to do the same rare thing. So two rounds of
  // all shapes alternate with two of thin waves.
  static constexpr Shape Thin[] = {
      {Occupancy::Two, Style::Small, 0, "two lanes, small values"},
      {Occupancy::Two, Style::Blend, 0, "two lanes, values of all kinds"},
  };
  constexpr unsigned NumShapes = std::size(Shapes);
  const Shape &S =
      Index / NumShapes % 4 < 2 ? Shapes[Index % NumShapes] : Thin[Index % 2];
  Random R(Seed, Index);
  Launch L;
  L.Description = S.Description;
  L.WaveSize = WaveSize;
  if (!isKernel(F))
    chooseLanes(L, S.Lanes, R);
  else if (Error E = chooseWorkGroup(L, F, S.Lanes, R))
    return std::move(E);

  // Lanes that share their inputs draw them from equal sequences.
  uint64_t LaneSeed = R.next();
  std::vector<Random> PerLane;
  for (unsigned Lane = 0; Lane != L.Lanes.size(); ++Lane)
    PerLane.emplace_back(LaneSeed, S.Variety ? R.below(S.Variety) : Lane);

  Numbers Source(F, S.Values);
  bool PreferFloat = R.percent(75);
  SmallVector<uint32_t, 0> Pool;
  auto NextWord = [&] {
    while (Pool.size() < (S.Variety ? S.Variety : 128))
      Pool.push_back(Source.drawWord(R, PreferFloat));
    return R.pick(Pool);
  };
  auto NextNumber = [&](Type *Ty,
                        std::optional<unsigned> Lane) -> Expected<APInt> {
    return Source.draw(Lane ? PerLane[*Lane] : R, Ty);
  };
  if (Error E = populateLaunch(L, F, NextNumber, NextWord))
    return std::move(E);
  return L;
}
