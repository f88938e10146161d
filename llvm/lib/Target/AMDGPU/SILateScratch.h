//===- SILateScratch.h - Registers for late code ----------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A long branch, or a copy between AGPRs on gfx908, takes its temporary after
/// the prologue is built. Nothing saves that register, so it must not be one
/// that the caller expects back. That no instruction names a register does not
/// show this: a leaf function names not even its return address.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_SILATESCRATCH_H
#define LLVM_LIB_TARGET_AMDGPU_SILATESCRATCH_H

#include "llvm/MC/MCRegister.h"

namespace llvm {

class BitVector;
class MachineFunction;
class TargetRegisterClass;

namespace AMDGPU {

/// Return true if \p MF has to preserve any part of \p Reg.
bool belongsToCaller(const MachineFunction &MF, MCRegister Reg);

/// Return the lowest register of \p RC that \p MF may overwrite anywhere.
MCRegister findRegisterToClobber(const MachineFunction &MF,
                                 const TargetRegisterClass &RC);

/// If \p MF may need a long branch and has no pair of SGPRs to clobber, reserve
/// a callee-saved one for that, and add it to \p SavedRegs.
void savePairForLongBranches(MachineFunction &MF, BitVector &SavedRegs);

} // namespace AMDGPU
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_SILATESCRATCH_H
