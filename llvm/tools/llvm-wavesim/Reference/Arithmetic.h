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

#include "Reference/Scalar.h"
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

Scalar floatNegate(const Instruction &I, const Scalar &A);
Scalar floatBinary(const Instruction &I, unsigned Opcode, const Scalar &A,
                   const Scalar &B);
Scalar floatCompare(const Instruction &I, CmpInst::Predicate P, const Scalar &A,
                    const Scalar &B);
/// A conversion from or to a floating-point type.
Scalar floatCast(const Instruction &I, const Scalar &A);
/// Computes element \p Index of an intrinsic whose result or first operand is
/// floating-point. Returns nothing if the intrinsic is not such or not known.
std::optional<Scalar> floatIntrinsic(const CallBase &Call, OperandValues Args,
                                     unsigned Index);
/// Opens what the fast-math flags of \p I leave open in \p Value.
Scalar applyFastMath(const Instruction &I, Type *Ty, const Scalar &Value);

/// Evaluates a call of an intrinsic that is a function of its arguments.
Error evaluatePureIntrinsic(const CallBase &Call, OperandValues Args,
                            const Layout &ResultLayout,
                            MutableArrayRef<Scalar> Result);

} // namespace llvm::wavesim

#endif // LLVM_TOOLS_LLVM_WAVESIM_REFERENCE_ARITHMETIC_H
