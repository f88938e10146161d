//===- AMDGPUFloatExpansions.h - Floats for GlobalISel ----------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Operations on floats that GlobalISel has to build from others. Each is
/// exact, also for NaNs, infinities and the sign of zero.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_AMDGPUFLOATEXPANSIONS_H
#define LLVM_LIB_TARGET_AMDGPU_AMDGPUFLOATEXPANSIONS_H

namespace llvm {

class MachineInstr;
class MachineIRBuilder;

namespace AMDGPU {

/// Replace \p MI, a G_FMINIMUM or G_FMAXIMUM.
void expandMinimumOrMaximum(MachineInstr &MI, MachineIRBuilder &B);

/// Replace \p MI, a call of llvm.fptosi.sat or llvm.fptoui.sat.
void expandSaturatingConversion(MachineInstr &MI, MachineIRBuilder &B);

} // namespace AMDGPU
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_AMDGPUFLOATEXPANSIONS_H
