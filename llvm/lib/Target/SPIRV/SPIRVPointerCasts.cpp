//===- SPIRVPointerCasts.cpp - Make pointer types agree -------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Results are settled first. An access chain or an extraction has the type that
// follows from its operand, and a cast to the guessed type comes after it:
//
//   %p = OpPtrAccessChain %ptr_float %ints %i
//     =>  %q = OpPtrAccessChain %ptr_int %ints %i
//         %p = OpBitcast %ptr_float %q
//
// Operands are then cast to what their user needs, which changes no result.
//
//===----------------------------------------------------------------------===//

#include "SPIRVPointerCasts.h"
#include "SPIRVGlobalRegistry.h"
#include "SPIRVSubtarget.h"
#include "llvm/CodeGen/GlobalISel/MachineIRBuilder.h"

using namespace llvm;
namespace CL = SPIRV::OpenCLExtInst;

namespace {
class Caster {
  MachineFunction &MF;
  MachineRegisterInfo &MRI;
  const SPIRVInstrInfo &TII;
  SPIRVGlobalRegistry &GR;

  MachineInstr *getSource(Register Reg) const;
  SPIRVType *getType(Register Reg) const;
  SPIRVType *getTypeOperand(const MachineInstr &MI, unsigned OpNo) const {
    return MRI.getVRegDef(MI.getOperand(OpNo).getReg());
  }
  SPIRVType *getMember(SPIRVType *Composite, uint64_t Index) const;
  SPIRVType *getPart(SPIRVType *Composite, const MachineInstr &MI,
                     unsigned FirstIndex) const;
  SPIRVType *getElement(SPIRVType *Type) const {
    return Type->getOpcode() == SPIRV::OpTypeVector ? getMember(Type, 0) : Type;
  }
  SPIRVType *pointTo(SPIRVType *Pointee, SPIRVType *Like, MachineInstr &Pos);
  Register createValue(SPIRVType *Type);

  void setResultType(MachineInstr &MI, SPIRVType *Type);
  void castOperand(MachineOperand &MO, SPIRVType *Type, MachineInstr &Pos);
  void castOperand(MachineInstr &MI, unsigned OpNo, SPIRVType *Type) {
    castOperand(MI.getOperand(OpNo), Type, MI);
  }
  void castExtInstPointer(MachineInstr &MI);

public:
  explicit Caster(MachineFunction &MF)
      : MF(MF), MRI(MF.getRegInfo()),
        TII(*MF.getSubtarget<SPIRVSubtarget>().getInstrInfo()),
        GR(*MF.getSubtarget<SPIRVSubtarget>().getSPIRVGlobalRegistry()) {}

  void settleResult(MachineInstr &MI);
  void castOperands(MachineInstr &MI);
  void recordOrRemove(MachineInstr &MI);
};
} // namespace

static bool isPointer(SPIRVType *Type) {
  return Type && Type->getOpcode() == SPIRV::OpTypePointer;
}

/// The instruction that computes \p Reg, past copies and other pseudos.
MachineInstr *Caster::getSource(Register Reg) const {
  MachineInstr *Def = MRI.getUniqueVRegDef(Reg);
  while (Def && Def->isPseudo() && Def->getNumOperands() > 1 &&
         Def->getOperand(1).isReg())
    Def = MRI.getUniqueVRegDef(Def->getOperand(1).getReg());
  return Def;
}

/// The type that the value in \p Reg is defined with. Null if it is no value.
SPIRVType *Caster::getType(Register Reg) const {
  const MachineInstr *Def = getSource(Reg);
  if (!Def || TII.isTypeDeclInstr(*Def) || Def->getNumOperands() < 2 ||
      !Def->getOperand(1).isReg())
    return nullptr;
  SPIRVType *Type = getTypeOperand(*Def, 1);
  return Type && TII.isTypeDeclInstr(*Type) ? Type : nullptr;
}

SPIRVType *Caster::getMember(SPIRVType *Composite, uint64_t Index) const {
  if (!Composite)
    return nullptr;
  switch (Composite->getOpcode()) {
  case SPIRV::OpTypeArray:
  case SPIRV::OpTypeVector:
    return getTypeOperand(*Composite, 1);
  case SPIRV::OpTypeStruct:
    if (Index < Composite->getNumOperands() - 1)
      return getTypeOperand(*Composite, 1 + Index);
    return nullptr;
  default:
    return nullptr;
  }
}

/// The part of \p Composite that the last operands of \p MI select.
SPIRVType *Caster::getPart(SPIRVType *Composite, const MachineInstr &MI,
                           unsigned FirstIndex) const {
  for (const MachineOperand &MO : drop_begin(MI.operands(), FirstIndex)) {
    // Only a structure cares for the value. Its indices are constants, and a
    // null one has no literal.
    uint64_t Index = 0;
    if (MO.isImm())
      Index = MO.getImm();
    else if (const MachineInstr *Def = getSource(MO.getReg());
             Def && Def->getOpcode() == SPIRV::OpConstantI)
      Index = Def->getOperand(2).getImm();
    Composite = getMember(Composite, Index);
  }
  return Composite;
}

/// A pointer to \p Pointee, in the storage class of the pointer \p Like.
SPIRVType *Caster::pointTo(SPIRVType *Pointee, SPIRVType *Like,
                           MachineInstr &Pos) {
  if (!Pointee || !isPointer(Like))
    return nullptr;
  if (getTypeOperand(*Like, 2) == Pointee)
    return Like;
  return GR.getOrCreateSPIRVPointerType(
      Pointee, Pos, TII,
      static_cast<SPIRV::StorageClass::StorageClass>(
          Like->getOperand(1).getImm()));
}

Register Caster::createValue(SPIRVType *Type) {
  Register Reg = MRI.createVirtualRegister(&SPIRV::IDRegClass);
  GR.assignSPIRVTypeToVReg(Type, Reg, MF);
  return Reg;
}

/// Gives \p MI a result of \p Type. Its users keep the type that they had.
void Caster::setResultType(MachineInstr &MI, SPIRVType *Type) {
  SPIRVType *Guess = getTypeOperand(MI, 1);
  if (Type == Guess || !isPointer(Type) || !isPointer(Guess))
    return;
  Register Result = MI.getOperand(0).getReg(), Inner = createValue(Type);
  MI.getOperand(0).setReg(Inner);
  MI.getOperand(1).setReg(GR.getSPIRVTypeID(Type));
  BuildMI(*MI.getParent(), std::next(MI.getIterator()), MI.getDebugLoc(),
          TII.get(SPIRV::OpBitcast), Result)
      .addUse(GR.getSPIRVTypeID(Guess))
      .addUse(Inner);
}

/// Makes \p MO a value of \p Type, with instructions ahead of \p Pos.
void Caster::castOperand(MachineOperand &MO, SPIRVType *Type,
                         MachineInstr &Pos) {
  SPIRVType *Actual = getType(MO.getReg());
  if (!Type || !Actual || Type == Actual)
    return;
  auto Build = [&](unsigned Opcode) {
    MO.setReg(createValue(Type));
    return BuildMI(*Pos.getParent(), Pos, Pos.getDebugLoc(), TII.get(Opcode),
                   MO.getReg())
        .addUse(GR.getSPIRVTypeID(Type));
  };
  Register Value = MO.getReg();
  const MachineInstr &Def = *getSource(Value);
  bool IsAggregate = GR.isAggregateType(Type) && GR.isAggregateType(Actual);
  if (Def.getOpcode() == SPIRV::OpConstantNull ||
      Def.getOpcode() == SPIRV::OpUndef) {
    Build(Def.getOpcode());
  } else if (isPointer(Type) && isPointer(Actual)) {
    Build(SPIRV::OpBitcast).addUse(Value);
  } else if (IsAggregate && Def.getOpcode() == SPIRV::OpConstantComposite) {
    // The pointers in a constant have been guessed one by one.
    MachineInstrBuilder Copy = Build(SPIRV::OpConstantComposite);
    for (const MachineOperand &Member : drop_begin(Def.operands(), 2))
      Copy.addUse(Member.getReg());
    castOperands(*Copy);
  }
}

void Caster::settleResult(MachineInstr &MI) {
  unsigned FirstIndex = 3;
  switch (MI.getOpcode()) {
  case SPIRV::OpPtrAccessChain:
  case SPIRV::OpInBoundsPtrAccessChain:
    FirstIndex = 4;
    [[fallthrough]];
  case SPIRV::OpAccessChain:
  case SPIRV::OpInBoundsAccessChain:
    if (SPIRVType *Base = getType(MI.getOperand(2).getReg()); isPointer(Base)) {
      SPIRVType *Part = getPart(getTypeOperand(*Base, 2), MI, FirstIndex);
      setResultType(MI, pointTo(Part, Base, MI));
    }
    break;
  case SPIRV::OpCompositeExtract:
    setResultType(MI, getPart(getType(MI.getOperand(2).getReg()), MI, 3));
    break;
  }
}

/// OpenCL.std prescribes the pointee of the one pointer that \p MI may have.
void Caster::castExtInstPointer(MachineInstr &MI) {
  if (MI.getOperand(2).getImm() != SPIRV::InstructionSet::OpenCL_std)
    return;
  auto *Pointer =
      find_if(drop_begin(MI.operands(), 4), [&](MachineOperand &MO) {
        return MO.isReg() && isPointer(getType(MO.getReg()));
      });
  if (Pointer == MI.operands_end())
    return;

  SPIRVType *Pointee = getTypeOperand(MI, 1);
  switch (MI.getOperand(3).getImm()) {
  case CL::fract:
  case CL::modf:
  case CL::sincos:
    break;
  case CL::frexp:
  case CL::lgamma_r:
  case CL::remquo: {
    unsigned Length = GR.getScalarOrVectorComponentCount(Pointee);
    Pointee = GR.getOrCreateSPIRVIntegerType(32, MI, TII);
    if (Length > 1)
      Pointee = GR.getOrCreateSPIRVVectorType(Pointee, Length, MI, TII);
    break;
  }
  case CL::vloadn:
    Pointee = getElement(Pointee);
    break;
  case CL::vstoren:
    Pointee = getElement(getType(MI.getOperand(4).getReg()));
    break;
  case CL::printf:
    Pointee = GR.getOrCreateSPIRVIntegerType(8, MI, TII);
    break;
  case CL::prefetch:
    return;
  default: // The loads and stores of half.
    Pointee = GR.getOrCreateSPIRVFloatType(16, MI, TII);
  }
  castOperand(*Pointer, pointTo(Pointee, getType(Pointer->getReg()), MI), MI);
}

void Caster::castOperands(MachineInstr &MI) {
  switch (MI.getOpcode()) {
  case SPIRV::OpPhi:
    for (unsigned OpNo = 2; OpNo < MI.getNumOperands(); OpNo += 2)
      castOperand(MI.getOperand(OpNo), getTypeOperand(MI, 1),
                  *MI.getOperand(OpNo + 1).getMBB()->getFirstTerminator());
    break;
  case SPIRV::OpSelectSISCond:
  case SPIRV::OpSelectSPSCond32:
  case SPIRV::OpSelectSPSCond64:
    castOperand(MI, 3, getTypeOperand(MI, 1));
    castOperand(MI, 4, getTypeOperand(MI, 1));
    break;
  case SPIRV::OpPtrEqual:
  case SPIRV::OpPtrNotEqual:
    castOperand(MI, 3, getType(MI.getOperand(2).getReg()));
    break;
  case SPIRV::OpReturnValue:
    if (const MachineInstr *F = GR.getFunctionDefinition(&MF.getFunction()))
      castOperand(MI, 0, getTypeOperand(*F, 1));
    break;
  case SPIRV::OpCompositeInsert:
    castOperand(MI, 2, getPart(getTypeOperand(MI, 1), MI, 4));
    castOperand(MI, 3, getTypeOperand(MI, 1));
    break;
  case SPIRV::OpConstantComposite:
    for (unsigned OpNo = 2; OpNo < MI.getNumOperands(); ++OpNo)
      castOperand(MI, OpNo, getMember(getTypeOperand(MI, 1), OpNo - 2));
    break;
  case SPIRV::OpVariable:
    if (MI.getNumOperands() > 3)
      castOperand(MI, 3, getTypeOperand(*getTypeOperand(MI, 1), 2));
    break;
  case SPIRV::OpExtInst:
    castExtInstPointer(MI);
    break;
  }
}

void Caster::recordOrRemove(MachineInstr &MI) {
  if (MI.getNumDefs() != 1)
    return;
  Register Result = MI.getOperand(0).getReg();
  SPIRVType *Type = getType(Result);
  if (!isPointer(Type))
    return;
  GR.assignSPIRVTypeToVReg(Type, Result, MF);
  if (MI.getOpcode() == SPIRV::OpBitcast &&
      getType(MI.getOperand(2).getReg()) == Type) {
    MI.removeOperand(1);
    MI.setDesc(TII.get(TargetOpcode::COPY));
  }
}

void SPIRV::insertPointerCasts(MachineFunction &MF) {
  Caster Casts(MF);
  for (auto Step :
       {&Caster::settleResult, &Caster::castOperands, &Caster::recordOrRemove})
    for (MachineBasicBlock &MBB : MF)
      for (MachineInstr &MI : MBB)
        (Casts.*Step)(MI);
}
