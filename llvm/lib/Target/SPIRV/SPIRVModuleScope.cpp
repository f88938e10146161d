//===- SPIRVModuleScope.cpp - Types, constants and variables --------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Copies are told apart by their opcode and operands, not by the LLVM object
// that they came from. That object says too little and too much: one `ptr null`
// is a pointer to i32 in this function and to float in the next, while `ptr`
// and a deduced pointer to i8 are one SPIR-V type.
//
//===----------------------------------------------------------------------===//

#include "SPIRVModuleScope.h"
#include "SPIRVEmit.h"
#include "SPIRVModuleAnalysis.h"
#include "SPIRVSubtarget.h"
#include <map>

using namespace llvm;

namespace {
class Collector {
  SPIRV::ModuleAnalysisInfo &MAI;
  /// The LLVM object that an instruction was made for, where that is known.
  DenseMap<const MachineInstr *, const SPIRV::DTSortableEntry *> Origins;
  std::map<SmallVector<uint64_t>, Register> Ids;

  const void *getIdentity(const MachineInstr &MI) const;

public:
  Collector(ArrayRef<SPIRV::DTSortableEntry *> Tracked,
            SPIRV::ModuleAnalysisInfo &MAI);

  /// Returns the id that the result of \p MI has in the module.
  Register collect(MachineInstr &MI);
};
} // namespace

Collector::Collector(ArrayRef<SPIRV::DTSortableEntry *> Tracked,
                     SPIRV::ModuleAnalysisInfo &MAI)
    : MAI(MAI) {
  for (const SPIRV::DTSortableEntry *Entry : Tracked)
    for (auto [MF, Reg] : *Entry)
      if (const MachineInstr *MI = MF->getRegInfo().getUniqueVRegDef(Reg))
        Origins.try_emplace(MI, Entry);
}

/// What sets \p MI apart from an instruction with the same operands. Null if
/// nothing does.
const void *Collector::getIdentity(const MachineInstr &MI) const {
  switch (MI.getOpcode()) {
  case SPIRV::OpVariable:
  case SPIRV::OpTypeStruct:
  case SPIRV::OpTypeOpaque:
  case SPIRV::OpConstantSampler:
  case SPIRV::OpSpecConstant:
  case SPIRV::OpSpecConstantTrue:
  case SPIRV::OpSpecConstantFalse:
  case SPIRV::OpConstantFunctionPointerINTEL:
  case SPIRV::OpAsmINTEL:
    if (const SPIRV::DTSortableEntry *Origin = Origins.lookup(&MI))
      return Origin;
    return &MI;
  default:
    return nullptr;
  }
}

static const SPIRVInstrInfo &getInstrInfo(const MachineInstr &MI) {
  return *MI.getMF()->getSubtarget<SPIRVSubtarget>().getInstrInfo();
}

static bool isTypeOrConstant(const MachineInstr &MI) {
  const SPIRVInstrInfo &TII = getInstrInfo(MI);
  return MI.getNumDefs() &&
         (TII.isTypeDeclInstr(MI) || TII.isConstantInstr(MI));
}

/// Gives \p MI, which an initializer needs, a form that may stand outside a
/// function.
static void makeConstant(MachineInstr &MI) {
  SPIRV::Opcode::Opcode Operation;
  switch (MI.getOpcode()) {
  case SPIRV::OpBitcast:
    Operation = SPIRV::Opcode::Bitcast;
    break;
  case SPIRV::OpPtrCastToGeneric:
    Operation = SPIRV::Opcode::PtrCastToGeneric;
    break;
  case SPIRV::OpConvertPtrToU:
    Operation = SPIRV::Opcode::ConvertPtrToU;
    break;
  case SPIRV::OpConvertUToPtr:
    Operation = SPIRV::Opcode::ConvertUToPtr;
    break;
  default:
    SPIRV::reportCannotSelect(
        MI, createStringError("the operation is not supported in a constant"));
  }
  MI.setDesc(getInstrInfo(MI).get(SPIRV::OpSpecConstantOp));
  MI.insert(MI.operands_begin() + 2, MachineOperand::CreateImm(Operation));
}

Register Collector::collect(MachineInstr &MI) {
  const MachineFunction *MF = MI.getMF();
  Register Result = MI.getOperand(0).getReg();
  if (MAI.hasRegisterAlias(MF, Result))
    return MAI.getRegisterAlias(MF, Result);
  bool IsVariable = MI.getOpcode() == SPIRV::OpVariable;
  if (!IsVariable && !isTypeOrConstant(MI) &&
      !getInstrInfo(MI).isInlineAsmDefInstr(MI))
    makeConstant(MI);

  SmallVector<uint64_t> Key = {MI.getOpcode(),
                               reinterpret_cast<uintptr_t>(getIdentity(MI))};
  for (const MachineOperand &MO : MI.uses()) {
    if (MO.isImm()) {
      Key.push_back(MO.getImm());
      continue;
    }
    // Only the function in a function pointer has no definition here.
    if (MachineInstr *Def = MF->getRegInfo().getUniqueVRegDef(MO.getReg()))
      Key.push_back(collect(*Def));
  }
  if (IsVariable)
    Key.truncate(2);
  // A zero is written in two ways.
  if ((MI.getOpcode() == SPIRV::OpConstantI ||
       MI.getOpcode() == SPIRV::OpConstantF) &&
      all_of(drop_begin(Key, 3), [](uint64_t Word) { return Word == 0; })) {
    Key[0] = SPIRV::OpConstantNull;
    Key.truncate(3);
  }

  auto [It, IsNew] = Ids.try_emplace(std::move(Key));
  if (IsNew) {
    It->second = Register::index2VirtReg(MAI.getNextID());
    MAI.MS[SPIRV::MB_TypeConstVars].push_back(&MI);
    if (IsVariable)
      MAI.GlobalVarList.push_back(&MI);
  }
  MAI.setRegisterAlias(MF, Result, It->second);
  MAI.setSkipEmission(&MI);
  return It->second;
}

void SPIRV::collectModuleScope(ArrayRef<MachineFunction *> Functions,
                               ArrayRef<DTSortableEntry *> Tracked,
                               ModuleAnalysisInfo &MAI) {
  Collector Scope(Tracked, MAI);
  for (const DTSortableEntry *Entry : Tracked)
    if (!Entry->getIsFunc())
      for (auto [MF, Reg] : *Entry)
        if (MachineInstr *MI = MF->getRegInfo().getUniqueVRegDef(Reg))
          Scope.collect(*MI);
  for (MachineFunction *MF : Functions)
    for (MachineBasicBlock &MBB : *MF)
      for (MachineInstr &MI : MBB)
        if (isTypeOrConstant(MI))
          Scope.collect(MI);
}
