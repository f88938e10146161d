//===- SIExecEmitter.h - Every write of exec --------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// All code that changes which lanes run is built here. A pass says what is to
/// happen to the lanes. The emitter knows the instruction for each wave size,
/// and the flag that keeps later code on the right side of the write.
///
///   if (c) {      saveForJoin, enterIf      saved = exec; exec = saved & c
///   } else {      wakeForElse, enterElse    exec |= saved; exec ^= then
///   }             rejoin                    exec |= then
///
/// Peepholes may later fuse these writes, but they add none.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_SIEXECEMITTER_H
#define LLVM_LIB_TARGET_AMDGPU_SIEXECEMITTER_H

#include "llvm/CodeGen/MachineInstrBuilder.h"

namespace llvm {

class SIInstrInfo;

namespace AMDGPU {

/// The registers and opcodes for lane masks of a function's wave size.
struct LaneMaskOps {
  explicit LaneMaskOps(const MachineFunction &MF);

  Register Exec, VCC;
  unsigned Mov, Not, CSelect, And, AndN2, Nand, Or, OrN2, Nor, Xor;

  bool isBinary(unsigned Opcode) const {
    return is_contained({And, AndN2, Nand, Or, OrN2, Nor, Xor}, Opcode);
  }
};

class ExecEmitter {
public:
  /// A register or a constant.
  struct Mask : MachineOperand {
    Mask(const MachineOperand &MO) : MachineOperand(MO) {}
    Mask(Register Reg, bool IsLastUse = false)
        : MachineOperand(
              CreateReg(Reg, /*isDef=*/false, /*isImp=*/false, IsLastUse)) {}
  };
  static Mask noLanes() { return MachineOperand::CreateImm(0); }
  static Mask allLanes() { return MachineOperand::CreateImm(-1); }

  ExecEmitter(MachineBasicBlock &MBB, MachineBasicBlock::iterator Before,
              const DebugLoc &DL = {});
  explicit ExecEmitter(MachineInstr &Before)
      : ExecEmitter(*Before.getParent(), Before, Before.getDebugLoc()) {}

  /// \name Ifs and loops
  /// What disables lanes is a terminator, and what enables them an initiator.
  /// @{
  /// No per-lane work is scheduled below this copy, so it can be fused.
  MachineInstr &saveForJoin(Register Saved);
  MachineInstr &enterIf(const Mask &Lanes);
  /// \p Then gets the lanes that ran the first side.
  MachineInstr &wakeForElse(Register Then, const Mask &Waiting);
  MachineInstr &enterElse(Register Then);
  MachineInstr &leaveLoop(const Mask &Leaving);
  /// \p IsConfined says that \p Staying has no lane outside the loop.
  MachineInstr &stayInLoop(Register Staying, bool IsConfined);
  /// It has no flag until the caller has moved it to an end of its block.
  MachineInstr &rejoin(const Mask &Waiting);
  /// @}

  /// \name Waterfall loops
  /// @{
  /// \p Pending gets the lanes that have not had their turn before this one.
  MachineInstr &takeTurn(Register Pending, Register Lanes);
  MachineInstr &endTurn(Register Pending);
  MachineInstr &leaveWaterfall(Register Saved);
  /// @}

  /// \name Kills
  /// @{
  /// SCC then says whether a lane is left.
  MachineInstr &keepOnly(const Mask &Lanes);
  MachineInstr &drop(const Mask &Lanes);
  /// @}

  /// \name Modes, calls and the start of a program
  /// @{
  MachineInstr &set(const Mask &Lanes);
  MachineInstr &saveAndKeepOnly(Register Saved, const Mask &Lanes);
  MachineInstr &enterWholeQuads();
  /// Unlike set, this leaves a copy that the allocator may remove.
  MachineInstr &restoreMode(Register Saved);
  MachineInstr &enterStrictMode(Register Saved, bool IsWholeWave);
  MachineInstr &leaveStrictMode(Register Saved, bool IsWholeWave);
  MachineInstr &saveAndEnableAll(Register Saved);
  MachineInstr &saveAndInvert(Register Saved);
  MachineInstr &invert();
  /// Enable the first \p Count lanes. Return the three instructions.
  std::array<MachineInstr *, 3> enableFirst(Register Count);
  /// @}

private:
  MachineInstrBuilder build(unsigned Opcode, Register Dst);
  MachineInstr &combine(unsigned Opcode, const Mask &Lanes);
  MachineInstr &endBlockWith(MachineInstr &Write);
  unsigned bySize(unsigned Wave32, unsigned Wave64) const;

  MachineBasicBlock &MBB;
  MachineBasicBlock::iterator Before;
  DebugLoc DL;
  const SIInstrInfo &TII;
  const LaneMaskOps Ops;
};

} // namespace AMDGPU
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_SIEXECEMITTER_H
