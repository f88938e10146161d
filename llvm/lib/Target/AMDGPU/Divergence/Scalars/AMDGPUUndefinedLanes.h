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
///   %f = freeze %v                     ; "uniform", so one lane speaks for all
///
/// That is harmless while those lanes may not use the value. After a freeze
/// they may, and a scalar operand of a call may be read from one of them. Such
/// phis get a defined value on every edge.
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

/// Define all lanes of the uniform phis that lead to a freeze of \p F, or to
/// one of \p ScalarOperands. Return true if there is such a phi.
bool defineUndefinedLanes(Function &F, ArrayRef<Use *> ScalarOperands,
                          const TargetTransformInfo &TTI);

} // namespace AMDGPU
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_AMDGPUUNDEFINEDLANES_H
