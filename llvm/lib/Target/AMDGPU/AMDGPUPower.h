//===- AMDGPUPower.h - Powers of negative numbers ---------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A negative number has a power if the exponent is an integer.
///
/// The hardware computes exp2(y * log2(x)), which is NaN for it. So take the
/// magnitude of the base then, and give the result its sign if the exponent is
/// odd. Any power of -inf is also that of its magnitude.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_AMDGPUPOWER_H
#define LLVM_LIB_TARGET_AMDGPU_AMDGPUPOWER_H

namespace llvm {

class MachineInstr;
class MachineIRBuilder;
class SDValue;
class SelectionDAG;

namespace AMDGPU {

/// Lower \p Op, an FPOW of floats.
SDValue lowerPower(SDValue Op, SelectionDAG &DAG);

/// Lower an FPOWI or G_FPOWI of a float.
SDValue lowerIntegerPower(SDValue Op, SelectionDAG &DAG);
void lowerIntegerPower(MachineInstr &PowI, MachineIRBuilder &B);

/// Put around \p Pow, a G_FPOW, what lets it be exp2(y * log2(x)).
void allowForNegativeBase(MachineInstr &Pow, MachineIRBuilder &B);

} // namespace AMDGPU
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_AMDGPUPOWER_H
