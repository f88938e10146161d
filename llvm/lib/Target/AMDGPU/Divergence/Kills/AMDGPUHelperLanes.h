//===- AMDGPUHelperLanes.h - Keep helper lanes harmless ---------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Helper lanes compute all that living lanes do, but leave no trace outside
/// their own scratch. Where the back end cannot tell from an instruction which
/// of the two it is, these passes make it plain.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_AMDGPUHELPERLANES_H
#define LLVM_LIB_TARGET_AMDGPU_AMDGPUHELPERLANES_H

#include "llvm/IR/PassManager.h"

namespace llvm {

class PassRegistry;
class TargetMachine;

struct AMDGPUInlineLaneStateCallsPass
    : PassInfoMixin<AMDGPUInlineLaneStateCallsPass> {
  PreservedAnalyses run(Module &M, ModuleAnalysisManager &AM);
  static bool isRequired() { return true; }
};

void initializeAMDGPUInlineLaneStateCallsPass(PassRegistry &);
extern char &AMDGPUInlineLaneStateCallsID;

struct AMDGPUSplitGenericStoresPass
    : PassInfoMixin<AMDGPUSplitGenericStoresPass> {
  explicit AMDGPUSplitGenericStoresPass(const TargetMachine &TM) : TM(TM) {}
  PreservedAnalyses run(Function &F, FunctionAnalysisManager &AM);
  static bool isRequired() { return true; }

private:
  const TargetMachine &TM;
};

void initializeAMDGPUSplitGenericStoresPass(PassRegistry &);
extern char &AMDGPUSplitGenericStoresID;

} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_AMDGPUHELPERLANES_H
