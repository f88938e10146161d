//===- AMDGPUConvergenceTokens.h - Lower convergence tokens -----*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The back end lets lanes meet again as early as they can: each block runs
/// once in a round of the loops around it. That is what every token asks for,
/// with one exception. A token of a loop that is used after the loop stands for
/// the lanes that leave in one round. So that use is made a part of the loop,
/// by a back edge that no lane takes:
///
///   loop:  %t = convergence.loop()         loop:  ...
///          br %same, %mine, %loop    =>           br %same, %mine, %loop
///   mine:  %m = ballot(true) [%t]          mine:  %m = ballot(true)
///                                                 br %never, %loop, %rest
///
/// All analyses then see the right loop. The edge is removed once the function
/// has its structure.
///
/// After that the tokens have served. They stay only where selection can carry
/// them, and where no pass will add a cycle or a call around them.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_AMDGPUCONVERGENCETOKENS_H
#define LLVM_LIB_TARGET_AMDGPU_AMDGPUCONVERGENCETOKENS_H

#include "llvm/IR/PassManager.h"

namespace llvm {

class MachineFunction;
class PassRegistry;

struct AMDGPULowerConvergenceTokensPass
    : PassInfoMixin<AMDGPULowerConvergenceTokensPass> {
  PreservedAnalyses run(Function &F, FunctionAnalysisManager &AM);
  static bool isRequired() { return true; }
};

void initializeAMDGPULowerConvergenceTokensPass(PassRegistry &);
extern char &AMDGPULowerConvergenceTokensID;

/// Drops those that are left, ahead of passes that cannot keep their rules.
void initializeSIDropConvergenceTokensPass(PassRegistry &);
extern char &SIDropConvergenceTokensID;

namespace AMDGPU {

/// Remove the back edges that no lane takes. Return true if there were any.
bool removeUntakenBackEdges(Function &F);

/// Remove all tokens, ahead of a change that would break their rules.
bool dropConvergenceTokens(Function &F);

/// Remove them if a pass has since added a convergent call without one.
bool dropTokensUnlessAllHaveOne(Function &F);

/// The same, once some instruction of \p MF is convergent and has none, or
/// \p Always.
bool dropConvergenceTokens(MachineFunction &MF, bool Always);

} // namespace AMDGPU
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_AMDGPUCONVERGENCETOKENS_H
