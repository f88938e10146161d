//===- StandIn.h - Kernels without their IR ---------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A launch is stated for a function. Where there is no IR, each kernel gets
/// one that has its arguments and the variables of its object. It says nothing
/// of what the kernel computes, and must never be evaluated.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_WAVESIM_JUDGE_STANDIN_H
#define LLVM_TOOLS_LLVM_WAVESIM_JUDGE_STANDIN_H

#include "Wave/CodeObject.h"

namespace llvm {
class Function;
class Module;
} // namespace llvm

namespace llvm::wavesim {

/// Adds the stand-ins for the kernels of \p Object to \p M, which is empty.
Error addStandIns(Module &M, const gcn::CodeObject &Object);

/// Says what a launch has to state for the stand-in \p F.
std::string describeArguments(const Function &F);

} // namespace llvm::wavesim

#endif // LLVM_TOOLS_LLVM_WAVESIM_JUDGE_STANDIN_H
