//===- SIPromotedHalf.h - Halves on chips that have none --------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Before gfx8 a half lives in a float. That float holds a value that a half
/// can hold, and an operation that only moves bits keeps them.
///
/// The type legalizer does neither. It would compute `(a + b) * c` in floats
/// and round once, and select between two halves by converting them, which
/// changes a signaling NaN.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_SIPROMOTEDHALF_H
#define LLVM_LIB_TARGET_AMDGPU_SIPROMOTEDHALF_H

#include "llvm/CodeGen/ISDOpcodes.h"

namespace llvm {

class SDNode;
class SDValue;
class SelectionDAG;

namespace AMDGPU {

/// The operations on a half that need replacePromotedHalf.
inline constexpr unsigned PromotedHalfOpcodes[] = {
    ISD::FADD,   ISD::FSUB,      ISD::FMUL, ISD::FDIV, ISD::FMA,   ISD::FLDEXP,
    ISD::SELECT, ISD::FCOPYSIGN, ISD::FABS, ISD::FNEG, ISD::FREEZE};

/// Return what replaces \p N, or nothing if its flags let it be.
SDValue replacePromotedHalf(SDNode *N, SelectionDAG &DAG);

/// A bfloat lives in a float too, and the type legalizer would only cut off its
/// low bits. These operations need roundPromotedBFloat.
inline constexpr unsigned RoundedBFloatOpcodes[] = {
    ISD::FP_ROUND, ISD::FADD,  ISD::FSUB,   ISD::FMUL,       ISD::FDIV,
    ISD::FMA,      ISD::FSQRT, ISD::FLDEXP, ISD::SINT_TO_FP, ISD::UINT_TO_FP};

/// Return what replaces \p N, or nothing if it is exact.
SDValue roundPromotedBFloat(SDNode *N, SelectionDAG &DAG);

} // namespace AMDGPU
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_SIPROMOTEDHALF_H
