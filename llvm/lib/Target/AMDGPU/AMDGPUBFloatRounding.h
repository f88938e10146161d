//===- AMDGPUBFloatRounding.h - Round a bfloat once -------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// An operation that gives a bfloat rounds once.
///
/// It is computed as a float, which is then rounded. That is wrong where the
/// first rounding lands midway between two bfloats, as it can for an fma and
/// for a conversion of more than 24 bits. These keep the float off that point
/// unless it is exact.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_AMDGPUBFLOATROUNDING_H
#define LLVM_LIB_TARGET_AMDGPU_AMDGPUBFLOATROUNDING_H

namespace llvm {

class SDNode;
class SDValue;
class SelectionDAG;

namespace AMDGPU {

/// Lower \p N, an FMA of bfloats.
SDValue lowerBFloatFMA(SDNode *N, SelectionDAG &DAG);

/// Lower \p N, a SINT_TO_FP or UINT_TO_FP to a bfloat.
SDValue lowerIntToBFloat(SDNode *N, SelectionDAG &DAG);

} // namespace AMDGPU
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_AMDGPUBFLOATROUNDING_H
