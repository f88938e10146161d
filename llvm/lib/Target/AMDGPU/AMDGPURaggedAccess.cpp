//===- AMDGPURaggedAccess.cpp - Accesses that end inside a dword ----------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "AMDGPURaggedAccess.h"
#include "llvm/CodeGen/GlobalISel/GenericMachineInstrs.h"
#include "llvm/CodeGen/GlobalISel/MachineIRBuilder.h"

using namespace llvm;

bool AMDGPU::isRaggedAccess(LLT Type, LLT MemoryType) {
  unsigned Bits = MemoryType.getSizeInBits();
  return Type.isScalar() && Bits > 32 && Bits % 32;
}

void AMDGPU::splitRaggedAccess(GLoadStore &Access, MachineIRBuilder &B) {
  const LLT S32 = LLT::scalar(32);
  MachineMemOperand &MMO = Access.getMMO();
  const unsigned Bits = MMO.getMemoryType().getSizeInBits();
  const unsigned NumDwords = Bits / 32;
  const LLT BodyTy = LLT::scalarOrVector(ElementCount::getFixed(NumDwords), 32);
  const LLT WholeTy = LLT::scalar(PowerOf2Ceil(Bits));

  MachineFunction &MF = B.getMF();
  MachineMemOperand &BodyMMO = *MF.getMachineMemOperand(&MMO, 0, BodyTy);
  MachineMemOperand &TailMMO =
      *MF.getMachineMemOperand(&MMO, NumDwords * 4, LLT::scalar(Bits % 32));
  Register Pointer = Access.getPointerReg(), TailPointer;
  B.materializePtrAdd(TailPointer, Pointer,
                      LLT::scalar(B.getMRI()->getType(Pointer).getSizeInBits()),
                      NumDwords * 4);

  SmallVector<Register, 8> Dwords;
  auto Split = [&](Register Reg) {
    if (B.getMRI()->getType(Reg) == S32)
      return Dwords.push_back(Reg);
    for (const MachineOperand &Def : B.buildUnmerge(S32, Reg)->defs())
      Dwords.push_back(Def.getReg());
  };
  Register Value = Access.getReg(0);
  if (isa<GStore>(Access)) {
    Split(B.buildAnyExtOrTrunc(WholeTy, Value).getReg(0));
    Register Body = Dwords.front();
    if (BodyTy.isVector())
      Body = B.buildBuildVector(BodyTy, ArrayRef(Dwords).take_front(NumDwords))
                 .getReg(0);
    B.buildStore(Body, Pointer, BodyMMO);
    B.buildStore(Dwords[NumDwords], TailPointer, TailMMO);
  } else {
    Split(B.buildLoad(BodyTy, Pointer, BodyMMO).getReg(0));
    Register Tail =
        B.buildLoadInstr(Access.getOpcode(), S32, TailPointer, TailMMO)
            .getReg(0);
    Dwords.push_back(Tail);
    bool IsSigned = isa<GSExtLoad>(Access);
    if (unsigned Size = WholeTy.getSizeInBits() / 32; Dwords.size() < Size)
      Dwords.resize(Size,
                    (IsSigned ? B.buildAShr(S32, Tail, B.buildConstant(S32, 31))
                              : B.buildConstant(S32, 0))
                        .getReg(0));
    B.buildExtOrTrunc(IsSigned ? TargetOpcode::G_SEXT : TargetOpcode::G_ZEXT,
                      Value, B.buildMergeLikeInstr(WholeTy, Dwords));
  }
  Access.eraseFromParent();
}
