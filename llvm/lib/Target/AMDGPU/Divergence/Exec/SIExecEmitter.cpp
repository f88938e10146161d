//===- SIExecEmitter.cpp - Every write of exec ----------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "SIExecEmitter.h"
#include "Divergence/PositionFlags/SIPositionFlags.h"
#include "GCNSubtarget.h"
#include "MCTargetDesc/AMDGPUMCTargetDesc.h"

using namespace llvm;
using namespace llvm::AMDGPU;

LaneMaskOps::LaneMaskOps(const MachineFunction &MF) {
  bool Wave32 = MF.getSubtarget<GCNSubtarget>().isWave32();
  Exec = Wave32 ? AMDGPU::EXEC_LO : AMDGPU::EXEC;
  VCC = Wave32 ? AMDGPU::VCC_LO : AMDGPU::VCC;
  Mov = Wave32 ? AMDGPU::S_MOV_B32 : AMDGPU::S_MOV_B64;
  Not = Wave32 ? AMDGPU::S_NOT_B32 : AMDGPU::S_NOT_B64;
  CSelect = Wave32 ? AMDGPU::S_CSELECT_B32 : AMDGPU::S_CSELECT_B64;
  And = Wave32 ? AMDGPU::S_AND_B32 : AMDGPU::S_AND_B64;
  AndN2 = Wave32 ? AMDGPU::S_ANDN2_B32 : AMDGPU::S_ANDN2_B64;
  Nand = Wave32 ? AMDGPU::S_NAND_B32 : AMDGPU::S_NAND_B64;
  Or = Wave32 ? AMDGPU::S_OR_B32 : AMDGPU::S_OR_B64;
  OrN2 = Wave32 ? AMDGPU::S_ORN2_B32 : AMDGPU::S_ORN2_B64;
  Nor = Wave32 ? AMDGPU::S_NOR_B32 : AMDGPU::S_NOR_B64;
  Xor = Wave32 ? AMDGPU::S_XOR_B32 : AMDGPU::S_XOR_B64;
}

ExecEmitter::ExecEmitter(MachineBasicBlock &MBB,
                         MachineBasicBlock::iterator Before, const DebugLoc &DL)
    : MBB(MBB), Before(Before), DL(DL),
      TII(*MBB.getParent()->getSubtarget<GCNSubtarget>().getInstrInfo()),
      Ops(*MBB.getParent()) {}

unsigned ExecEmitter::bySize(unsigned Wave32, unsigned Wave64) const {
  return TII.isWave32() ? Wave32 : Wave64;
}

MachineInstrBuilder ExecEmitter::build(unsigned Opcode, Register Dst) {
  return BuildMI(MBB, Before, DL, TII.get(Opcode), Dst);
}

MachineInstr &ExecEmitter::combine(unsigned Opcode, const Mask &Lanes) {
  return *build(Opcode, Ops.Exec).addReg(Ops.Exec).add(Lanes);
}

MachineInstr &ExecEmitter::endBlockWith(MachineInstr &Write) {
  assert((Before == MBB.end() || Before->isTerminator()) &&
         "per-lane work would run under the mask of a successor");
  Write.setFlag(MachineInstr::Terminator);
  return Write;
}

MachineInstr &ExecEmitter::saveForJoin(Register Saved) {
  return *build(COPY, Saved)
              .addReg(Ops.Exec)
              .addReg(Ops.Exec, RegState::ImplicitDefine);
}

MachineInstr &ExecEmitter::enterIf(const Mask &Lanes) {
  return endBlockWith(set(Lanes));
}

MachineInstr &ExecEmitter::wakeForElse(Register Then, const Mask &Waiting) {
  MachineInstr &Write =
      *build(bySize(S_OR_SAVEEXEC_B32, S_OR_SAVEEXEC_B64), Then).add(Waiting);
  markInitiators(Write);
  return Write;
}

MachineInstr &ExecEmitter::enterElse(Register Then) {
  return endBlockWith(combine(Ops.Xor, Then));
}

MachineInstr &ExecEmitter::leaveLoop(const Mask &Leaving) {
  return endBlockWith(drop(Leaving));
}

MachineInstr &ExecEmitter::stayInLoop(Register Staying, bool IsConfined) {
  return endBlockWith(IsConfined ? set(Staying) : keepOnly(Staying));
}

MachineInstr &ExecEmitter::rejoin(const Mask &Waiting) {
  return combine(Ops.Or, Waiting);
}

MachineInstr &ExecEmitter::takeTurn(Register Pending, Register Lanes) {
  MBB.getParent()->getRegInfo().setSimpleHint(Pending, Lanes);
  return saveAndKeepOnly(Pending, {Lanes, /*IsLastUse=*/true});
}

MachineInstr &ExecEmitter::endTurn(Register Pending) {
  return endBlockWith(combine(Ops.Xor, Pending));
}

MachineInstr &ExecEmitter::leaveWaterfall(Register Saved) {
  MachineInstr &Write = set(Saved);
  markInitiators(Write);
  return Write;
}

MachineInstr &ExecEmitter::keepOnly(const Mask &Lanes) {
  return combine(Ops.And, Lanes);
}

MachineInstr &ExecEmitter::drop(const Mask &Lanes) {
  return combine(Ops.AndN2, Lanes);
}

MachineInstr &ExecEmitter::set(const Mask &Lanes) {
  return *build(Ops.Mov, Ops.Exec).add(Lanes);
}

MachineInstr &ExecEmitter::saveAndKeepOnly(Register Saved, const Mask &Lanes) {
  return *build(bySize(S_AND_SAVEEXEC_B32, S_AND_SAVEEXEC_B64), Saved)
              .add(Lanes);
}

MachineInstr &ExecEmitter::enterWholeQuads() {
  return *build(bySize(S_WQM_B32, S_WQM_B64), Ops.Exec).addReg(Ops.Exec);
}

MachineInstr &ExecEmitter::restoreMode(Register Saved) {
  return *build(COPY, Ops.Exec).addReg(Saved);
}

MachineInstr &ExecEmitter::enterStrictMode(Register Saved, bool IsWholeWave) {
  return *build(IsWholeWave ? ENTER_STRICT_WWM : ENTER_STRICT_WQM, Saved)
              .add(allLanes());
}

MachineInstr &ExecEmitter::leaveStrictMode(Register Saved, bool IsWholeWave) {
  return *build(IsWholeWave ? EXIT_STRICT_WWM : EXIT_STRICT_WQM, Ops.Exec)
              .addReg(Saved);
}

MachineInstr &ExecEmitter::saveAndEnableAll(Register Saved) {
  return *build(bySize(S_OR_SAVEEXEC_B32, S_OR_SAVEEXEC_B64), Saved)
              .add(allLanes())
              .setOperandDead(3); // SCC
}

MachineInstr &ExecEmitter::saveAndInvert(Register Saved) {
  return *build(bySize(S_XOR_SAVEEXEC_B32, S_XOR_SAVEEXEC_B64), Saved)
              .add(allLanes())
              .setOperandDead(3); // SCC
}

MachineInstr &ExecEmitter::invert() {
  return *build(Ops.Not, Ops.Exec).addReg(Ops.Exec);
}

std::array<MachineInstr *, 3> ExecEmitter::enableFirst(Register Count) {
  // s_bfm cannot set all bits, so a full wave is a case of its own.
  MachineInstr *Some =
      build(bySize(S_BFM_B32, S_BFM_B64), Ops.Exec).addReg(Count).addImm(0);
  MachineInstr *IsFull = BuildMI(MBB, Before, DL, TII.get(S_CMP_EQ_U32))
                             .addReg(Count, RegState::Kill)
                             .addImm(bySize(32, 64));
  MachineInstr *All =
      build(bySize(S_CMOV_B32, S_CMOV_B64), Ops.Exec).add(allLanes());
  markInitiators(*All);
  return {Some, IsFull, All};
}
