//===- AMDGPUEmptyExec.h - Code that no lane runs ---------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A kill can leave a wave running with an empty exec. Most instructions then
/// do nothing. Two kinds do something, which AMDGPUExecUse.h tells apart:
///
///   kill(%fits)
///   s.sendmsg(MSG_GS)       ; acts for the lanes, so it must be skipped
///   s.sendmsg(MSG_GS_DONE)  ; acts for the wave, so it must still run
///
/// No instruction is of both kinds.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_AMDGPUEMPTYEXEC_H
#define LLVM_LIB_TARGET_AMDGPU_AMDGPUEMPTYEXEC_H

#include "Divergence/Exec/AMDGPUExecUse.h"
#include "llvm/Analysis/UniformityAnalysis.h"

namespace llvm::AMDGPU {

/// Return the intrinsic that \p V calls, if it calls one.
Intrinsic::ID getCalledIntrinsic(const Value *V);

/// Return the intrinsic that decides where \p BB goes on, if one does.
Intrinsic::ID getBranchKind(const BasicBlock &BB);

/// Return true if \p BB ends in the branch of a divergent if or else, or of a
/// divergent loop. With an empty exec it skips the side, or leaves the loop.
bool opensIf(const BasicBlock &BB);
bool closesLoop(const BasicBlock &BB);

/// Return true if \p I is the export that ends those of a shader.
bool isDoneExport(const Instruction &I);

/// Return true if \p I calls a function, and not an intrinsic or inline
/// assembly.
bool isFunctionCall(const Instruction &I);

/// Return true if a call in \p F may return with fewer lanes.
bool callsMayKill(const Function &F);

/// Return true if some of \p F runs in whole-quad mode.
bool hasHelperLanes(const Function &F);

/// Return true if some of \p F runs in lanes that the program has not sent
/// there: helper lanes, or those that a strict mode turns on.
bool runsInOtherLanes(const Function &F);

/// Marks a pixel shader in which a lane may be killed after its done export.
inline constexpr StringLiteral LateKillsAttr = "amdgpu-kills-after-export";

/// Return true if \p F may go on after its last lane is killed. Other functions
/// take the early exit.
bool outlivesItsLanes(const Function &F);

/// Return true if a wave that gets to \p I must run it, even with an empty
/// exec.
bool mustRunWithoutLanes(const Instruction &I);

/// Return true if \p I must not run with an empty exec.
bool needsActiveLane(const Instruction &I, const UniformityInfo &UA);

} // namespace llvm::AMDGPU

#endif // LLVM_LIB_TARGET_AMDGPU_AMDGPUEMPTYEXEC_H
