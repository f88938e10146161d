//===- PositionFlags.cpp - Initiator and Terminator flag tests ------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "MCTargetDesc/AMDGPUMCTargetDesc.h"
#include "MachineFunctionTest.h"
#include "llvm/CodeGen/MachineInstrBundle.h"

using namespace llvm;

namespace {

constexpr auto Initiator = MachineInstr::Initiator;
constexpr auto Terminator = MachineInstr::Terminator;

class PositionFlags : public MachineFunctionTest {
protected:
  const GCNSubtarget &ST = MF.getSubtarget<GCNSubtarget>();
  const SIInstrInfo &TII = *ST.getInstrInfo();
  MachineBasicBlock &MBB = *MF.CreateMachineBasicBlock();

  PositionFlags() { MF.push_back(&MBB); }

  Register newReg() {
    return MF.getRegInfo().createVirtualRegister(&AMDGPU::SReg_64RegClass);
  }

  MachineInstr &insertMove(MachineBasicBlock::iterator Pos) {
    return *BuildMI(MBB, Pos, {}, TII.get(AMDGPU::S_MOV_B64), newReg())
                .addImm(0);
  }

  MachineInstr &appendMove(MachineInstr::MIFlag Flag = MachineInstr::NoFlags) {
    MachineInstr &MI = insertMove(MBB.end());
    MI.setFlag(Flag);
    return MI;
  }

  MachineInstr &insertDebug(MachineBasicBlock::iterator Pos) {
    return *BuildMI(MBB, Pos, {}, TII.get(AMDGPU::DBG_PHI));
  }
};

TEST_F(PositionFlags, BundleQueries) {
  MachineInstr &First = appendMove();
  MachineInstr &Second = appendMove(Initiator);
  MachineInstr &Third = appendMove(Terminator);
  Second.bundleWithPred();
  Third.bundleWithPred();

  EXPECT_TRUE(First.isInitiator());
  EXPECT_TRUE(First.isTerminator());
  EXPECT_FALSE(First.isInitiator(MachineInstr::IgnoreBundle));
  EXPECT_FALSE(First.isTerminator(MachineInstr::IgnoreBundle));
  EXPECT_FALSE(First.isInitiator(MachineInstr::AllInBundle));
  EXPECT_FALSE(First.isTerminator(MachineInstr::AllInBundle));
  EXPECT_FALSE(Second.isTerminator());
  EXPECT_FALSE(First.isBranch());
}

TEST_F(PositionFlags, BundleOfFlagAndBranchIsAllTerminators) {
  appendMove(Terminator);
  BuildMI(&MBB, {}, TII.get(AMDGPU::S_BRANCH)).addMBB(&MBB);
  finalizeBundle(MBB, MBB.instr_begin(), MBB.instr_end());

  EXPECT_TRUE(MBB.front().isBundle());
  EXPECT_TRUE(MBB.front().getFlag(Terminator));
  EXPECT_TRUE(MBB.front().isTerminator(MachineInstr::AllInBundle));
}

TEST_F(PositionFlags, OnlyInitiatorIsInherited) {
  MachineInstr &Restore = appendMove(Initiator);
  MachineInstr &Narrow = appendMove(Terminator);
  MachineInstr &Debug = insertDebug(Restore);

  EXPECT_FALSE(Debug.isInitiator());
  EXPECT_TRUE(insertMove(Debug).isInitiator());
  EXPECT_EQ(insertMove(Narrow).getFlags(), 0u);

  MachineInstr *Copy = MF.CloneMachineInstr(Narrow.getPrevNode());
  EXPECT_TRUE(MBB.insertAfter(Debug, Copy)->isInitiator());
}

TEST_F(PositionFlags, PrologueEndsAtTheLastInitiator) {
  EXPECT_EQ(MBB.getInitiatorsEnd(), MBB.begin());
  insertDebug(MBB.end());
  appendMove(Initiator);
  insertDebug(MBB.end());
  appendMove(Initiator);
  MachineInstr &After = insertDebug(MBB.end());
  appendMove();

  EXPECT_EQ(&*MBB.getInitiatorsEnd(), &After);
  EXPECT_EQ(&*MBB.SkipPHIsAndLabels(MBB.begin()), &After);
}

TEST_F(PositionFlags, CloneKeepsFlagsAndComparisonSeesThem) {
  for (MachineInstr::MIFlag Flag : {Initiator, Terminator}) {
    MachineInstr &MI = appendMove(Flag);
    MachineInstr *Clone = MF.CloneMachineInstr(&MI);
    EXPECT_TRUE(Clone->isIdenticalTo(MI));
    Clone->clearFlag(Flag);
    EXPECT_FALSE(Clone->isIdenticalTo(MI));
  }
}

TEST_F(PositionFlags, Rematerialization) {
  MachineInstr &MI = appendMove(Initiator);
  ASSERT_TRUE(TII.isTriviallyReMaterializable(MI));
  TII.reMaterialize(MBB, MBB.end(), newReg(), 0, MI, *ST.getRegisterInfo());
  EXPECT_FALSE(MBB.back().isInitiator());

  EXPECT_FALSE(TII.isTriviallyReMaterializable(appendMove(Terminator)));
}

TEST_F(PositionFlags, SchedulingBoundaries) {
  EXPECT_TRUE(TII.isSchedulingBoundary(appendMove(Initiator), &MBB, MF));
  EXPECT_FALSE(TII.isSchedulingBoundary(appendMove(), &MBB, MF));
  EXPECT_TRUE(TII.isSchedulingBoundary(appendMove(Terminator), &MBB, MF));
}

} // namespace
