//===- AMDGPUFlowValues.h - Conditions for flow blocks ----------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
/// \file
/// The flag that answers a flow block's question starts out false, and is only
/// ever ORed with the lanes that take one of the edges in question. However
/// many phis carry it, it then needs one lane mask and one instruction for each
/// of those edges.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_AMDGPUFLOWVALUES_H
#define LLVM_LIB_TARGET_AMDGPU_AMDGPUFLOWVALUES_H

#include "llvm/ADT/DenseSet.h"

namespace llvm {
class Function;
class PHINode;

namespace AMDGPU {
struct Flow;

/// Set the conditions that buildFlow left open in \p F, and mend its phis. It
/// must have been in LCSSA form.
void completeFlow(Function &F, Flow &Built,
                  const DenseSet<const PHINode *> &UniformPhis);

} // namespace AMDGPU
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_AMDGPUFLOWVALUES_H
