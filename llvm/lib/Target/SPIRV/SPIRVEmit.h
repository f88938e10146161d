//===- SPIRVEmit.h - Checked emission of selected instructions --*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Instruction selection creates the instructions that compute values, touch
// memory or branch through emit() alone. Either every instruction of a sequence
// agrees with its description and with the types of its operands, and all of
// them are inserted, or none is and the Error says why.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_SPIRVEMIT_H
#define LLVM_LIB_TARGET_SPIRV_SPIRVEMIT_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/CodeGen/MachineOperand.h"
#include "llvm/Support/Error.h"

namespace llvm {
class MachineInstr;

namespace SPIRV {

/// An input of an instruction: an id, a label or a literal. A ConstantInt or
/// ConstantFP is a literal of as many words as its type needs.
struct Input {
  MachineOperand MO;

  Input(const MachineOperand &MO) : MO(MO) {}
  Input(Register Reg) : MO(MachineOperand::CreateReg(Reg, /*isDef=*/false)) {}
  Input(MachineBasicBlock *MBB) : MO(MachineOperand::CreateMBB(MBB)) {}
  Input(const ConstantInt *C) : MO(MachineOperand::CreateCImm(C)) {}
  Input(const ConstantFP *C) : MO(MachineOperand::CreateFPImm(C)) {}
};
using Inputs = SmallVector<Input, 6>;

/// A literal of one word.
inline Input literal(int64_t Value) { return MachineOperand::CreateImm(Value); }

/// An instruction to emit. Result and Type are null if the opcode has none.
struct Instr {
  unsigned Opcode;
  Register Result;
  const MachineInstr *Type;
  Inputs Ins;
};

/// Inserts all of \p Sequence before \p Pos, or nothing. A result that has no
/// SPIR-V type yet is given the type of its instruction.
[[nodiscard]] Error emit(MachineInstr &Pos, ArrayRef<Instr> Sequence);

[[nodiscard]] inline Error emit(MachineInstr &Pos, unsigned Opcode,
                                Register Result, const MachineInstr *Type,
                                Inputs Ins = {}) {
  return emit(Pos, Instr{Opcode, Result, Type, std::move(Ins)});
}

/// Emits an instruction that has no result.
[[nodiscard]] inline Error emitVoid(MachineInstr &Pos, unsigned Opcode,
                                    Inputs Ins = {}) {
  return emit(Pos, Opcode, Register(), nullptr, std::move(Ins));
}

/// Makes \p Result another name for \p Source.
[[nodiscard]] Error emitCopy(MachineInstr &Pos, Register Result,
                             Register Source);

/// The checks of emit(), for an instruction that a TableGen pattern built.
[[nodiscard]] Error verifySelected(const MachineInstr &MI);

/// Ends compilation with a message that names \p MI and the cause. The input is
/// at fault and there is no other selector to fall back on, so this is an
/// ordinary error exit, with no crash report.
[[noreturn]] void reportCannotSelect(const MachineInstr &MI, Error Cause);

} // namespace SPIRV
} // namespace llvm

#endif // LLVM_LIB_TARGET_SPIRV_SPIRVEMIT_H
