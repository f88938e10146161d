//===- SIPositionFlags.h - Exec code at the ends of a block -----*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
/// \file
/// What the Initiator and Terminator flags mean on GCN.
///
/// A block's per-lane work runs under that block's exec mask. The initiators
/// above it run under whatever mask a predecessor left, possibly an empty one,
/// and end with the write that enables the block's lanes. The flagged
/// terminators below it disable lanes for a successor. So everything at either
/// end must act on the wave as a whole, whichever lanes are enabled.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_SIPOSITIONFLAGS_H
#define LLVM_LIB_TARGET_AMDGPU_SIPOSITIONFLAGS_H

#include "llvm/CodeGen/Register.h"

namespace llvm {

class MachineBasicBlock;
class MachineInstr;

namespace AMDGPU {

/// Return true if \p MI does the same whichever lanes are enabled. An implicit
/// use of exec does not tell: the scalar spills have one too.
bool actsOnWave(const MachineInstr &MI);

/// Flag \p ExecWrite and everything above it as initiators, provided that none
/// of it is per-lane work.
void markInitiators(MachineInstr &ExecWrite);

/// Unflag the initiators that no longer lead up to an exec write.
void trimInitiators(MachineBasicBlock &MBB);

/// Return true if code for \p Reg, or for any register if that is null, has to
/// be inserted after \p MI when \p MI is at the top of its block.
bool isBlockPrologue(const MachineInstr &MI, Register Reg);

/// Return the rule that the flags of \p MI break, or null.
const char *verifyPositionFlags(const MachineInstr &MI);

} // namespace AMDGPU
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_SIPOSITIONFLAGS_H
