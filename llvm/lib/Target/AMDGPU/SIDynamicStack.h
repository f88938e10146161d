//===- SIDynamicStack.h - Allocas at run time -------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A wave has one stack pointer, and the stack grows up. So an alloca starts at
/// the old stack pointer, and takes the greatest size that any lane asks for.
/// With buffer scratch the stack pointer counts the bytes of all lanes, while a
/// pointer counts those of one:
///
///   base = align(sp, alignment << scale)
///   sp   = base + (max(size) << scale)
///   ptr  = base >> scale
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_SIDYNAMICSTACK_H
#define LLVM_LIB_TARGET_AMDGPU_SIDYNAMICSTACK_H

namespace llvm {

class GCNSubtarget;
class MachineFunction;
class MachineIRBuilder;
class MachineInstr;
class Register;
class SDValue;
class SelectionDAG;

namespace AMDGPU {

/// Return the shift from a private pointer to a value of the stack pointer.
unsigned getStackPointerShift(const GCNSubtarget &ST);

/// Return the register that stands for the stack pointer during selection. That
/// of an entry function is not chosen or reserved until afterwards.
Register getStackPointer(const MachineFunction &MF);

SDValue lowerDynamicAlloca(SDValue Alloca, SelectionDAG &DAG);

/// Replace \p Alloca, whose size has a register bank. All that \p B builds
/// belongs in SGPRs.
void lowerDynamicAlloca(MachineInstr &Alloca, MachineIRBuilder &B);

} // namespace AMDGPU
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_SIDYNAMICSTACK_H
