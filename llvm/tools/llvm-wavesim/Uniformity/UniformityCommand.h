//===- UniformityCommand.h --------------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The command line of the uniformity check.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_WAVESIM_UNIFORMITY_UNIFORMITYCOMMAND_H
#define LLVM_TOOLS_LLVM_WAVESIM_UNIFORMITY_UNIFORMITYCOMMAND_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"

namespace llvm::cl {
class OptionCategory;
} // namespace llvm::cl

namespace llvm::wavesim {

/// The options that the check shares with the rest of the tool.
struct UniformityOptions {
  /// Each may be empty.
  std::string InputPath, Triple, CPU, Features;
  /// The functions of the input to check. Empty for all.
  ArrayRef<std::string> Functions;
  uint64_t Seed = 0;
  unsigned Launches = 0;
  unsigned MaxInstructions = 0;
};

cl::OptionCategory &getUniformityCategory();

/// Whether -check-uniformity or one of the -uniformity-* options was given.
bool isUniformityCheckRequested();

/// Checks the functions that the options name, and prints a report.
/// \returns whether all answers of the analysis held. It is an error if none
/// failed, but some function could not be run at all.
Expected<bool> runUniformityCheck(const UniformityOptions &Options,
                                  raw_ostream &OS);

} // namespace llvm::wavesim

#endif // LLVM_TOOLS_LLVM_WAVESIM_UNIFORMITY_UNIFORMITYCOMMAND_H
