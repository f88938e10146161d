//===- AMDGPUFreshUniformity.h - Uniformity on demand -----------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A pass that seldom needs uniformity analysis, or that changes the graph
/// between two questions, runs it by itself and not through its pass manager.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_AMDGPUFRESHUNIFORMITY_H
#define LLVM_LIB_TARGET_AMDGPU_AMDGPUFRESHUNIFORMITY_H

#include "llvm/Analysis/UniformityAnalysis.h"
#include "llvm/IR/Dominators.h"

namespace llvm::AMDGPU {

/// Analyze \p F as it is now. This first recomputes \p DT and \p CI, which must
/// outlive the result.
UniformityInfo computeUniformity(Function &F, const TargetTransformInfo &TTI,
                                 DominatorTree &DT, CycleInfo &CI);

} // namespace llvm::AMDGPU

#endif // LLVM_LIB_TARGET_AMDGPU_AMDGPUFRESHUNIFORMITY_H
