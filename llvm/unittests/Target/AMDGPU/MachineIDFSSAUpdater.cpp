//===- MachineIDFSSAUpdater.cpp - SSA updater tests -----------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "llvm/CodeGen/MachineIDFSSAUpdater.h"
#include "MCTargetDesc/AMDGPUMCTargetDesc.h"
#include "MachineFunctionTest.h"

using namespace llvm;

namespace {

class IDFSSAUpdater : public MachineFunctionTest {
protected:
  MachineRegisterInfo &MRI = MF.getRegInfo();
  Register X = MRI.createVirtualRegister(&AMDGPU::SReg_64RegClass);
  Register Y = MRI.cloneVirtualRegister(X);
  MachineIDFSSAUpdater Updater{MF, X};
  SmallVector<MachineBasicBlock *> B;

  void makeGraph(ArrayRef<std::pair<unsigned, unsigned>> Edges) {
    for (auto [From, To] : Edges) {
      while (B.size() <= std::max(From, To))
        MF.push_back(B.emplace_back(MF.CreateMachineBasicBlock()));
      B[From]->addSuccessor(B[To]);
    }
  }

  Register valueIn(unsigned Use) {
    Updater.addUseBlock(B[Use]);
    Updater.calculate();
    return Updater.getValueInMiddleOfBlock(B[Use]);
  }

  /// What the PHI that defines \p Phi takes from block \p Pred.
  Register incoming(Register Phi, unsigned Pred) {
    for (MachineOperand &MO : MRI.getVRegDef(Phi)->all_uses())
      if (MO.getParent()->getOperand(MO.getOperandNo() + 1).getMBB() == B[Pred])
        return MO.getReg();
    return Register();
  }
};

TEST_F(IDFSSAUpdater, OneDefinitionNeedsNoPhi) {
  makeGraph({{0, 1}, {0, 2}, {1, 3}, {2, 3}, {3, 3}});
  Updater.addAvailableValue(B[0], X);
  EXPECT_EQ(valueIn(3), X);
  EXPECT_EQ(MF.getInstructionCount(), 0u);
}

TEST_F(IDFSSAUpdater, PhiOnlyWhereLive) {
  makeGraph({{0, 1}, {0, 2}, {1, 2}, {2, 3}, {3, 4}, {0, 4}});
  Updater.addAvailableValue(B[0], X);
  Updater.addAvailableValue(B[1], Y);
  Register Phi = valueIn(3);
  EXPECT_EQ(MRI.getVRegDef(Phi)->getParent(), B[2]);
  EXPECT_EQ(MRI.getRegClass(Phi), &AMDGPU::SReg_64RegClass);
  EXPECT_EQ(incoming(Phi, 0), X);
  EXPECT_EQ(incoming(Phi, 1), Y);
  EXPECT_EQ(MF.getInstructionCount(), 1u);
}

TEST_F(IDFSSAUpdater, UseAheadOfTheBlocksOwnDefinition) {
  makeGraph({{0, 1}, {1, 1}});
  Updater.addAvailableValue(B[0], X);
  Updater.addUndefinedValue(B[0]);
  Updater.addAvailableValue(B[1], Y);
  Register Phi = valueIn(1);
  EXPECT_EQ(incoming(Phi, 0), X);
  EXPECT_EQ(incoming(Phi, 1), Y);
}

TEST_F(IDFSSAUpdater, IrreducibleCycle) {
  makeGraph({{0, 1}, {0, 2}, {1, 3}, {2, 4}, {3, 4}, {4, 3}});
  Updater.addAvailableValue(B[1], X);
  Updater.addAvailableValue(B[2], Y);
  Register Phi = valueIn(3);
  EXPECT_EQ(incoming(Phi, 1), X);
  EXPECT_EQ(incoming(incoming(Phi, 4), 2), Y);
  EXPECT_EQ(incoming(incoming(Phi, 4), 3), Phi);
}

TEST_F(IDFSSAUpdater, UndefinedPaths) {
  makeGraph({{0, 1}, {0, 2}, {0, 3}, {1, 3}, {2, 3}, {4, 4}, {4, 3}});
  Updater.addAvailableValue(B[1], X);
  Updater.addUndefinedValue(B[2]);
  Register Phi = valueIn(3);
  EXPECT_EQ(incoming(Phi, 1), X);
  for (unsigned Pred : {0, 2, 4}) {
    MachineInstr *Def = MRI.getVRegDef(incoming(Phi, Pred));
    EXPECT_TRUE(Def->isImplicitDef());
    EXPECT_EQ(Def->getParent(), B[Pred]);
  }
}

} // namespace
