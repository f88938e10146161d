//===- SISpillLanes.h - VGPR lanes for spilled SGPRs ------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A VGPR that holds spilled SGPRs is written whatever exec is. The allocator's
/// liveness follows one lane, and calls a register free that an inactive lane
/// still needs. So such a VGPR is reserved for the whole function before
/// per-lane values are allocated. It is never copied or spilled, and shares
/// neither a register nor a stack slot with them.
///
/// SGPRs that find no lane go to memory, through a VGPR that is saved and
/// restored in each lane that they use.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_SISPILLLANES_H
#define LLVM_LIB_TARGET_AMDGPU_SISPILLLANES_H

#include "llvm/CodeGen/MachineFunction.h"

namespace llvm::AMDGPU {

/// Give lanes to as many SGPR spill slots of \p MF as its VGPR budget can
/// spare, starting with \p CalleeSavedSlots.
void assignSpillLanes(MachineFunction &MF, ArrayRef<int> CalleeSavedSlots);

} // namespace llvm::AMDGPU

#endif // LLVM_LIB_TARGET_AMDGPU_SISPILLLANES_H
