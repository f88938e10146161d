//===- SavedScalars.h - The SGPRs that a compiler saves ---------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Releases of llc differ in the SGPRs that a function saves. The set is taken
/// from the compiler under test, which is asked once.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_WAVESIM_JUDGE_SAVEDSCALARS_H
#define LLVM_TOOLS_LLVM_WAVESIM_JUDGE_SAVEDSCALARS_H

#include "Judge/Compiler.h"
#include "Wave/Inst.h"

namespace llvm::wavesim {

/// The SGPRs that \p LLC saves under the C convention. Empty if it cannot tell.
gcn::ScalarSet findSavedScalars(const Compiler &LLC);

} // namespace llvm::wavesim

#endif // LLVM_TOOLS_LLVM_WAVESIM_JUDGE_SAVEDSCALARS_H
