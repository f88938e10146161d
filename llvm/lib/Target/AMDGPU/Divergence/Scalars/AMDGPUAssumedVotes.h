//===- AMDGPUAssumedVotes.h - Assumed ballots -------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A ballot that `llvm.assume` vouches for says what its condition is in each
/// lane. Below the assumption, that condition is a constant or at least
/// uniform:
///
///   assume(ballot(c) == 0)                             c is false
///   assume(ballot(c) == ballot(true))                  c is true
///   assume(ballot(c) == 0 || ballot(c) == ballot(true))
///                                                      c is ballot(c) != 0
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_AMDGPUASSUMEDVOTES_H
#define LLVM_LIB_TARGET_AMDGPU_AMDGPUASSUMEDVOTES_H

namespace llvm {

class IntrinsicInst;

namespace AMDGPU {

/// Use what \p Assume says of a condition. Return true if it says anything.
bool applyAssumedVote(IntrinsicInst &Assume, unsigned WaveSize);

} // namespace AMDGPU
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_AMDGPUASSUMEDVOTES_H
