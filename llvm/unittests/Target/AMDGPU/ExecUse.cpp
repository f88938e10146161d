//===- ExecUse.cpp - Tests of the table of uses of exec -------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "AMDGPUTargetMachine.h"
#include "AMDGPUUnitTests.h"
#include "Divergence/Exec/AMDGPUExecUse.h"
#include "gtest/gtest.h"

using namespace llvm;
using AMDGPU::ExecUse;

TEST(ExecUse, EveryIntrinsicIsClassifiedAndMarked) {
  LLVMContext Context;
  unsigned Seen = 0;
  for (Intrinsic::ID ID = 1; ID != Intrinsic::num_intrinsics; ++ID) {
    StringRef Name = Intrinsic::getBaseName(ID);
    if (!Name.starts_with("llvm.amdgcn."))
      continue;
    ++Seen;
    std::optional<ExecUse> Use = AMDGPU::lookupExecUse(Context, ID);
    if (!Use) {
      ADD_FAILURE() << Name.str() << " needs a row in AMDGPUExecUse.td";
      continue;
    }

    AttributeSet Attrs = Intrinsic::getAttributes(Context, ID).getFnAttrs();
    MemoryEffects Memory = Attrs.getMemoryEffects();
    // Only the back end makes the intrinsics of a branch, after all passes that
    // could move them.
    if (!Use->has(ExecUse::Branches))
      EXPECT_EQ(Use->has(ExecUse::Convergent),
                Attrs.hasAttribute(Attribute::Convergent))
          << Name.str();
    // A lane that dies leaves its stores, and misses the calls that follow.
    if (Use->has(ExecUse::Kills | ExecUse::Demotes))
      EXPECT_TRUE(Memory == MemoryEffects::unknown() &&
                  !Attrs.hasAttribute(Attribute::WillReturn))
          << Name.str();
    if (Use->has(ExecUse::NotForHelpers | ExecUse::IsDuty |
                 ExecUse::MeetsOtherWaves))
      EXPECT_FALSE(Memory.onlyReadsMemory()) << Name.str();
  }
  EXPECT_GT(Seen, 1000u);
}

TEST(ExecUse, EveryOpcodeIsClassifiedAndMarked) {
  auto TM = createAMDGPUTargetMachine("amdgcn-amd-", "gfx1200", "");
  ASSERT_TRUE(TM);
  const MCInstrInfo &MII = *TM->getMCInstrInfo();
  unsigned Seen = 0;
  for (unsigned Opcode = 0; Opcode != MII.getNumOpcodes(); ++Opcode) {
    // The encodings of each generation appear only after the last pass.
    const MCInstrDesc &Desc = MII.get(Opcode);
    if (!isTargetSpecificOpcode(Opcode) || Desc.isPreISelOpcode() ||
        !Desc.isPseudo())
      continue;
    ++Seen;
    std::string Name = MII.getName(Opcode).str();
    std::optional<ExecUse> Use = AMDGPU::lookupExecUse(Desc);
    if (!Use) {
      ADD_FAILURE() << Name << " needs a row in AMDGPUExecUse.td";
      continue;
    }

    // A side effect keeps an instruction in its place as well. A compare gets
    // its short form, which writes vcc, only after register allocation.
    if (Use->has(ExecUse::ReadsActiveSet | ExecUse::ReadsOtherLane))
      EXPECT_TRUE(Desc.isConvergent() || Desc.hasUnmodeledSideEffects() ||
                  Desc.mayStore() || Desc.isCall() ||
                  Desc.hasImplicitDefOfPhysReg(AMDGPU::VCC))
          << Name;
    if (Desc.isConvergent())
      EXPECT_TRUE(Use->has(ExecUse::Convergent | ExecUse::Kills) ||
                  Desc.hasImplicitDefOfPhysReg(AMDGPU::EXEC))
          << Name;
  }
  EXPECT_GT(Seen, 5000u);
}
