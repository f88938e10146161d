//===- Tokens.h - Add convergence tokens to a program -----------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Every convergent call gets a token, and the result is valid. Where the rules
/// allow, a call after a loop often takes the token of that loop. It then runs
/// apart for the lanes of each round, which no program without tokens can say.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_WAVESIM_GENERATOR_TOKENS_H
#define LLVM_TOOLS_LLVM_WAVESIM_GENERATOR_TOKENS_H

#include <cstdint>

namespace llvm {
class Function;
} // namespace llvm

namespace llvm::wavesim {

void addConvergenceTokens(Function &F, uint64_t Seed);

} // namespace llvm::wavesim

#endif // LLVM_TOOLS_LLVM_WAVESIM_GENERATOR_TOKENS_H
