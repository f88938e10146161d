//===- SISpillDebugValues.h - Debug values of lost slots --------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A spill slot that has become a lane or another register is removed from the
/// frame. No debug value may name it then.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_SISPILLDEBUGVALUES_H
#define LLVM_LIB_TARGET_AMDGPU_SISPILLDEBUGVALUES_H

#include "llvm/ADT/BitVector.h"
#include "llvm/CodeGen/MachineInstr.h"

namespace llvm::AMDGPU {

/// If \p MI is a debug value, make its locations in \p Slots unknown.
inline void forgetSpillSlots(MachineInstr &MI, const BitVector &Slots) {
  if (!MI.isDebugValue())
    return;
  // Fixed objects have negative indices.
  for (MachineOperand &Op : MI.debug_operands())
    if (Op.isFI() && Op.getIndex() >= 0 && Slots[Op.getIndex()])
      Op.ChangeToRegister(Register(), /*isDef=*/false);
}

} // namespace llvm::AMDGPU

#endif // LLVM_LIB_TARGET_AMDGPU_SISPILLDEBUGVALUES_H
