//===- MachineFunctionTest.h - An empty function to test on -----*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_UNITTESTS_TARGET_AMDGPU_MACHINEFUNCTIONTEST_H
#define LLVM_UNITTESTS_TARGET_AMDGPU_MACHINEFUNCTIONTEST_H

#include "AMDGPUTargetMachine.h"
#include "AMDGPUUnitTests.h"
#include "llvm/CodeGen/MachineModuleInfo.h"
#include "llvm/IR/Module.h"
#include "gtest/gtest.h"

namespace llvm {

class MachineFunctionTest : public testing::Test {
  std::unique_ptr<const GCNTargetMachine> TM =
      createAMDGPUTargetMachine("amdgcn-amd-", "gfx900", "");
  LLVMContext Ctx;
  Module M{"M", Ctx};
  MachineModuleInfo MMI{TM.get()};

  Function *createFunction() {
    M.setDataLayout(TM->createDataLayout());
    return Function::Create(FunctionType::get(Type::getVoidTy(Ctx), false),
                            GlobalValue::ExternalLinkage, "F", M);
  }

protected:
  MachineFunction &MF = MMI.getOrCreateMachineFunction(*createFunction());
};

} // namespace llvm

#endif // LLVM_UNITTESTS_TARGET_AMDGPU_MACHINEFUNCTIONTEST_H
