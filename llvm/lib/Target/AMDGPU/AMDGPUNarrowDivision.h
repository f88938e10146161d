//===- AMDGPUNarrowDivision.h - Division by way of f32 ----------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A division of small integers multiplies by the f32 reciprocal and truncates.
/// It then adds one if that fell short, but never takes one off. So the
/// estimate must not reach the next integer above the quotient.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_AMDGPUNARROWDIVISION_H
#define LLVM_LIB_TARGET_AMDGPU_AMDGPUNARROWDIVISION_H

#include <algorithm>

namespace llvm::AMDGPU {

/// The bits that the operands of a division need, with the sign if it is
/// signed.
struct DivisionWidths {
  unsigned Num;
  unsigned Den;
  bool IsSigned;

  unsigned getWidth() const { return std::max(Num, Den); }

  /// A quotient can be as close as one part in Num to the next integer, and the
  /// reciprocal and the product together are off by up to 1.5 parts in 2^23.
  bool fitsFloat() const { return Num <= 22U + IsSigned && Den <= 24; }

  /// The least numerator, divided by -1, needs one bit more.
  unsigned getQuotientWidth() const {
    return std::max(Num + IsSigned, getWidth());
  }
};

} // namespace llvm::AMDGPU

#endif // LLVM_LIB_TARGET_AMDGPU_AMDGPUNARROWDIVISION_H
