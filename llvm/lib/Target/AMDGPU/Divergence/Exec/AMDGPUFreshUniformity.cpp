//===- AMDGPUFreshUniformity.cpp - Uniformity on demand -------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "AMDGPUFreshUniformity.h"
#include "llvm/ADT/GenericUniformityImpl.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/IR/Instructions.h"

using namespace llvm;

UniformityInfo AMDGPU::computeUniformity(Function &F,
                                         const TargetTransformInfo &TTI,
                                         DominatorTree &DT, CycleInfo &CI) {
  DT.recalculate(F);
  CI.clear();
  CI.compute(F);
  UniformityInfo UA(DT, CI, &TTI);
  if (TTI.hasBranchDivergence(&F))
    UA.compute();
  return UA;
}
