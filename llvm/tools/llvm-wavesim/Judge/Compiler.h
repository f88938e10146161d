//===- Compiler.h - Runs llc ------------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_WAVESIM_JUDGE_COMPILER_H
#define LLVM_TOOLS_LLVM_WAVESIM_JUDGE_COMPILER_H

#include "llvm/Support/Error.h"
#include <string>
#include <vector>

namespace llvm::wavesim {

struct Compiler {
  /// The path of llc.
  std::string Program;
  std::vector<std::string> Arguments;
  unsigned TimeoutSeconds = 0;

  /// Returns the assembly for the IR file \p Path. An error holds a line of
  /// summary, followed by the start of llc's messages.
  Expected<std::string> compileFile(StringRef Path) const;
  Expected<std::string> compileText(StringRef IR) const;
};

} // namespace llvm::wavesim

#endif // LLVM_TOOLS_LLVM_WAVESIM_JUDGE_COMPILER_H
