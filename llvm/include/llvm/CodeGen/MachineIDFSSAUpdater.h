//===- MachineIDFSSAUpdater.h - SSA for one variable ------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
/// \file
/// Puts one variable into SSA form, given all its definitions and uses at once.
///
/// A PHI is created exactly where different definitions meet on the way to a
/// use. The work is proportional to the number of blocks in which the variable
/// is live, whatever the size of the function.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_CODEGEN_MACHINEIDFSSAUPDATER_H
#define LLVM_CODEGEN_MACHINEIDFSSAUPDATER_H

#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"

namespace llvm {

class MachineIDFSSAUpdater {
  MachineFunction &MF;
  MachineRegisterInfo::VRegAttrs Attrs;
  SmallVector<MachineBasicBlock *, 4> UseBlocks;
  /// The value at the end of a block. Null stands for an undefined one.
  SmallDenseMap<MachineBasicBlock *, Register, 8> Defs;
  SmallDenseMap<MachineBasicBlock *, Register, 8> LiveIns;

  Register createUndef(MachineBasicBlock &MBB, MachineBasicBlock::iterator Pos);

public:
  /// New registers get the class, bank and type of \p Reg.
  MachineIDFSSAUpdater(MachineFunction &MF, Register Reg)
      : MF(MF), Attrs(MF.getRegInfo().getVRegAttrs(Reg)) {}

  /// The variable holds \p Value at the end of \p MBB. The instruction that
  /// defines \p Value need not exist yet.
  void addAvailableValue(MachineBasicBlock *MBB, Register Value) {
    Defs[MBB] = Value;
  }

  /// The variable is undefined at the end of \p MBB, unless it is given a value
  /// there. It is also undefined on entry to the function.
  void addUndefinedValue(MachineBasicBlock *MBB) { Defs.try_emplace(MBB); }

  /// The value on entry to \p MBB will be asked for.
  void addUseBlock(MachineBasicBlock *MBB) { UseBlocks.push_back(MBB); }

  /// Create the PHIs and IMPLICIT_DEFs. Call once, after everything is added.
  void calculate();

  /// The value in \p MBB, a use block, ahead of its own definition if any.
  Register getValueInMiddleOfBlock(MachineBasicBlock *MBB) const {
    assert(LiveIns.contains(MBB) && "not a use block, or not calculated");
    return LiveIns.lookup(MBB);
  }
};

} // namespace llvm

#endif // LLVM_CODEGEN_MACHINEIDFSSAUPDATER_H
