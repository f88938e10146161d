//===- Numbers.h - Made-up numbers ------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Inputs should fall on both sides of each comparison, so boundary values come
/// from the constants that the code compares with.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_WAVESIM_INPUTS_NUMBERS_H
#define LLVM_TOOLS_LLVM_WAVESIM_INPUTS_NUMBERS_H

#include "Inputs/Random.h"
#include "llvm/ADT/APFloat.h"

namespace llvm {
class Function;
class Instruction;
class Type;
} // namespace llvm

namespace llvm::wavesim {

enum class Style {
  Small,
  Boundary,
  Any,
  /// Each number in one of the above.
  Blend,
  /// Like the sizes, modes and factors that real programs are given.
  Tame,
  /// Just a constant that is compared with, or else as Boundary.
  Compared,
};

class Numbers {
public:
  Numbers() = default;
  /// Draws on all comparisons of \p F.
  explicit Numbers(const Function &F);
  /// Draws on the constants of \p I too, if it compares.
  void addConstants(const Instruction &I);

  APInt draw(Random &R, Style Values, Type *Ty) const;
  APInt drawInteger(Random &R, Style Values, unsigned Width) const;
  APInt drawFloat(Random &R, Style Values, const fltSemantics &Semantics) const;
  /// A word for memory whose use is not known.
  uint32_t drawWord(Random &R, Style Values, bool PreferFloat) const;

private:
  SmallVector<APInt> Integers;
  SmallVector<APFloat> Floats;
  bool LoadsFloats = false;
};

} // namespace llvm::wavesim

#endif // LLVM_TOOLS_LLVM_WAVESIM_INPUTS_NUMBERS_H
