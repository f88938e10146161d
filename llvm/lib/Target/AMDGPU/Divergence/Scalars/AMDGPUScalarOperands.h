//===- AMDGPUScalarOperands.h - Values that must be in SGPRs ----*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Wherever an SGPR is required, the value gets into one, with both selectors.
///
/// A divergent value cannot go there at once. Its call or inline assembly is
/// put in a *waterfall loop*, which runs it once for each value, with the lanes
/// that have that value:
///
///   loop:  %first = readfirstlane(%x)
///          %mine = icmp eq %x, %first
///          br %mine, %call, %latch
///   call:  %r = call @f(inreg %first)
///   latch: br %mine, %done, %loop
///
/// Selection makes such loops itself for descriptors, offsets and call targets.
/// What is still in a VGPR after that is uniform, or has to be by the calling
/// convention, like the scalar result of a shader. It is read from the first
/// lane.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_AMDGPUSCALAROPERANDS_H
#define LLVM_LIB_TARGET_AMDGPU_AMDGPUSCALAROPERANDS_H

#include "llvm/IR/PassManager.h"

namespace llvm {

class MachineFunction;
class PassRegistry;
class TargetMachine;

struct AMDGPUWaterfallCallsPass : PassInfoMixin<AMDGPUWaterfallCallsPass> {
  explicit AMDGPUWaterfallCallsPass(const TargetMachine &TM) : TM(TM) {}
  PreservedAnalyses run(Function &F, FunctionAnalysisManager &AM);
  static bool isRequired() { return true; }

  const TargetMachine &TM;
};

void initializeAMDGPUWaterfallCallsPass(PassRegistry &);
extern char &AMDGPUWaterfallCallsID;

namespace AMDGPU {

/// Give each operand of \p MF that must be scalar and is not a readfirstlane.
bool readScalarOperandsFromLanes(MachineFunction &MF);

} // namespace AMDGPU
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_AMDGPUSCALAROPERANDS_H
