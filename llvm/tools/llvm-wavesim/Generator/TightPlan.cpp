//===- TightPlan.cpp - What a tight function is made of -------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Which stage has which kinds of statement.
///
//===----------------------------------------------------------------------===//

#include "Generator/TightPlan.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace llvm::wavesim;

static constexpr StringLiteral TopicNames[] = {
    "kills",       "demotes",      "derivatives", "samples", "whole quads",
    "whole waves", "ballots",      "atomics",     "memory",  "calls",
    "messages",    "mode changes", "many exits",  "booleans"};
static_assert(std::size(TopicNames) == unsigned(Topic::Booleans) + 1);

std::string TightPlan::describe() const {
  return join(
      map_range(Topics, [](Topic T) { return TopicNames[unsigned(T)]; }), ", ");
}

static bool isAllowed(Topic T, CallingConv::ID Stage) {
  switch (T) {
  case Topic::Kill:
    return Stage == CallingConv::AMDGPU_PS || Stage == CallingConv::AMDGPU_GS ||
           Stage == CallingConv::AMDGPU_CS;
  case Topic::Demote:
  case Topic::Derivative:
  case Topic::Sample:
  case Topic::WholeQuad:
    return Stage == CallingConv::AMDGPU_PS;
  default:
    return true;
  }
}

static ProgramKind drawKind(Random &R, CallingConv::ID Stage) {
  switch (Stage) {
  case CallingConv::AMDGPU_KERNEL:
    return ProgramKind::Kernel;
  case CallingConv::AMDGPU_PS:
  case CallingConv::AMDGPU_VS:
    return R.pick({ProgramKind::Exporting, ProgramKind::Exporting,
                   ProgramKind::Returning, ProgramKind::Storing});
  default:
    return R.pick({ProgramKind::Returning, ProgramKind::Storing});
  }
}

TightPlan TightPlan::draw(Random &R, const ChipFeatures &Chip) {
  TightPlan Plan;
  if (!Chip.Graphics)
    Plan.Convention = CallingConv::AMDGPU_KERNEL;
  else if (R.percent(40))
    Plan.Convention = R.pick({CallingConv::AMDGPU_VS, CallingConv::AMDGPU_LS,
                              CallingConv::AMDGPU_HS, CallingConv::AMDGPU_ES,
                              CallingConv::AMDGPU_GS, CallingConv::AMDGPU_GS,
                              CallingConv::AMDGPU_CS, CallingConv::AMDGPU_CS,
                              CallingConv::AMDGPU_KERNEL});
  Plan.Kind = drawKind(R, Plan.Convention);

  if (isAllowed(Topic::Kill, Plan.Convention) && R.percent(25))
    Plan.Topics.push_back(Topic::Kill);
  for (unsigned Count = R.between(2, 4); Plan.Topics.size() != Count;) {
    auto T = Topic(R.below(std::size(TopicNames)));
    if (isAllowed(T, Plan.Convention) && !Plan.has(T))
      Plan.Topics.push_back(T);
  }
  sort(Plan.Topics);
  Plan.FlatData = R.percent(15) && Chip.hasFlat();

  bool ReadsQuad = Plan.has(Topic::Derivative) || Plan.has(Topic::Sample);
  Plan.Helpers = ReadsQuad || Plan.has(Topic::WholeQuad);
  Plan.LanesAreKnown = !Plan.Helpers;
  if (ReadsQuad && R.percent(60))
    Plan.Branches = Agreement::Quad;
  else if ((Plan.has(Topic::Message) || Plan.has(Topic::ModeChange)) &&
           R.percent(50))
    Plan.Branches = Agreement::Wave;
  return Plan;
}

TightPlan TightPlan::drawCallee(Random &R) const {
  TightPlan Plan = *this;
  Plan.Convention =
      Kind == ProgramKind::Kernel ? CallingConv::C : CallingConv::AMDGPU_Gfx;
  Plan.Kind = ProgramKind::Returning;
  Plan.Branches = Agreement::None;
  Plan.IsCallee = true;
  erase_if(Plan.Topics, [&](Topic T) {
    switch (T) {
    case Topic::Kill:
      // The callee would not kill whole quads.
      return Branches == Agreement::Quad || R.percent(60);
    case Topic::WholeWave:
    case Topic::Ballot:
    case Topic::Atomic:
    case Topic::Memory:
    case Topic::ManyExits:
    case Topic::Booleans:
      return R.percent(40);
    default:
      return true;
    }
  });
  return Plan;
}
