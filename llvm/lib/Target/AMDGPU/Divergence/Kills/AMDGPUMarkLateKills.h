//===- AMDGPUMarkLateKills.h - Kills after the done export ------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_AMDGPUMARKLATEKILLS_H
#define LLVM_LIB_TARGET_AMDGPU_AMDGPUMARKLATEKILLS_H

#include "llvm/IR/PassManager.h"

namespace llvm {

class PassRegistry;

struct AMDGPUMarkLateKillsPass : PassInfoMixin<AMDGPUMarkLateKillsPass> {
  PreservedAnalyses run(Function &F, FunctionAnalysisManager &AM);
  static bool isRequired() { return true; }
};

void initializeAMDGPUMarkLateKillsPass(PassRegistry &);
extern char &AMDGPUMarkLateKillsID;

} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_AMDGPUMARKLATEKILLS_H
