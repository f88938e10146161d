//===- Arithmetic.h - Operations on scalars ---------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The operations whose result depends on their operands alone. Those that take
/// single scalars compute one element of the operator, which may be a vector.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_WAVESIM_REFERENCE_ARITHMETIC_H
#define LLVM_TOOLS_LLVM_WAVESIM_REFERENCE_ARITHMETIC_H

#include "Reference/FloatOperation.h"
#include "llvm/IR/InstrTypes.h"

namespace llvm {
class Operator;
} // namespace llvm

namespace llvm::wavesim {

/// The scalars of each operand, in one lane.
using OperandValues = ArrayRef<ArrayRef<Scalar>>;

/// Refuses a division or remainder that has undefined behavior.
Error checkDivision(unsigned Opcode, const Scalar &A, const Scalar &B);
/// The flags of \p Op, if given, can make the result poison. A division must
/// have passed checkDivision.
Scalar integerBinary(unsigned Opcode, const Scalar &A, const Scalar &B,
                     const Operator *Op = nullptr);
Scalar integerCompare(CmpInst::Predicate P, const Scalar &A, const Scalar &B);
/// Trunc, zext or sext.
Scalar integerCast(unsigned Opcode, const Scalar &A, unsigned Width,
                   const Operator *Op = nullptr);
Scalar choose(const Scalar &Condition, const Scalar &IfTrue,
              const Scalar &IfFalse);
/// \p A if it compares as \p P with \p B, else \p B.
Scalar integerMinMax(CmpInst::Predicate P, const Scalar &A, const Scalar &B);

Scalar floatNegate(const FloatRules &R, const Scalar &A);
Scalar floatBinary(const FloatRules &R, unsigned Opcode, const Scalar &A,
                   const Scalar &B);
/// A * B + C, rounded once.
Scalar floatFusedMultiplyAdd(const FloatRules &R, const Scalar &A,
                             const Scalar &B, const Scalar &C);
Scalar floatCompare(const FloatRules &R, CmpInst::Predicate P, const Scalar &A,
                    const Scalar &B);
/// A conversion from or to a floating-point type.
Scalar floatCast(const FloatRules &R, const Scalar &A);
/// Computes element \p Index of an intrinsic whose result or first operand is
/// floating-point. Returns nothing if the intrinsic is not such or not known.
std::optional<Scalar> floatIntrinsic(const FloatRules &R, OperandValues Args,
                                     unsigned Index);
/// The same, for roots, reciprocals and transcendental functions.
std::optional<Scalar> approximateIntrinsic(const FloatRules &R,
                                           ArrayRef<const Scalar *> Args);
/// A division that may be done with a reciprocal.
Scalar approximateDivision(const FloatRules &R, const Scalar &A,
                           const Scalar &B);

/// Evaluates a call of an intrinsic that is a function of its arguments.
Error evaluatePureIntrinsic(const FloatRules &Rules, OperandValues Args,
                            const Layout &ResultLayout,
                            MutableArrayRef<Scalar> Result);

} // namespace llvm::wavesim

#endif // LLVM_TOOLS_LLVM_WAVESIM_REFERENCE_ARITHMETIC_H
