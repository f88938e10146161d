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

#include "Inputs/SeededLaunch.h"
#include "Inputs/Inputs.h"
#include "Inputs/LaunchBuilder.h"
#include "Models/Scene.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::wavesim;

namespace {

struct Shape {
  Occupancy Lanes;
  Style Values;
  /// How many different sets of inputs the lanes share; zero if each has its
  /// own.
  unsigned Variety;
  const char *Description;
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

/// The least and the most work-items that \p F allows in a group.
static std::pair<unsigned, unsigned> getGroupLimits(const Function &F) {
  unsigned Min = 1, Max = 64;
  auto [MinText, MaxText] = F.getFnAttribute("amdgpu-flat-work-group-size")
                                .getValueAsString()
                                .split(',');
  (void)MinText.trim().getAsInteger(0, Min);
  (void)MaxText.trim().getAsInteger(0, Max);
  return {Min, Max};
}

static Error chooseWorkGroup(Launch &L, const Function &F, Occupancy Lanes,
                             Random &R) {
  auto [Min, Max] = getGroupLimits(F);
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

  return addWorkItems(L);
}

static void chooseLanes(Launch &L, const Function &F, Occupancy Lanes,
                        bool InARow, Random &R) {
  L.Lanes.resize(L.WaveSize);
  // llc takes every value for uniform if a group has one work-item.
  unsigned Room = std::clamp(getGroupLimits(F).second, 1U, L.WaveSize);
  unsigned Left = countLanes(R, Lanes, Room);
  for (unsigned Lane = 0; Left; ++Lane) {
    L.Lanes[Lane].Active =
        InARow || Lanes == Occupancy::Prefix || R.below(Room - Lane) < Left;
    Left -= L.Lanes[Lane].Active;
  }
}

/// The ids of the work-items are arguments of a compute shader. Unless they
/// differ, its lanes race.
static void numberLanes(Launch &L, const Function &F) {
  for (const Argument &Arg : F.args()) {
    if (isUniformArgument(Arg) || !Arg.getType()->isIntOrIntVectorTy(32))
      continue;
    for (auto [Lane, Input] : enumerate(L.Lanes))
      for (auto [N, Id] : enumerate(Input.Args[Arg.getArgNo()]))
        Id = N == 0 ? Lane : 0;
  }
}

static Shape getShape(const Recipe &From) {
  // Some faults need every lane to do the same rare thing. So two rounds of
  // all shapes alternate with two of thin waves.
  static constexpr Shape Thin[] = {
      {Occupancy::Two, Style::Small, 0, "two lanes, small values"},
      {Occupancy::Two, Style::Blend, 0, "two lanes, values of all kinds"},
  };
  constexpr unsigned NumShapes = std::size(Shapes);
  if (From.TameLanes)
    return {*From.TameLanes, Style::Tame, 0, "ordinary values"};
  return From.Index / NumShapes % 4 < 2 ? Shapes[From.Index % NumShapes]
                                        : Thin[From.Index % 2];
}

Expected<std::unique_ptr<MadeLaunch>>
MadeLaunch::make(const Roles &Uses, unsigned WaveSize, const Recipe &From) {
  const Function &F = Uses.F;
  Shape S = getShape(From);
  Random R(From.Seed, From.Index);
  auto Made = std::make_unique<MadeLaunch>();
  Launch &L = Made->Inputs;
  L.Description = S.Description;
  L.WaveSize = WaveSize;
  Filling How = {mixHash(From.Seed, From.Index), S.Values,
                 S.Variety == 1   ? Spread::None
                 : S.Variety == 2 ? Spread::Pairs
                                  : From.Variety,
                 From.Pins};
  L.Scene = From.Scene.value_or(How.Seed % 4096 * Scene::NumRanges +
                                From.Index % (Scene::NumVaryingRanges - 1));
  bool HasWorkItems =
      From.TameLanes && F.getCallingConv() == CallingConv::AMDGPU_CS;
  if (!isKernel(F))
    chooseLanes(L, F, S.Lanes, HasWorkItems, R);
  else if (Error E = chooseWorkGroup(L, F, S.Lanes, R))
    return std::move(E);
  // Tame numbers stay the same when the lanes change.
  if (From.TameLanes) {
    R = Random(How.Seed);
    if (R.percent(70))
      L.GroupId = {};
  }

  // Lanes that share their inputs draw them from equal sequences.
  uint64_t LaneSeed = R.next();
  std::vector<Random> PerLane;
  for (unsigned Lane = 0; Lane != L.Lanes.size(); ++Lane)
    PerLane.emplace_back(LaneSeed, S.Variety ? R.below(S.Variety)
                                             : getGroup(From.Variety, Lane));

  bool PreferFloat = R.percent(75);
  SmallVector<uint32_t, 0> Pool;
  auto NextWord = [&] {
    while (Pool.size() < (S.Variety ? S.Variety : 128))
      Pool.push_back(Uses.Source.drawWord(R, S.Values, PreferFloat));
    return R.pick(Pool);
  };
  auto NextNumber = [&](Type *Ty,
                        std::optional<unsigned> Lane) -> Expected<APInt> {
    return Uses.Source.draw(Lane ? PerLane[*Lane] : R, S.Values, Ty);
  };
  if (Error E = populateLaunch(L, F, NextNumber, NextWord))
    return std::move(E);
  if (HasWorkItems)
    numberLanes(L, F);
  Made->Supply.emplace(Uses, std::move(How), L);
  return Made;
}

Expected<Launch> wavesim::makeLaunch(const Function &F, unsigned WaveSize,
                                     uint64_t Seed, unsigned Index) {
  Roles Uses(F);
  auto Made = MadeLaunch::make(Uses, WaveSize, {Seed, Index});
  if (!Made)
    return Made.takeError();
  return std::move((*Made)->Inputs);
}
