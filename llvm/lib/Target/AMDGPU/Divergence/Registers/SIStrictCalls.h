//===- SIStrictCalls.h - Calls in a strict mode -----------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A callee keeps the inactive lanes of every VGPR, and so the values of lanes
/// that wait. In a strict mode those lanes are active. Whatever they may hold
/// in the registers that the call overwrites is kept on the stack meanwhile:
///
///   s_or_saveexec s6, -1
///   spill v1                ; live only on the other side of the branch
///   call
///   reload v1
///   s_mov exec, s6
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_SISTRICTCALLS_H
#define LLVM_LIB_TARGET_AMDGPU_SISTRICTCALLS_H

namespace llvm {

class PassRegistry;

void initializeSISaveAroundStrictCallsPass(PassRegistry &);
extern char &SISaveAroundStrictCallsID;

} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_SISTRICTCALLS_H
