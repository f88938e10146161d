//===- AMDGPUKeepHalfBits.cpp - Keep the bits of a half -------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A half that is only moved about keeps its bits, even those of a signaling
/// NaN.
///
/// Before gfx8, SelectionDAG converts a half to a float wherever it passes a
/// phi or the end of a block, and that quiets the NaN. So a half on
/// its way from memory or a bitcast to one of those passes them as an integer.
/// SIPromotedHalf.h covers what happens within a block.
//
//===----------------------------------------------------------------------===//

#include "AMDGPUKeepHalfBits.h"
#include "GCNSubtarget.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/CodeGen/TargetPassConfig.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/InitializePasses.h"
#include "llvm/Pass.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;
using namespace llvm::PatternMatch;

#define DEBUG_TYPE "amdgpu-keep-half-bits"

/// Return \p Ty with an i16 for each half in it.
static Type *getTypeOfBits(Type *Ty) {
  if (auto *Struct = dyn_cast<StructType>(Ty)) {
    auto Members = map_to_vector(Struct->elements(), getTypeOfBits);
    return Struct->elements().equals(Members)
               ? Ty
               : StructType::get(Ty->getContext(), Members);
  }
  if (Ty->isArrayTy())
    return ArrayType::get(getTypeOfBits(Ty->getArrayElementType()),
                          Ty->getArrayNumElements());
  return Ty->getScalarType()->isHalfTy()
             ? Ty->getWithNewType(Type::getInt16Ty(Ty->getContext()))
             : Ty;
}

static bool holdsHalf(const Value *V) {
  return getTypeOfBits(V->getType()) != V->getType();
}

static bool isConstantWithNaN(const Value *V) {
  if (isa<ConstantAggregate>(V))
    return any_of(cast<User>(V)->operand_values(), isConstantWithNaN);
  if (const auto *Data = dyn_cast<ConstantDataSequential>(V))
    return any_of(seq(Data->getNumElements()), [&](unsigned I) {
      return isConstantWithNaN(Data->getElementAsConstant(I));
    });
  return match(V, m_NaN());
}

/// Return true if \p I gives the bits of its operands, but for their sign.
static bool movesBits(const Instruction &I) {
  // No cast fits between a terminator and the phi that takes its result.
  if (isa<PHINode>(I))
    return none_of(I.operand_values(), IsaPred<CallBrInst, InvokeInst>);
  return isa<FreezeInst, SelectInst, ExtractElementInst, InsertElementInst,
             ShuffleVectorInst, ExtractValueInst, InsertValueInst,
             UnaryOperator>(I) ||
         match(&I, m_Intrinsic<Intrinsic::vector_insert>()) ||
         match(&I, m_Intrinsic<Intrinsic::vector_extract>()) ||
         match(&I, m_FAbs(m_Value())) ||
         match(&I, m_CopySign(m_Value(), m_Value()));
}

/// Return true if \p I gets its result, or takes its operands, as mere bits.
static bool handlesBits(const Instruction &I) {
  return isa<BitCastInst>(I) || (I.mayReadOrWriteMemory() && !I.isTerminator());
}

/// Return the uses through which the bits of a half travel to where they show.
static SmallVector<Use *> findUsesOfBits(Function &F) {
  SetVector<const Value *> MaySignal;
  SetVector<Instruction *> Showing;
  for (Instruction &I : instructions(F)) {
    if (holdsHalf(&I) &&
        (handlesBits(I) ||
         (movesBits(I) && any_of(I.operand_values(), isConstantWithNaN))))
      MaySignal.insert(&I);
    if (handlesBits(I) && any_of(I.operand_values(), holdsHalf))
      Showing.insert(&I);
  }
  for (unsigned N = 0; N != MaySignal.size(); ++N)
    for (const User *U : MaySignal[N]->users())
      if (holdsHalf(U) && movesBits(*cast<Instruction>(U)))
        MaySignal.insert(U);

  SmallVector<Use *> Uses;
  for (unsigned N = 0; N != Showing.size(); ++N) {
    for (Use &U : Showing[N]->operands()) {
      if (!MaySignal.contains(U))
        continue;
      Uses.push_back(&U);
      if (auto *Def = cast<Instruction>(U); movesBits(*Def))
        Showing.insert(Def);
    }
  }
  return Uses;
}

/// Cast \p V to \p Ty, member by member if need be.
static Value *recast(Value *V, Type *Ty, BasicBlock::iterator Before) {
  IRBuilder<> B(Before->getParent(), Before);
  if (V->getType() == Ty || !Ty->isAggregateType())
    return B.CreateBitCast(V, Ty);
  Value *Result = PoisonValue::get(Ty);
  for (unsigned I = 0; Type *Member = ExtractValueInst::getIndexedType(Ty, I);
       ++I)
    Result = B.CreateInsertValue(
        Result, recast(B.CreateExtractValue(V, I), Member, Before), I);
  return Result;
}

/// Replace \p Phi by one of integers.
static void retype(PHINode &Phi) {
  Type *Ty = getTypeOfBits(Phi.getType());
  PHINode *Twin = IRBuilder<>(&Phi).CreatePHI(Ty, Phi.getNumIncomingValues());
  for (auto [V, Pred] : zip(Phi.incoming_values(), Phi.blocks()))
    Twin->addIncoming(Twin->getBasicBlockIndex(Pred) >= 0
                          ? Twin->getIncomingValueForBlock(Pred)
                          : recast(V, Ty, Pred->getTerminator()->getIterator()),
                      Pred);
  Phi.replaceAllUsesWith(
      recast(Twin, Phi.getType(), Phi.getParent()->getFirstInsertionPt()));
  Phi.eraseFromParent();
}

static bool keepHalfBits(Function &F) {
  SmallVector<Use *> Uses = findUsesOfBits(F);
  SetVector<PHINode *> Retyped;
  for (Use *U : Uses)
    if (auto *Phi = dyn_cast<PHINode>(U->get()))
      Retyped.insert(Phi);
  for (PHINode *Phi : Retyped)
    retype(*Phi);

  bool Changed = !Retyped.empty();
  if (Changed)
    Uses = findUsesOfBits(F);
  for (Use *U : Uses) {
    auto *Def = cast<Instruction>(U->get());
    auto *Reader = cast<Instruction>(U->getUser());
    if (Def->getParent() == Reader->getParent())
      continue;
    Value *Bits = recast(Def, getTypeOfBits(Def->getType()),
                         *Def->getInsertionPointAfterDef());
    U->set(recast(Bits, Def->getType(), Reader->getIterator()));
    Changed = true;
  }
  return Changed;
}

namespace {

class AMDGPUKeepHalfBits : public FunctionPass {
public:
  static char ID;

  AMDGPUKeepHalfBits() : FunctionPass(ID) {}

  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.addRequired<TargetPassConfig>();
    AU.setPreservesCFG();
  }

  bool runOnFunction(Function &F) override {
    auto &TM = getAnalysis<TargetPassConfig>().getTM<TargetMachine>();
    return !TM.getSubtarget<GCNSubtarget>(F).has16BitInsts() &&
           !TM.Options.EnableGlobalISel && keepHalfBits(F);
  }
};

} // namespace

char AMDGPUKeepHalfBits::ID = 0;
char &llvm::AMDGPUKeepHalfBitsID = AMDGPUKeepHalfBits::ID;

INITIALIZE_PASS_BEGIN(AMDGPUKeepHalfBits, DEBUG_TYPE,
                      "AMDGPU keep the bits of a half", false, false)
INITIALIZE_PASS_DEPENDENCY(TargetPassConfig)
INITIALIZE_PASS_END(AMDGPUKeepHalfBits, DEBUG_TYPE,
                    "AMDGPU keep the bits of a half", false, false)
