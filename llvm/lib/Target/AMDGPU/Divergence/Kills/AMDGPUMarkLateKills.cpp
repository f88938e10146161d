//===- AMDGPUMarkLateKills.cpp - Kills after the done export --------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The early exit makes a null export, so a wave that has made its done export
/// must not take it. This pass marks the shaders in which a lane can be killed
/// after that export. They keep track of it, and outlive their lanes.
///
/// Once control flow is structurized that cannot be told any more: the wave
/// then runs the side that exports and the side that discards one after the
/// other.
//
//===----------------------------------------------------------------------===//

#include "AMDGPUMarkLateKills.h"
#include "Divergence/Exec/AMDGPUEmptyExec.h"
#include "llvm/ADT/DepthFirstIterator.h"
#include "llvm/IR/CFG.h"
#include "llvm/IR/Function.h"
#include "llvm/Pass.h"

using namespace llvm;

#define DEBUG_TYPE "amdgpu-mark-late-kills"

static bool hasLateKill(const Function &F) {
  df_iterator_default_set<const BasicBlock *> Seen;
  for (const BasicBlock &BB : F) {
    auto Export = find_if(BB, AMDGPU::isDoneExport);
    if (Export == BB.end())
      continue;
    if (std::any_of(Export, BB.end(), AMDGPU::isKill))
      return true;
    for (const BasicBlock *Succ : successors(&BB))
      for (const BasicBlock *Later : depth_first_ext(Succ, Seen))
        if (any_of(*Later, AMDGPU::isKill))
          return true;
  }
  return false;
}

static bool markLateKills(Function &F) {
  // A shader that returns values leaves the done export to its epilog.
  if (F.getCallingConv() != CallingConv::AMDGPU_PS ||
      !F.getReturnType()->isVoidTy() || !hasLateKill(F))
    return false;
  F.addFnAttr(AMDGPU::LateKillsAttr);
  return true;
}

PreservedAnalyses AMDGPUMarkLateKillsPass::run(Function &F,
                                               FunctionAnalysisManager &) {
  return markLateKills(F) ? PreservedAnalyses::none()
                          : PreservedAnalyses::all();
}

namespace {

class AMDGPUMarkLateKills : public FunctionPass {
public:
  static char ID;

  AMDGPUMarkLateKills() : FunctionPass(ID) {}

  bool runOnFunction(Function &F) override { return markLateKills(F); }
};

} // namespace

char AMDGPUMarkLateKills::ID = 0;
char &llvm::AMDGPUMarkLateKillsID = AMDGPUMarkLateKills::ID;

INITIALIZE_PASS(AMDGPUMarkLateKills, DEBUG_TYPE,
                "AMDGPU mark kills after the done export", false, false)
