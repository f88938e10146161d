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
/// helper lanes, and the allocator may do that anywhere. So for as long as they
/// are needed, the wave stays in whole-quad mode. An instruction that needs
/// exact mode carries both masks as operands, and gets its two exec writes only
/// after register allocation, when nothing can come between them any more:
///
///   %wqm = COPY $exec                    s_and_saveexec_b64 s[2:3], live
///   %exact = S_AND_B64 $exec, %live  =>  buffer_store_dword ...
///   BUFFER_STORE ..., %exact, %wqm       s_mov_b64 exec, s[2:3]
///
/// The same holds for the last sample, which needs helpers for its inputs
/// alone. The switch to exact mode moves above it only after allocation.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_SIEXACTMODE_H
#define LLVM_LIB_TARGET_AMDGPU_SIEXACTMODE_H

#include "llvm/CodeGen/Register.h"

namespace llvm {

class MachineInstr;
class PassRegistry;

void initializeSILowerExactModePass(PassRegistry &);
extern char &SILowerExactModeID;

namespace AMDGPU {

/// Have \p MI run under the mask \p Exact, and exec be \p WQM after it.
void setExactMasks(MachineInstr &MI, Register Exact, Register WQM);

/// \p MI is a sample whose result no helper lane needs, or the last switch to
/// exact mode. After allocation, the switch may move above the sample.
void allowSwapWithExactMode(MachineInstr &MI);

} // namespace AMDGPU
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_SIEXACTMODE_H
