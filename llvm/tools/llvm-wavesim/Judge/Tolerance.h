//===- Tolerance.h - How far a result may stray -----------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Where the compiler may round in its own way, the IR is evaluated again with
/// errors larger than any that it may make. What moves then is compared only in
/// the bits that do not; all else still has to match to the bit.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_WAVESIM_JUDGE_TOLERANCE_H
#define LLVM_TOOLS_LLVM_WAVESIM_JUDGE_TOLERANCE_H

#include "Reference/Reference.h"

namespace llvm::wavesim {

class Tolerance {
public:
  /// \p Usual is the outcome with the usual guesses.
  explicit Tolerance(const Outcome &Usual) : Usual(Usual), Widened(Usual) {}

  /// The errors to try, in pairs of opposite sign, from small to large.
  static ArrayRef<Latitude> getLatitudes();

  /// Allows for the outcome of one of those. Fails if it differs in more than
  /// values: in a lane's fate, say.
  Error allowFor(const Outcome &Varied);
  const Outcome &get() const { return Widened; }

private:
  const Outcome &Usual;
  Outcome Widened;
};

} // namespace llvm::wavesim

#endif // LLVM_TOOLS_LLVM_WAVESIM_JUDGE_TOLERANCE_H
