//===- FloatOperation.h - What the IR fixes about a result ------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A result is known only if every conforming implementation gives it. The sign
/// and payload of a NaN are open, and so is what comes from a signaling NaN.
///
/// Where the compiler may fuse, reassociate, approximate or flush, the Latitude
/// decides. This is the one place that reads it for arithmetic.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_WAVESIM_REFERENCE_FLOATOPERATION_H
#define LLVM_TOOLS_LLVM_WAVESIM_REFERENCE_FLOATOPERATION_H

#include "Reference/Scalar.h"
#include "llvm/ADT/APFloat.h"
#include "llvm/IR/FMF.h"

namespace llvm {
class Function;
class Instruction;
} // namespace llvm

namespace llvm::wavesim {

/// What the attributes of a function say about all its arithmetic.
struct FloatEnvironment {
  FastMathFlags Flags;
  bool FlushesSingles = false, FlushesOthers = false;
  /// It sets the mode register, and the IR does not order arithmetic with that.
  bool ChangesMode = false;

  static FloatEnvironment get(const Function &F);
};

/// What holds for one instruction, in all lanes.
struct FloatRules {
  /// \p Guessed is set whenever a result rests on the Latitude.
  FloatRules(const Instruction &I, const FloatEnvironment &Environment,
             const Latitude &Choices, bool &Guessed);

  bool flushes(const fltSemantics &Semantics) const;
  /// Opens what the fast-math flags leave open in \p Value, of type \p Ty.
  Scalar applyFlags(Type *Ty, const Scalar &Value) const;
  /// Opens the sign of the zero \p Value, unless it may be guessed.
  Scalar withEitherSign(const Scalar &Value) const;
  /// Whether to take the usual one of a few allowed results.
  bool guess() const;

  const Instruction &I;
  const FloatEnvironment &Environment;
  const Latitude &Choices;
  bool &Guessed;
  FastMathFlags Flags;
  /// A division or a root need not be rounded correctly.
  bool MayApproximate;
};

/// One floating-point operation: read the operands, then, if they are all
/// usable, finish with the result.
class FloatOperation {
public:
  explicit FloatOperation(const FloatRules &R) : R(R) {}

  APFloat read(const Scalar &S, const fltSemantics &Semantics);
  void giveUp(Taint Cause = Taint::None);

  /// The compiler may compute \p V otherwise, with an error of a few units in
  /// the last place of \p V or of \p Magnitude. \p IsExact says that the way in
  /// which the IR spells it makes no error.
  void allowError(APFloat &V, bool IsExact, double Magnitude = 0);
  /// The same, if the flags allow \p V to be fused or reassociated.
  void noteRounding(APFloat &V, APFloat::opStatus Status, double Magnitude = 0);

  Scalar finish(const APInt &Bits) const;
  Scalar finish(APFloat V);

private:
  void flush(APFloat &V);

  const FloatRules &R;
  bool Usable = true;
  /// An operand is so large or small that another formula may overflow.
  bool HasExtremeOperand = false;
  Taint Why = Taint::None;
};

const fltSemantics &semanticsOf(Type *Ty);
/// These round to nearest.
double toDouble(const APFloat &V);
APFloat fromDouble(double Value, const fltSemantics &Semantics);

} // namespace llvm::wavesim

#endif // LLVM_TOOLS_LLVM_WAVESIM_REFERENCE_FLOATOPERATION_H
