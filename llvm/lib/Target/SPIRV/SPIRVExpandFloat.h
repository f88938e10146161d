//===- SPIRVExpandFloat.h - Expand float operations -------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Floating-point operations for which the nearest SPIR-V instruction differs
// from LLVM's on NaN, signed zero or ties, or is not allowed in a shader. Each
// function emits a sequence with LLVM's meaning that defines the result of I.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_SPIRVEXPANDFLOAT_H
#define LLVM_LIB_TARGET_SPIRV_SPIRVEXPANDFLOAT_H

#include "llvm/Support/Error.h"

namespace llvm {
class MachineInstr;

namespace SPIRV {

/// G_FMINIMUM and G_FMAXIMUM, which propagate NaN and put -0 below +0.
[[nodiscard]] Error expandMinimumMaximum(MachineInstr &I);

/// G_INTRINSIC_ROUND for GLSL.std.450, whose Round may break ties either way.
[[nodiscard]] Error expandRound(MachineInstr &I);

/// G_FCMP ord and uno without the Kernel capability.
[[nodiscard]] Error expandOrdered(MachineInstr &I);

} // namespace SPIRV
} // namespace llvm

#endif // LLVM_LIB_TARGET_SPIRV_SPIRVEXPANDFLOAT_H
