//===- Options.h - The command line of a simulation -------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The generator and the check of uniformity have further options of their own.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_WAVESIM_OPTIONS_H
#define LLVM_TOOLS_LLVM_WAVESIM_OPTIONS_H

#include "llvm/Support/CommandLine.h"

namespace llvm::wavesim::opts {

extern cl::OptionCategory Category;
extern cl::opt<std::string> InputPath;
extern cl::opt<std::string> MArch;
extern cl::opt<std::string> MTriple;
extern cl::opt<std::string> MCPU;
extern cl::list<std::string> MAttrs;
extern cl::opt<std::string> LLC;
extern cl::list<std::string> LLCArgs;
extern cl::opt<unsigned> LLCTimeout;
extern cl::opt<std::string> AssemblyPath;
extern cl::opt<std::string> ObjectPath;
extern cl::list<std::string> Functions;
extern cl::opt<uint64_t> Seed;
extern cl::opt<unsigned> Launches;
extern cl::opt<unsigned> OnlyLaunch;
extern cl::opt<unsigned> GuidedLaunches;
extern cl::opt<std::string> LaunchPath;
extern cl::opt<bool> RequireDefined;
extern cl::opt<bool> StatedOnly;
extern cl::opt<bool> IgnoreStated;
extern cl::opt<bool> ReferenceOnly;
extern cl::list<std::string> Waived;
extern cl::opt<bool> Trace;
extern cl::opt<std::string> JSONPath;
extern cl::opt<std::string> ReportPath;
extern cl::opt<std::string> BufferPath;
extern cl::opt<uint64_t> MaxSteps;
extern cl::opt<unsigned> MaxIRInstructions;

/// Whether JSON takes the place of the text.
bool printsJSON();

/// Where the reports go.
raw_ostream &text();

} // namespace llvm::wavesim::opts

#endif // LLVM_TOOLS_LLVM_WAVESIM_OPTIONS_H
