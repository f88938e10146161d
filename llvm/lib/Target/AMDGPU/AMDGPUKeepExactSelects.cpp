//===- AMDGPUKeepExactSelects.cpp - Keep the sign of a zero ---------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A select becomes a minimum or maximum only if that gives the same zero.
///
/// SelectionDAG turns `x < 0.0 ? x : 0.0` into a minimum. A compare takes the
/// two zeros for equal and the instruction does not, so -0.0 comes out in place
/// of +0.0. That code serves all targets and has no hook, but it does not look
/// through a freeze of the condition.
//
//===----------------------------------------------------------------------===//

#include "AMDGPUKeepExactSelects.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"
#include "llvm/Pass.h"

using namespace llvm;

#define DEBUG_TYPE "amdgpu-keep-exact-selects"

/// Return true if SelectionDAG may take \p Select for a minimum or maximum, and
/// that would differ from it on zeros of unlike sign.
static bool mayLoseSignOfZero(SelectInst &Select) {
  const auto *Cmp = dyn_cast<FCmpInst>(Select.getCondition());
  if (!Cmp || !isa<FPMathOperator>(Select) || Select.hasNoSignedZeros() ||
      Cmp->hasNoSignedZeros())
    return false;
  Value *LHS, *RHS;
  SelectPatternResult Pattern = matchSelectPattern(&Select, LHS, RHS);
  bool IsMinimum = Pattern.Flavor == SPF_FMINNUM;
  if ((!IsMinimum && Pattern.Flavor != SPF_FMAXNUM) ||
      Pattern.NaNBehavior == SPNB_RETURNS_NAN)
    return false;

  const Value *OnTie = Select.getTrueValue(), *Other = Select.getFalseValue();
  if (FCmpInst::isStrictPredicate(Cmp->getPredicate()))
    std::swap(OnTie, Other);
  auto MayBe = [&](const Value *V, FPClassTest Zero) {
    return !computeKnownFPClass(V, Select.getDataLayout(), Zero)
                .isKnownNever(Zero);
  };
  return MayBe(OnTie, IsMinimum ? fcPosZero : fcNegZero) &&
         MayBe(Other, IsMinimum ? fcNegZero : fcPosZero);
}

namespace {

class AMDGPUKeepExactSelects : public FunctionPass {
public:
  static char ID;

  AMDGPUKeepExactSelects() : FunctionPass(ID) {}

  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.setPreservesCFG();
  }

  bool runOnFunction(Function &F) override {
    if (F.getFnAttribute("no-signed-zeros-fp-math").getValueAsBool())
      return false;
    bool Changed = false;
    for (Instruction &I : instructions(F)) {
      auto *Select = dyn_cast<SelectInst>(&I);
      if (!Select || !mayLoseSignOfZero(*Select))
        continue;
      Select->setCondition(
          new FreezeInst(Select->getCondition(), "", Select->getIterator()));
      Changed = true;
    }
    return Changed;
  }
};

} // namespace

char AMDGPUKeepExactSelects::ID = 0;
char &llvm::AMDGPUKeepExactSelectsID = AMDGPUKeepExactSelects::ID;

INITIALIZE_PASS(AMDGPUKeepExactSelects, DEBUG_TYPE,
                "AMDGPU keep selects that are no minimum or maximum", false,
                false)
