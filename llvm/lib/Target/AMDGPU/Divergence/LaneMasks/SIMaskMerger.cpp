//===- SIMaskMerger.cpp - Assign to a lane mask ---------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "SIMaskMerger.h"
#include "llvm/CodeGen/TargetInstrInfo.h"
#include "llvm/CodeGen/TargetSubtargetInfo.h"

using namespace llvm;
using namespace llvm::AMDGPU;

MaskMerger::MaskMerger(MachineBasicBlock &MBB,
                       MachineBasicBlock::iterator Before, const DebugLoc &DL,
                       MachineRegisterInfo::VRegAttrs Attrs, bool MarkSCCDead)
    : MBB(MBB), Before(Before), DL(DL), Attrs(Attrs), MarkSCCDead(MarkSCCDead),
      Ops(*MBB.getParent()) {}

MachineInstrBuilder MaskMerger::build(unsigned Opcode, Register Dst) {
  const TargetInstrInfo &TII = *MBB.getParent()->getSubtarget().getInstrInfo();
  return BuildMI(MBB, Before, DL, TII.get(Opcode), Dst);
}

Register MaskMerger::combine(unsigned Opcode, Register A, Register B,
                             Register Dst) {
  assert(Ops.isBinary(Opcode) && "not an operation on lane masks");
  if (!Dst)
    Dst = MBB.getParent()->getRegInfo().createVirtualRegister(Attrs);
  build(Opcode, Dst).addReg(A).addReg(B)->getOperand(3).setIsDead(MarkSCCDead);
  return Dst;
}

Register MaskMerger::getActiveBits(const Input &Value) {
  if (Value.Constant == true)
    return Ops.Exec;
  return Value.IsConfined ? Value.Reg : combine(Ops.And, Value.Reg, Ops.Exec);
}

void MaskMerger::replace(Register Dst, const Input &Previous,
                         const Input &Value) {
  if (Previous.Constant && Previous.Constant == Value.Constant) {
    // Not a copy: either may be undefined.
    build(Ops.Mov, Dst).addImm(*Value.Constant ? -1 : 0);
  } else if (Previous.Constant == false) {
    Register Active = getActiveBits(Value);
    build(TargetOpcode::COPY, Dst).addReg(Active);
  } else if (Previous.Constant && Value.Constant) {
    build(Ops.Xor, Dst).addReg(Ops.Exec).addImm(-1);
  } else if (Previous.Constant) {
    combine(Ops.OrN2, Value.Reg, Ops.Exec, Dst);
  } else if (Value.Constant) {
    combine(*Value.Constant ? Ops.Or : Ops.AndN2, Previous.Reg, Ops.Exec, Dst);
  } else {
    orIn(Dst, combine(Ops.AndN2, Previous.Reg, Ops.Exec), Value);
  }
}

void MaskMerger::orIn(Register Dst, Register Previous, const Input &Value) {
  combine(Ops.Or, Previous, getActiveBits(Value), Dst);
}

void MaskMerger::xorIn(Register Dst, Register Previous, const Input &Value) {
  combine(Ops.Xor, Previous, getActiveBits(Value), Dst);
}

void MaskMerger::andIn(Register Dst, Register Previous, const Input &Value) {
  combine(Ops.AndN2, Previous, combine(Ops.AndN2, Ops.Exec, Value.Reg), Dst);
}
