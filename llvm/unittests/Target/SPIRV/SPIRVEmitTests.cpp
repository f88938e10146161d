//===- SPIRVEmitTests.cpp - Tests for SPIRV::emit -------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The checks that only a mistake in a selector can trip, so that no IR can.
//
//===----------------------------------------------------------------------===//

#include "SPIRVEmit.h"
#include "SPIRVGlobalRegistry.h"
#include "SPIRVTargetMachine.h"
#include "llvm/CodeGen/MachineModuleInfo.h"
#include "llvm/IR/Module.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Support/TargetSelect.h"
#include "gtest/gtest.h"

using namespace llvm;
using namespace SPIRV;

namespace {

class SPIRVEmitTest : public testing::Test {
  LLVMContext Ctx;
  Module M{"", Ctx};
  std::unique_ptr<LLVMTargetMachine> TM;
  std::unique_ptr<MachineModuleInfo> MMI;

protected:
  MachineInstr *Pos;
  SPIRVType *I32;
  Register X;

  void SetUp() override {
    LLVMInitializeSPIRVTargetInfo();
    LLVMInitializeSPIRVTarget();
    LLVMInitializeSPIRVTargetMC();
    std::string Message;
    const Target *T = TargetRegistry::lookupTarget("spirv64", Message);
    ASSERT_TRUE(T) << Message;
    TM.reset(static_cast<LLVMTargetMachine *>(
        T->createTargetMachine("spirv64", "", "", {}, std::nullopt)));
    M.setDataLayout(TM->createDataLayout());
    MMI = std::make_unique<MachineModuleInfo>(TM.get());
    MachineFunction &MF = MMI->getOrCreateMachineFunction(
        *Function::Create(FunctionType::get(Type::getVoidTy(Ctx), false),
                          Function::ExternalLinkage, "f", M));
    MF.push_back(MF.CreateMachineBasicBlock());

    const auto &ST = MF.getSubtarget<SPIRVSubtarget>();
    Pos = BuildMI(&MF.front(), DebugLoc(), ST.getInstrInfo()->get(OpReturn));
    SPIRVGlobalRegistry &GR = *ST.getSPIRVGlobalRegistry();
    GR.setCurrentFunc(MF);
    I32 = GR.getOrCreateSPIRVIntegerType(32, *Pos, *ST.getInstrInfo());
    X = cantFail(GR.getOrCreateUndef(*Pos, I32, *ST.getInstrInfo()));
  }

  Register id() {
    return Pos->getMF()->getRegInfo().createVirtualRegister(&IDRegClass);
  }

  /// Why \p Bad is refused. The good instruction before it must not stay.
  std::string refusal(const Instr &Bad) {
    size_t Before = Pos->getParent()->size();
    std::string Why = toString(emit(*Pos, {{OpIAddS, id(), I32, {X, X}}, Bad}));
    EXPECT_EQ(Pos->getParent()->size(), Before);
    return Why;
  }
};

TEST_F(SPIRVEmitTest, InsertsSequenceInOrder) {
  Register Sum = id();
  EXPECT_EQ(toString(emit(*Pos, {{OpIAddS, Sum, I32, {X, X}},
                                 {OpIMulS, id(), I32, {Sum, X}}})),
            "");
  EXPECT_EQ(Pos->getPrevNode()->getOpcode(), OpIMulS);
  EXPECT_EQ(Pos->getPrevNode()->getPrevNode()->getOpcode(), OpIAddS);
}

TEST_F(SPIRVEmitTest, OperandCount) {
  EXPECT_EQ(refusal({OpIAddS, id(), I32, {X}}),
            "OpIAddS expects 4 operands, not 3");
  EXPECT_EQ(refusal({OpIAddS, id(), I32, {X, X, X}}),
            "OpIAddS expects 4 operands, not 5");
}

TEST_F(SPIRVEmitTest, OperandKind) {
  EXPECT_EQ(refusal({OpIAddS, id(), I32, {X, literal(1)}}),
            "OpIAddS expects an id as operand 3");
  EXPECT_EQ(refusal({OpIAddS, id(), I32, {X, Register()}}),
            "OpIAddS expects a virtual register as operand 3");
  EXPECT_EQ(refusal({OpLifetimeStart, Register(), nullptr, {X, X}}),
            "OpLifetimeStart expects a literal as operand 1");
  EXPECT_EQ(refusal({OpUndef, Register(), I32, {X}}),
            "OpUndef expects a result as operand 0");
  EXPECT_EQ(refusal({OpStore, id(), nullptr, {X}}),
            "OpStore expects an input as operand 0");
}

TEST_F(SPIRVEmitTest, RegisterClass) {
  EXPECT_EQ(refusal({OpUndef, id(), nullptr, {X}}),
            "OpUndef expects a type as operand 1");
  EXPECT_EQ(refusal({OpIAddS, id(), I32, {X, I32->getOperand(0).getReg()}}),
            "OpIAddS expects a value as operand 3");
}

TEST_F(SPIRVEmitTest, ResultType) {
  Register Unknown =
      Pos->getMF()->getRegInfo().createVirtualRegister(&TYPERegClass);
  EXPECT_EQ(refusal({OpUndef, id(), nullptr, {Unknown}}),
            "OpUndef has no result type");
  EXPECT_EQ(refusal({OpFAddS, id(), I32, {X, X}}),
            "OpFAddS cannot produce a result of this type");
}

} // namespace
