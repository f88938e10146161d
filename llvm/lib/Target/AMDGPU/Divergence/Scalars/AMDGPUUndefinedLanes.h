//===- AMDGPUUndefinedLanes.h - Phis of a value and undef -------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A phi of one uniform value and undef counts as uniform. If that value is in
/// a VGPR, the lanes that came the other way hold anything:
///
///   %v = phi [ %sum, %then ], [ undef, %entry ]
///   %c = fcmp olt float %v, 1.0        ; "uniform", so any lane speaks for all
///
/// So a phi that may meet diverged lanes, and whose value may end up in a
/// scalar, gets a defined value on every edge. One that is plainly in an SGPR
/// needs none.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_AMDGPUUNDEFINEDLANES_H
#define LLVM_LIB_TARGET_AMDGPU_AMDGPUUNDEFINEDLANES_H

#include "llvm/ADT/ArrayRef.h"

namespace llvm {

class Function;
class TargetTransformInfo;
class Use;

namespace AMDGPU {

/// Define all lanes of such phis of \p F. \p ScalarOperands are those of calls
/// that will be read from one lane. Return true if there is such a phi.
bool defineUndefinedLanes(Function &F, ArrayRef<Use *> ScalarOperands,
                          const TargetTransformInfo &TTI);

} // namespace AMDGPU
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_AMDGPUUNDEFINEDLANES_H
