//===- Checker.cpp --------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Uniformity/Checker.h"
#include "Uniformity/Convergence.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/Analysis/UniformityAnalysis.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/PassInstrumentation.h"

using namespace llvm;
using namespace llvm::wavesim;

/// A branch that is called uniform vouches for its condition.
static bool isUniformUse(const UniformityInfo &UI, const Use &U) {
  const auto *User = cast<Instruction>(U.getUser());
  return !UI.isDivergentUse(U) ||
         (isa<BranchInst, SwitchInst>(User) && UI.isUniform(User));
}

/// The reference runs a convergent operation with the lanes that one hierarchy
/// brings together. In an irreducible cycle, another would give another result.
static bool dependsOnHierarchy(const Instruction &I, const CycleInfo &Cycles) {
  const auto *Call = dyn_cast<CallInst>(&I);
  if (!Call || !Call->isConvergent())
    return false;
  const Cycle *C = Cycles.getCycle(I.getParent());
  while (C && C->isReducible())
    C = C->getParentCycle();
  return C;
}

UniformityChecker::UniformityChecker(Function &F,
                                     const TargetIRAnalysis &Target)
    : F(F) {
  addProbes();
  FunctionAnalysisManager AM;
  AM.registerPass([] { return CycleAnalysis(); });
  AM.registerPass([] { return DominatorTreeAnalysis(); });
  AM.registerPass([] { return PassInstrumentationAnalysis(); });
  AM.registerPass([] { return UniformityInfoAnalysis(); });
  AM.registerPass([&] { return Target; });

  forEachHierarchy(F, [&](CycleInfo &&Cycles) {
    Hierarchies.push_back(std::move(Cycles));
    AM.clear();
    const UniformityInfo &UI = AM.getResult<UniformityInfoAnalysis>(F);
    for (Probe &P : Probes) {
      bool Uniform =
          P.At ? isUniformUse(UI, *P.At) : UI.isUniform(cast<Value>(P.Def));
      P.MustAgree |= Uniform;
      if (Hierarchies.size() == 1)
        P.CalledUniform = Uniform;
    }
  });

  // The uses of such a result, and what is computed from it, are still checked.
  for (Probe &P : Probes)
    if (!P.At && dependsOnHierarchy(*P.Def, Hierarchies.front()))
      P.MustAgree = false;
}

void UniformityChecker::addProbes() {
  for (const Instruction &I : instructions(F)) {
    if (I.getType()->isVoidTy())
      continue;
    unsigned DefProbe = DefProbes[&I] = Probes.size();
    Probes.push_back({&I});
    for (const Use &U : I.uses()) {
      const auto *User = cast<Instruction>(U.getUser());
      if (User->getParent() == I.getParent() || isa<PHINode>(User))
        continue;
      UseProbes[User->getParent()].emplace_back(Probes.size(), DefProbe);
      Probes.push_back({&I, &U});
    }
  }
}

void UniformityChecker::startLaunch(unsigned NumLanes) {
  Paths.resize(NumLanes);
  for (Path &P : Paths) {
    P.Visits.clear();
    P.Samples.clear();
    P.Scalars.clear();
  }
}

void UniformityChecker::enterBlock(const BasicBlock &BB,
                                   ArrayRef<unsigned> Lanes) {
  if (BB.getParent() != &F)
    return;
  const auto &Uses = UseProbes[&BB];
  for (unsigned Lane : Lanes) {
    Path &P = Paths[Lane];
    if (BB.isEntryBlock()) {
      IsRecursive |= !P.Visits.empty();
      P.Latest.assign(Probes.size(), Sample());
    }
    P.Visits.emplace_back(&BB, P.Samples.size());
    for (auto [UseProbe, DefProbe] : Uses)
      if (Probes[UseProbe].MustAgree)
        P.Samples.push_back(
            {UseProbe, P.Latest[DefProbe].Begin, P.Latest[DefProbe].Size});
  }
}

void UniformityChecker::computeValue(const Instruction &I, unsigned Lane,
                                     ArrayRef<Datum> Scalars) {
  auto It = DefProbes.find(&I);
  if (It == DefProbes.end())
    return;
  Path &P = Paths[Lane];
  P.Samples.push_back(
      {It->second, unsigned(P.Scalars.size()), unsigned(Scalars.size())});
  P.Latest[It->second] = P.Samples.back();
  append_range(P.Scalars, Scalars);
}

Error UniformityChecker::finishLaunch(unsigned WaveSize) {
  if (IsRecursive)
    return createStringError("cannot check the uniformity of @" + F.getName() +
                             ", which is recursive");
  for (const CycleInfo &Cycles : Hierarchies)
    compareLanes(Cycles, WaveSize);
  return Error::success();
}

void UniformityChecker::compareLanes(const CycleInfo &Cycles,
                                     unsigned WaveSize) {
  ConvergenceClasses Classes(Cycles);
  // All visits of a block give their scalars in the same order, though a lane
  // that is killed gives only the first few.
  std::vector<std::vector<Agreement>> Agreements;
  for (auto [Lane, P] : enumerate(Paths)) {
    Classes.startLane(Lane / WaveSize);
    for (auto [Index, Visit] : enumerate(P.Visits)) {
      unsigned Class = Classes.visit(*Visit.first);
      Agreements.resize(Classes.size());
      std::vector<Agreement> &Agreed = Agreements[Class];
      unsigned End = Index + 1 == P.Visits.size() ? P.Samples.size()
                                                  : P.Visits[Index + 1].second;
      Agreed.reserve(End - Visit.second);
      unsigned Position = 0;
      for (Sample S : ArrayRef(P.Samples).take_front(End).slice(Visit.second)) {
        for (const Datum &Value : ArrayRef(P.Scalars).slice(S.Begin, S.Size)) {
          if (Position == Agreed.size())
            Agreed.push_back({Value, unsigned(Lane)});
          else
            compare(Probes[S.Probe], Agreed[Position], Value, Lane, Cycles);
          ++Position;
        }
      }
    }
  }
}

static void printText(raw_ostream &OS, const Value &V) {
  std::string Text;
  raw_string_ostream(Text) << V;
  OS << '\'' << StringRef(Text).split('\n').first.trim() << '\'';
}

void UniformityChecker::compare(Probe &P, Agreement &Agreed, const Datum &Value,
                                unsigned Lane, const CycleInfo &Cycles) {
  if (P.Differed)
    return;
  P.Compared = true;
  Datum &Known = Agreed.Value;
  if ((Known.Bits ^ Value.Bits).isSubsetOf(Known.DontCare | Value.DontCare)) {
    if (!Known.DontCare.isSubsetOf(Value.DontCare)) {
      Known.Bits =
          (Known.Bits & ~Known.DontCare) | (Value.Bits & Known.DontCare);
      Known.DontCare &= Value.DontCare;
      Agreed.Lane = Lane;
    }
    return;
  }

  P.Differed = true;
  if (!P.MustAgree)
    return;
  raw_string_ostream OS(Faults.emplace_back());
  printText(OS, *P.Def);
  if (P.At)
    printText(OS << " as used by ", *P.At->getUser());
  OS << " is called uniform"
     << (P.CalledUniform ? "" : " if successors are listed in another order")
     << ", but is 0x" << toString(Known.Bits, 16, /*Signed=*/false)
     << " in lane " << Agreed.Lane << " and 0x"
     << toString(Value.Bits, 16, /*Signed=*/false) << " in lane " << Lane;
  if (&Cycles == &Hierarchies.front())
    return;
  OS << " if the cycle headers are";
  for (const BasicBlock &BB : F)
    if (const Cycle *C = Cycles.getCycle(&BB); C && C->getHeader() == &BB)
      BB.printAsOperand(OS << ' ', /*PrintType=*/false);
}

void UniformityChecker::addCountsTo(UniformityCounts &Counts) const {
  for (const Probe &P : Probes) {
    if (P.At)
      continue;
    Counts.Uniform += P.CalledUniform;
    Counts.Divergent += !P.CalledUniform;
    Counts.NeverDiffered += !P.CalledUniform && !P.Differed;
    Counts.NeverCompared += !P.CalledUniform && !P.Compared;
  }
}
