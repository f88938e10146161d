//===- GenerateCommand.h - The -generate mode -------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The command line of the generator.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_WAVESIM_GENERATOR_GENERATECOMMAND_H
#define LLVM_TOOLS_LLVM_WAVESIM_GENERATOR_GENERATECOMMAND_H

#include "llvm/Support/CommandLine.h"
#include "llvm/Support/Error.h"

namespace llvm::wavesim {

cl::OptionCategory &getGenerateCategory();

/// Whether -generate was given.
bool isGenerateRequested();

/// Prints the program that \p Seed and the -gen-* options name.
Error runGenerateCommand(uint64_t Seed, raw_ostream &OS);

} // namespace llvm::wavesim

#endif // LLVM_TOOLS_LLVM_WAVESIM_GENERATOR_GENERATECOMMAND_H
