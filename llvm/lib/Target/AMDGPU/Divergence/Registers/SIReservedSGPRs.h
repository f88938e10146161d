//===- SIReservedSGPRs.h - SGPRs that the frame needs -----------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The stack and frame pointers, the scratch descriptor and the register that
/// saves exec around whole-wave code never overlap each other, or a register
/// that the calling convention uses. The pointers are fixed. The other two go
/// as high as the budget allows, in that order.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_SIRESERVEDSGPRS_H
#define LLVM_LIB_TARGET_AMDGPU_SIRESERVEDSGPRS_H

#include "llvm/CodeGen/MachineFunction.h"

namespace llvm {
class CCState;
} // namespace llvm

namespace llvm::AMDGPU {

/// Return a place for the scratch descriptor of the entry function \p MF. If
/// the budget has none it lies beyond, which matters only if it is used.
MCRegister chooseScratchDescriptor(const MachineFunction &MF);

/// Report the descriptor of \p MF, which is used, if it exceeds the budget. The
/// registers that calls need are outside any budget.
void checkScratchDescriptor(MachineFunction &MF);

/// Return the register that saves exec, or none if the budget has no room.
MCRegister chooseExecCopy(const MachineFunction &MF);

/// Return true if \p Reg overlaps the descriptor, or the stack or frame
/// pointer.
bool overlapsFrameSGPRs(const MachineFunction &MF, Register Reg);

/// Keep the arguments of a call out of the SGPRs of the implicit inputs. Which
/// of those are passed depends on attributes that the two sides need not share.
void reserveImplicitInputSGPRs(CCState &CCInfo);

/// Return what is wrong with the registers above at \p MI, or null.
const char *verifyReservedSGPRs(const MachineInstr &MI);

} // namespace llvm::AMDGPU

#endif // LLVM_LIB_TARGET_AMDGPU_SIRESERVEDSGPRS_H
