//===- Functions.h - Functions that both sides compute alike ----*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Where an intrinsic stands for one instruction, the reference and the wave
/// use the same function, so that the result is compared bit for bit.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_WAVESIM_MODELS_FUNCTIONS_H
#define LLVM_TOOLS_LLVM_WAVESIM_MODELS_FUNCTIONS_H

#include <cstdint>

namespace llvm::wavesim {

/// The angle is in turns.
double sinOfTurns(double Turns);
double cosOfTurns(double Turns);

/// v_trig_preop_f64: the 53 bits of 2 / pi that segment number \p Segment of a
/// reduction of \p Angle needs.
double getBitsOfTwoOverPi(double Angle, uint32_t Segment);

/// No matrices are multiplied. A word of the result is a float in [0, 1) that
/// depends on its place, on the word of the accumulator there, and on
/// \p Factors, the hash of both factors in all lanes.
uint32_t getMatrixResult(uint64_t Factors, unsigned Lane, unsigned Word,
                         uint32_t Accumulator);

/// Where a direction meets a cube: v_cubeid, v_cubesc, v_cubetc and v_cubema.
struct CubePoint {
  float Face, S, T, TwiceMajorAxis;
};
CubePoint projectOnCube(float X, float Y, float Z);

/// Two normalized 16-bit integers, \p Low in the lower half.
uint32_t packNormalized(float Low, float High, bool Signed);

} // namespace llvm::wavesim

#endif // LLVM_TOOLS_LLVM_WAVESIM_MODELS_FUNCTIONS_H
