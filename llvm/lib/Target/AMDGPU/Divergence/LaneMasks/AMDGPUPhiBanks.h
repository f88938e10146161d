//===- AMDGPUPhiBanks.h - Banks of phis at divergent joins ------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
/// \file
/// Register banks follow the operands of an instruction, which is not enough
/// for a phi: lanes that arrive by different edges, or leave a loop in
/// different rounds, see different values even if each operand is scalar. Such
/// a phi lives in a VGPR. The saved exec masks are the exception, as they
/// belong to the wave.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_AMDGPUPHIBANKS_H
#define LLVM_LIB_TARGET_AMDGPU_AMDGPUPHIBANKS_H

#include "llvm/CodeGen/MachineCycleAnalysis.h"

namespace llvm::AMDGPU {

/// Return true if control flow alone can give the lanes of \p Phi different
/// values.
bool isDivergentByControl(const MachineInstr &Phi, const MachineCycleInfo &CI);

/// Before bank selection: set the banks that operands do not tell.
void assignPhiBanks(MachineFunction &MF, const MachineCycleInfo &CI);

/// After bank selection: copy each scalar that leaves a divergent cycle for a
/// vector phi to a VGPR while it is still inside.
void copyScalarsLeavingCycles(MachineFunction &MF, const MachineCycleInfo &CI);

/// After bank selection: make a select of each extension that a boolean phi in
/// a VGPR put on an input which only later turned out to be a lane mask.
void selectWidenedLaneMasks(MachineFunction &MF);

} // namespace llvm::AMDGPU

#endif // LLVM_LIB_TARGET_AMDGPU_AMDGPUPHIBANKS_H
