//===- SIInsertALUWaits.h - Wait for a write of an SGPR ---------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// On GFX11 and GFX12, a vector instruction that reads an SGPR *marks* it. A
/// later write of a marked SGPR may not be seen by the next reader, unless a
/// wait comes between:
///
///   v_xor_b32    v0, s1, v0    ; marks s1
///   s_add_co_i32 s1, s1, s0    ; is pending
///   s_wait_alu   sa_sdst(0)
///   s_cmp_lt_u32 s1, 100
///
/// On GFX12 any read marks its aligned pair for good (RDNA4 ISA, 5.7). On
/// GFX11, in wave64, only the read of a lane mask marks, until the next write
/// of each half. Nothing is pending at a call or return, and all is marked
/// beyond one.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_SIINSERTALUWAITS_H
#define LLVM_LIB_TARGET_AMDGPU_SIINSERTALUWAITS_H

#include "llvm/CodeGen/MachineBasicBlock.h"

namespace llvm {

class PassRegistry;

void initializeSIInsertALUWaitsPass(PassRegistry &);
extern char &SIInsertALUWaitsID;

namespace AMDGPU {

/// For code that is built after this pass: wait ahead of \p Before for all
/// earlier writes of SGPRs, if the chip needs that.
void waitForSGPRWrites(MachineBasicBlock &MBB,
                       MachineBasicBlock::iterator Before, bool ByVALU);

} // namespace AMDGPU
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_SIINSERTALUWAITS_H
