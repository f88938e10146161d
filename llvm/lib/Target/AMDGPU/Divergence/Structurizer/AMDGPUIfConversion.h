//===- AMDGPUIfConversion.h - Remove cheap divergent ifs --------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_AMDGPUIFCONVERSION_H
#define LLVM_LIB_TARGET_AMDGPU_AMDGPUIFCONVERSION_H

#include "llvm/IR/PassManager.h"

namespace llvm {

class PassRegistry;

struct AMDGPUIfConversionPass : PassInfoMixin<AMDGPUIfConversionPass> {
  PreservedAnalyses run(Function &F, FunctionAnalysisManager &FAM);
};

void initializeAMDGPUIfConversionPass(PassRegistry &);
extern char &AMDGPUIfConversionID;

} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_AMDGPUIFCONVERSION_H
