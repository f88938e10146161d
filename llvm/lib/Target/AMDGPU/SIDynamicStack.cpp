//===- SIDynamicStack.cpp - Allocas at run time ---------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "SIDynamicStack.h"
#include "AMDGPURegisterBankInfo.h"
#include "GCNSubtarget.h"
#include "SIMachineFunctionInfo.h"
#include "llvm/CodeGen/GlobalISel/MachineIRBuilder.h"
#include "llvm/CodeGen/SelectionDAG.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;

Register AMDGPU::getStackPointer(const MachineFunction &MF) {
  const auto &Info = *MF.getInfo<SIMachineFunctionInfo>();
  // SelectionDAG makes better code of s32, and takes it for reserved.
  bool IsS32 = !MF.getRegInfo().isLiveIn(AMDGPU::SGPR32) &&
               !MF.getTarget().Options.EnableGlobalISel;
  return Info.isEntryFunction() && !IsS32 ? Info.getStackPtrOffsetReg()
                                          : Register(AMDGPU::SGPR32);
}

unsigned AMDGPU::getStackPointerShift(const GCNSubtarget &ST) {
  return ST.enableFlatScratch() ? 0 : ST.getWavefrontSizeLog2();
}

namespace {

struct StackLayout {
  Register SP;
  unsigned Shift;
  /// The low bits of the stack pointer that may have to be cleared.
  uint32_t Slack = 0;

  StackLayout(const MachineFunction &MF, uint64_t Alignment)
      : SP(MF.getInfo<SIMachineFunctionInfo>()->getStackPtrOffsetReg()),
        Shift(AMDGPU::getStackPointerShift(MF.getSubtarget<GCNSubtarget>())) {
    if (Alignment >
        MF.getSubtarget().getFrameLowering()->getStackAlign().value())
      Slack = (Alignment << Shift) - 1;
  }
};

} // namespace

SDValue AMDGPU::lowerDynamicAlloca(SDValue Alloca, SelectionDAG &DAG) {
  const StackLayout Stack(DAG.getMachineFunction(),
                          Alloca.getConstantOperandVal(2));
  const SDLoc DL(Alloca);
  auto Apply = [&](unsigned Opcode, SDValue V, uint32_t Imm) {
    return DAG.getNode(Opcode, DL, MVT::i32, V,
                       DAG.getConstant(Imm, DL, MVT::i32));
  };
  auto GetImm = [&](unsigned Imm) {
    return DAG.getTargetConstant(Imm, DL, MVT::i32);
  };

  SDValue Size = Alloca.getOperand(1);
  if (Size->isDivergent())
    Size = DAG.getNode(ISD::INTRINSIC_WO_CHAIN, DL, MVT::i32,
                       GetImm(Intrinsic::amdgcn_wave_reduce_umax), Size,
                       GetImm(0));
  // Even a uniform size may be in a VGPR.
  if (!isa<ConstantSDNode>(Size))
    Size = DAG.getNode(ISD::INTRINSIC_WO_CHAIN, DL, MVT::i32,
                       GetImm(Intrinsic::amdgcn_readfirstlane), Size);

  // The stack pointer must not change while the arguments of a call are stored.
  SDValue Chain = DAG.getCALLSEQ_START(Alloca.getOperand(0), 0, 0, DL);
  SDValue Old = DAG.getCopyFromReg(Chain, DL, Stack.SP, MVT::i32);
  SDValue Base =
      Apply(ISD::AND, Apply(ISD::ADD, Old, Stack.Slack), ~Stack.Slack);
  SDValue New = DAG.getNode(ISD::ADD, DL, MVT::i32, Base,
                            Apply(ISD::SHL, Size, Stack.Shift));
  Chain = DAG.getCopyToReg(Old.getValue(1), DL, Stack.SP, New);
  Chain = DAG.getCALLSEQ_END(Chain, 0, 0, SDValue(), DL);
  return DAG.getMergeValues({Apply(ISD::SRL, Base, Stack.Shift), Chain}, DL);
}

void AMDGPU::lowerDynamicAlloca(MachineInstr &Alloca, MachineIRBuilder &B) {
  const StackLayout Stack(B.getMF(), Alloca.getOperand(2).getImm());
  const LLT S32 = LLT::scalar(32);
  auto Apply = [&](unsigned Opcode, Register V, uint32_t Imm, bool IsNeeded) {
    return IsNeeded
               ? B.buildInstr(Opcode, {S32}, {V, B.buildConstant(S32, Imm)})
                     .getReg(0)
               : V;
  };

  auto [Result, Size] = Alloca.getFirst2Regs();
  const GCNSubtarget &ST = B.getMF().getSubtarget<GCNSubtarget>();
  if (ST.getRegBankInfo()
          ->getRegBank(Size, *B.getMRI(), *ST.getRegisterInfo())
          ->getID() != AMDGPU::SGPRRegBankID)
    Size = B.buildIntrinsic(Intrinsic::amdgcn_wave_reduce_umax, {S32})
               .addUse(Size)
               .addImm(0)
               .getReg(0);

  Register Base = B.buildCopy(S32, Stack.SP).getReg(0);
  Base = Apply(AMDGPU::G_ADD, Base, Stack.Slack, Stack.Slack);
  Base = Apply(AMDGPU::G_AND, Base, ~Stack.Slack, Stack.Slack);
  Size = Apply(AMDGPU::G_SHL, Size, Stack.Shift, Stack.Shift);
  B.buildCopy(Stack.SP, B.buildAdd(S32, Base, Size));
  B.buildIntToPtr(Result,
                  Apply(AMDGPU::G_LSHR, Base, Stack.Shift, Stack.Shift));
  Alloca.eraseFromParent();
}
