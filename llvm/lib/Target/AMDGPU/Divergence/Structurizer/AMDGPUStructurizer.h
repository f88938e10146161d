//===- AMDGPUStructurizer.h - Structurize for a wave ------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_AMDGPUSTRUCTURIZER_H
#define LLVM_LIB_TARGET_AMDGPU_AMDGPUSTRUCTURIZER_H

#include "llvm/IR/PassManager.h"

namespace llvm {

class PassRegistry;

struct AMDGPUStructurizerPass : PassInfoMixin<AMDGPUStructurizerPass> {
  PreservedAnalyses run(Function &F, FunctionAnalysisManager &AM);
  static bool isRequired() { return true; }
};

void initializeAMDGPUStructurizerPass(PassRegistry &);
extern char &AMDGPUStructurizerID;

} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_AMDGPUSTRUCTURIZER_H
