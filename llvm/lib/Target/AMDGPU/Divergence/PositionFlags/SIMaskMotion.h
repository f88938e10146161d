//===- SIMaskMotion.h - Move mask copies out of the way ---------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
/// \file
/// PHI elimination copies saved exec masks right next to the control flow
/// pseudos. When a pseudo becomes an exec write, these copies must not pin it
/// to the middle of the block, nor stay among the terminators. The functions
/// here move them up, and keep liveness current.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_SIMASKMOTION_H
#define LLVM_LIB_TARGET_AMDGPU_SIMASKMOTION_H

#include "llvm/CodeGen/MachineBasicBlock.h"

namespace llvm {

class LiveIntervals;
class LiveVariables;

class SIMaskMotion {
  LiveIntervals *LIS;
  LiveVariables *LV;

  void moveUp(MachineInstr &MI, MachineBasicBlock::iterator Pos) const;

public:
  /// Either analysis may be null.
  SIMaskMotion(LiveIntervals *LIS, LiveVariables *LV) : LIS(LIS), LV(LV) {}

  /// Move \p Restore up to \p Top, along with the scalar copies that produce
  /// its operand \p Mask. Returns false, and moves nothing, if anything else in
  /// between produces it.
  bool hoistRestore(MachineInstr &Restore, Register Mask,
                    MachineBasicBlock::iterator Top) const;

  /// Turn the terminators of \p MBB that copy a virtual register after the exec
  /// write into plain copies above it, where there is room to spill them.
  void hoistTerminatorCopies(MachineBasicBlock &MBB) const;
};

} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_SIMASKMOTION_H
