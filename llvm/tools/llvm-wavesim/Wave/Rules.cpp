//===- Rules.cpp - Breaches of the hardware's rules -----------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A report names the rule, the instructions and the cure.
///
//===----------------------------------------------------------------------===//

#include "Wave/Rules.h"
#include "Wave/Inst.h"

using namespace llvm;
using namespace llvm::wavesim::gcn;

static constexpr struct {
  StringLiteral Name, Fault, Cure;
} Texts[] = {
#define RULE(Id, Name, Fault, Cure) {Name, Fault, Cure},
#include "Wave/Rules.def"
};

std::optional<RuleSet> wavesim::gcn::findRules(StringRef Name) {
  RuleSet Found;
  for (size_t N = 0; N != Found.size(); ++N)
    Found[N] = Name == "all" || Name == Texts[N].Name;
  return Found.any() ? std::optional(Found) : std::nullopt;
}

StringRef wavesim::gcn::getRuleName(Rule R) { return Texts[size_t(R)].Name; }

void Breaches::note(Rule R, const Inst *First, const Inst &Second,
                    const Twine &Cure) {
  if (Seen[size_t(R)])
    return;
  Seen.set(size_t(R));
  const auto &Text = Texts[size_t(R)];
  std::string After = First ? "\n  after " + First->describe() : "";
  List.push_back({R,
                  (Text.Name + ": " + Text.Fault + After + "\n  at " +
                   Second.describe() + "\n  cure: " + Text.Cure + Cure)
                      .str(),
                  {&Second, Step}});
}

void Breaches::require(Rule R, const Inst &First, const Inst &Second,
                       unsigned Due, unsigned Between) {
  if (Between < Due)
    note(R, &First, Second,
         Twine(Due) + (Due == 1 ? " wait state" : " wait states") +
             " between them, not " + Twine(Between));
}
