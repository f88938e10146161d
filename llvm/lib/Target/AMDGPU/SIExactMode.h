//===- SIExactMode.h - Exact mode for one instruction -----------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A VGPR that is copied or spilled in exact mode loses what it held for the
/// helper lanes. So where they are needed again, and the allocator may have to
/// do that, the wave stays in whole-quad mode. An instruction that needs exact
/// mode carries both masks as operands, and gets its two exec writes only after
/// register allocation, when nothing can come between them any more.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_SIEXACTMODE_H
#define LLVM_LIB_TARGET_AMDGPU_SIEXACTMODE_H

#include "llvm/CodeGen/Register.h"

namespace llvm {

class LiveIntervals;
class MachineFunction;
class MachineInstr;
class PassRegistry;

void initializeSILowerExactModePass(PassRegistry &);
extern char &SILowerExactModeID;

namespace AMDGPU {

/// Return false if \p MF has so many VGPRs to spare that each value can keep
/// one.
bool mayMoveVGPRs(const MachineFunction &MF, const LiveIntervals &LIS);

/// Have \p MI run under the mask \p Exact, and exec be \p WQM after it.
void setExactMasks(MachineInstr &MI, Register Exact, Register WQM);

} // namespace AMDGPU
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_SIEXACTMODE_H
