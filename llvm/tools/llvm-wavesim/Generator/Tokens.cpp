//===- Tokens.cpp - Add convergence tokens to a program -------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Tokens.h"
#include "Inputs/Random.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/IR/CycleInfo.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Verifier.h"

using namespace llvm;
using namespace llvm::wavesim;

static bool isConvergentCall(const Instruction &I) {
  return isa<CallInst>(I) && cast<CallInst>(I).isConvergent();
}

/// A barrier or an export must keep the lanes that the generator gave it.
static bool actsForTheWave(const Instruction &I) {
  return isConvergentCall(I) && I.mayHaveSideEffects();
}

static CallBase *giveToken(CallBase &Call, Value *Token) {
  CallBase *New = CallBase::addOperandBundle(
      &Call, LLVMContext::OB_convergencectrl,
      OperandBundleDef("convergencectrl", Token), Call.getIterator());
  New->takeName(&Call);
  Call.replaceAllUsesWith(New);
  Call.eraseFromParent();
  return New;
}

namespace {

class TokenAdder {
public:
  explicit TokenAdder(Function &F) : F(F), B(F.getContext()), DT(F) {
    CI.compute(F);
  }

  void giveInnermostTokens();
  void extendLoops(Random &Rng);

private:
  CallInst *create(Intrinsic::ID ID, BasicBlock::iterator Before) {
    B.SetInsertPoint(Before);
    return B.CreateIntrinsic(ID, {}, {}, nullptr, "token");
  }

  Function &F;
  IRBuilder<> B;
  DominatorTree DT;
  CycleInfo CI;
  /// The token of each cycle that can have one. The null cycle is the function.
  MapVector<const Cycle *, CallBase *> Hearts;
  /// The calls that may take another token, in reverse post-order.
  SmallVector<CallBase *> Users;
};

} // namespace

void TokenAdder::giveInnermostTokens() {
  F.setConvergent();
  for (BasicBlock *BB : ReversePostOrderTraversal<Function *>(&F)) {
    SmallVector<Instruction *> Calls(
        make_pointer_range(make_filter_range(*BB, isConvergentCall)));
    const Cycle *C = CI.getCycle(BB);
    if (BB->isEntryBlock()) {
      Hearts[nullptr] =
          create(Intrinsic::experimental_convergence_entry, BB->begin());
    } else if (C && C->isReducible() && C->getHeader() == BB) {
      if (CallBase *Outer = Hearts.lookup(C->getParentCycle())) {
        Hearts[C] = giveToken(*create(Intrinsic::experimental_convergence_loop,
                                      BB->getFirstInsertionPt()),
                              Outer);
        if (none_of(C->blocks(), [](const BasicBlock *Block) {
              return any_of(*Block, actsForTheWave);
            }))
          Users.push_back(Hearts[C]);
      }
    }

    for (Instruction *Call : Calls) {
      Value *Token = Hearts.lookup(C);
      if (!Token)
        Token = create(Intrinsic::experimental_convergence_anchor,
                       Call->getIterator());
      CallBase *New = giveToken(*cast<CallBase>(Call), Token);
      if (Hearts.count(C) && !actsForTheWave(*New))
        Users.push_back(New);
    }
  }
}

/// The rules of nesting are the verifier's to apply: try, and undo.
void TokenAdder::extendLoops(Random &Rng) {
  for (CallBase *User : Users) {
    const Use &Bundled =
        User->getOperandBundle(LLVMContext::OB_convergencectrl)->Inputs[0];
    Use &Token = User->getOperandUse(Bundled.getOperandNo());
    for (auto [C, Heart] : reverse(Hearts)) {
      if (!C || C->contains(User->getParent()) || !DT.dominates(Heart, User) ||
          Rng.below(4) == 0)
        continue;
      Value *Old = Token;
      Token = Heart;
      if (!verifyFunction(F))
        break;
      Token = Old;
    }
  }
}

void wavesim::addConvergenceTokens(Function &F, uint64_t Seed) {
  TokenAdder Adder(F);
  Adder.giveInnermostTokens();
  Random Rng(Seed);
  Adder.extendLoops(Rng);
}
