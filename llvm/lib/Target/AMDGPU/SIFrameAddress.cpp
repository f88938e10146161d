//===- SIFrameAddress.cpp - Frame addresses in SGPRs ----------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "SIFrameAddress.h"
#include "GCNSubtarget.h"
#include "MCTargetDesc/AMDGPUMCTargetDesc.h"

using namespace llvm;

FrameAddressBuilder::FrameAddressBuilder(MachineBasicBlock &MBB,
                                         MachineBasicBlock::iterator Before,
                                         const DebugLoc &DL, bool KeepSCC)
    : MBB(MBB), Before(Before), DL(DL),
      ST(MBB.getParent()->getSubtarget<GCNSubtarget>()), KeepSCC(KeepSCC) {}

void FrameAddressBuilder::build(unsigned Opcode, Register Dst, Register Src,
                                int64_t Imm) {
  BuildMI(MBB, Before, DL, ST.getInstrInfo()->get(Opcode), Dst)
      .addReg(Src)
      .addImm(Imm);
}

void FrameAddressBuilder::takeSCCFrom(Register Address, bool IsOdd) {
  const SIInstrInfo &TII = *ST.getInstrInfo();
  BuildMI(MBB, Before, DL, TII.get(AMDGPU::S_BITCMP1_B32))
      .addReg(Address)
      .addImm(0);
  BuildMI(MBB, Before, DL,
          TII.get(IsOdd ? AMDGPU::S_BITSET1_B32 : AMDGPU::S_BITSET0_B32),
          Address)
      .addImm(0)
      .addReg(Address);
}

void FrameAddressBuilder::add(Register Address, Register FrameReg,
                              int64_t Offset) {
  if (!KeepSCC)
    return build(AMDGPU::S_ADD_I32, Address, FrameReg, Offset);
  build(AMDGPU::S_ADDC_U32, Address, FrameReg, Offset & ~1);
  takeSCCFrom(Address, Offset & 1);
}

void FrameAddressBuilder::unscaleAndAdd(Register Address, Register FrameReg,
                                        int64_t Offset) {
  if (!KeepSCC) {
    build(AMDGPU::S_LSHR_B32, Address, FrameReg, ST.getWavefrontSizeLog2());
    return add(Address, Address, Offset);
  }
  // SCC carries into the lowest bit that the shift keeps.
  build(AMDGPU::S_ADDC_U32, Address, FrameReg, ST.getWavefrontSize() - 1);
  build(AMDGPU::S_LSHR_B32, Address, Address, ST.getWavefrontSizeLog2());
  build(AMDGPU::S_ADD_I32, Address, Address, Offset & ~1);
  takeSCCFrom(Address, Offset & 1);
}

void FrameAddressBuilder::subtract(Register FrameReg, int64_t Offset) {
  build(KeepSCC ? AMDGPU::S_ADDC_U32 : AMDGPU::S_ADD_I32, FrameReg, FrameReg,
        -Offset);
  if (KeepSCC)
    takeSCCFrom(FrameReg, /*IsOdd=*/false);
}

void FrameAddressBuilder::subtractAndScale(Register FrameReg, int64_t Offset) {
  subtract(FrameReg, Offset);
  // Unlike a shift, this leaves SCC alone.
  build(AMDGPU::S_MUL_I32, FrameReg, FrameReg, ST.getWavefrontSize());
}

void AMDGPU::replaceFrameIndexWithoutSGPR(MachineOperand &Index,
                                          Register FrameReg, int64_t Offset,
                                          bool IsSCCLiveIn, bool IsSCCLiveOut) {
  MachineInstr &MI = *Index.getParent();
  MachineBasicBlock &MBB = *MI.getParent();
  const TargetRegisterInfo *TRI = MI.getMF()->getSubtarget().getRegisterInfo();

  // The result of the instruction is free until it is written.
  Register Address = FrameReg;
  for (const MachineOperand &Def : MI.defs())
    if (AMDGPU::SGPR_32RegClass.contains(Def.getReg()) &&
        !MI.readsRegister(Def.getReg(), TRI))
      Address = Def.getReg();

  FrameAddressBuilder(MBB, MI, MI.getDebugLoc(), IsSCCLiveIn)
      .unscaleAndAdd(Address, FrameReg, Offset);
  if (Address == FrameReg) {
    assert(!MI.readsRegister(FrameReg, TRI) && !MI.isTerminator() &&
           "cannot borrow the frame register");
    FrameAddressBuilder(MBB, std::next(MI.getIterator()), MI.getDebugLoc(),
                        IsSCCLiveOut)
        .subtractAndScale(FrameReg, Offset);
  }
  Index.ChangeToRegister(Address, /*isDef=*/false, /*isImp=*/false,
                         /*isKill=*/Address != FrameReg);
}
