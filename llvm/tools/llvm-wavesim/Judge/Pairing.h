//===- Pairing.h - Matches IR with an object --------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// An object is judged only against IR that has its target, its entry points
/// and its variables. What the functions compute is not looked at here, since a
/// difference in that is what the verdict is about.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_WAVESIM_JUDGE_PAIRING_H
#define LLVM_TOOLS_LLVM_WAVESIM_JUDGE_PAIRING_H

#include "Wave/Chip.h"
#include "Wave/CodeObject.h"

namespace llvm {
class Function;
class Module;
} // namespace llvm

namespace llvm::wavesim {

/// Checks that \p M belongs to \p Object, and gives its variables the addresses
/// that they have there. Unless \p Only is empty, other entry points may be
/// missing.
Error pairWithObject(Module &M, const gcn::CodeObject &Object,
                     ArrayRef<std::string> Only);

/// The chip for which \p Object has the code of \p F. \p CPU and \p Features
/// say what the object does not, and may not contradict it.
Expected<gcn::Chip> getChipOf(const gcn::CodeObject &Object, const Function &F,
                              StringRef CPU, StringRef Features);

/// Fails unless \p CPU is empty or is that of \p Object. \p Source has named
/// it.
Error checkProcessor(const gcn::CodeObject &Object, StringRef CPU,
                     const Twine &Source);

} // namespace llvm::wavesim

#endif // LLVM_TOOLS_LLVM_WAVESIM_JUDGE_PAIRING_H
