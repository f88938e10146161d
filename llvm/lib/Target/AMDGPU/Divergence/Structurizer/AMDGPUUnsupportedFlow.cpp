//===- AMDGPUUnsupportedFlow.cpp - Jumps that lanes cannot take -----------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "AMDGPUUnsupportedFlow.h"
#include "llvm/Analysis/DominanceFrontier.h"
#include "llvm/Analysis/PostDominators.h"
#include "llvm/Analysis/RegionInfo.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/Instructions.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;

static void report(const Instruction &I, const Twine &What) {
  I.getContext().diagnose(DiagnosticInfoUnsupported(
      *I.getFunction(), What + " in divergent control flow is not supported",
      I.getDebugLoc()));
}

static const Instruction *findDivergentJump(Function &F,
                                            const UniformityInfo &UA) {
  DominatorTree DT(F);
  PostDominatorTree PDT(F);
  DominanceFrontier DF;
  DF.analyze(DT);
  RegionInfo RI;
  RI.recalculate(F, &DT, &PDT, &DF);

  SmallPtrSet<Region *, 8> Divergent;
  for (BasicBlock &BB : F)
    if (isa<BranchInst>(BB.getTerminator()) &&
        UA.isDivergent(BB.getTerminator()))
      Divergent.insert(RI.getRegionFor(&BB));

  for (BasicBlock &BB : F) {
    const Instruction *Term = BB.getTerminator();
    if (isa<BranchInst, ReturnInst, UnreachableInst>(Term))
      continue;
    // Only asm goto is known to send all lanes the same way.
    if (!isa<CallBrInst>(Term) && UA.isDivergent(Term))
      return Term;
    for (Region *R = RI.getRegionFor(&BB); R; R = R->getParent())
      if (Divergent.contains(R))
        return Term;
  }
  return nullptr;
}

bool AMDGPU::rejectDivergentJumps(Function &F, const UniformityInfo &UA) {
  if (hasOnlySimpleTerminator(F))
    return false;
  auto Indirect = find_if(F, [](const BasicBlock &BB) {
    return isa<IndirectBrInst>(BB.getTerminator());
  });
  if (const Instruction *Jump = findDivergentJump(F, UA))
    report(*Jump, isa<CallBrInst>(Jump) ? "asm goto" : Jump->getOpcodeName());
  else if (Indirect != F.end())
    F.getContext().diagnose(
        DiagnosticInfoUnsupported(F, "indirectbr is not supported",
                                  Indirect->getTerminator()->getDebugLoc()));
  else
    return false;

  changeToUnreachable(&F.getEntryBlock().front());
  EliminateUnreachableBlocks(F);
  return true;
}

void AMDGPU::rejectMustTailCall(BasicBlock &BB) {
  if (CallInst *Call = BB.getTerminatingMustTailCall()) {
    report(*Call, "musttail call");
    Call->setTailCallKind(CallInst::TCK_None);
  }
}
