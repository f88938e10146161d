//===- AMDGPUUnsupportedFlow.h - Jumps that lanes cannot take ---*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
/// \file
/// An asm goto or a musttail call takes the whole wave with it. That is right
/// only where no lane has other work left, so elsewhere it is refused.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_AMDGPUUNSUPPORTEDFLOW_H
#define LLVM_LIB_TARGET_AMDGPU_AMDGPUUNSUPPORTEDFLOW_H

#include "llvm/Analysis/UniformityAnalysis.h"

namespace llvm::AMDGPU {

/// Report a terminator other than a branch in a region that has to be
/// structurized. If there is one, empty \p F so that compilation can go on, and
/// return true.
bool rejectDivergentJumps(Function &F, const UniformityInfo &UA);

/// Report the musttail call before the return of \p BB, if there is one, and
/// make it an ordinary call. That return is about to become a branch.
void rejectMustTailCall(BasicBlock &BB);

} // namespace llvm::AMDGPU

#endif // LLVM_LIB_TARGET_AMDGPU_AMDGPUUNSUPPORTEDFLOW_H
