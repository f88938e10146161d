//===- SIMaskMerger.h - Assign to a lane mask -------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A merge gives the active lanes a new bit, and keeps the bits of all others:
///
///   mask = (previous & ~exec) | (value & exec)
///
/// Both selectors build their merges here, in the shortest form that what they
/// know of the inputs allows.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_SIMASKMERGER_H
#define LLVM_LIB_TARGET_AMDGPU_SIMASKMERGER_H

#include "Divergence/Exec/SIExecEmitter.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"

namespace llvm::AMDGPU {

class MaskMerger {
public:
  struct Input {
    Register Reg;
    /// The bit of all lanes, if it is known. An undefined mask may pass as
    /// false.
    std::optional<bool> Constant = std::nullopt;
    /// No inactive lane has its bit set.
    bool IsConfined = false;
  };

  /// New registers get \p Attrs.
  MaskMerger(MachineBasicBlock &MBB, MachineBasicBlock::iterator Before,
             const DebugLoc &DL, MachineRegisterInfo::VRegAttrs Attrs,
             bool MarkSCCDead = false);

  /// The active lanes of \p Dst get their bit from \p Value.
  void replace(Register Dst, const Input &Previous, const Input &Value);

  /// They get their previous bit, combined with that from \p Value.
  void orIn(Register Dst, Register Previous, const Input &Value);
  void xorIn(Register Dst, Register Previous, const Input &Value);
  void andIn(Register Dst, Register Previous, const Input &Value);

private:
  MachineInstrBuilder build(unsigned Opcode, Register Dst);
  Register combine(unsigned Opcode, Register A, Register B, Register Dst = {});
  Register getActiveBits(const Input &Value);

  MachineBasicBlock &MBB;
  MachineBasicBlock::iterator Before;
  DebugLoc DL;
  const MachineRegisterInfo::VRegAttrs Attrs;
  const bool MarkSCCDead;
  const LaneMaskOps Ops;
};

} // namespace llvm::AMDGPU

#endif // LLVM_LIB_TARGET_AMDGPU_SIMASKMERGER_H
