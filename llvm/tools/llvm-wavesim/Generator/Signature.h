//===- Signature.h - How a program meets the outside ------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Where each kind of program gets its inputs and leaves its results.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_WAVESIM_GENERATOR_SIGNATURE_H
#define LLVM_TOOLS_LLVM_WAVESIM_GENERATOR_SIGNATURE_H

#include "Generator/Body.h"
#include "Generator/TightPlan.h"

namespace llvm::wavesim {

class Signature {
public:
  /// Creates the function, and leaves \p B in its entry block. \p Plan is null
  /// unless the function is tight.
  Signature(Module &M, Builder &B, Random &R, const GeneratorOptions &Options,
            const TightPlan *Plan);

  const Environment &getEnvironment() const { return Env; }
  /// Hands over the results and ends the block.
  void emitReturn(Body &Variables);
  /// Adds the main function of a portable program.
  void emitMain();

private:
  void createFunction(Module &M);

  Builder &B;
  Random &R;
  const GeneratorOptions &Options;
  const TightPlan *Plan;
  unsigned NumResults;
  Function *F = nullptr;
  Environment Env;
};

} // namespace llvm::wavesim

#endif // LLVM_TOOLS_LLVM_WAVESIM_GENERATOR_SIGNATURE_H
