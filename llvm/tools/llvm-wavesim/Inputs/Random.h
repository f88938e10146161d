//===- Random.h - Reproducible random numbers -------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A SplitMix64 sequence. The distributions of <random> differ between standard
/// libraries, and a seed must mean the same everywhere. For the same reason,
/// never draw twice among the arguments of one call.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_WAVESIM_INPUTS_RANDOM_H
#define LLVM_TOOLS_LLVM_WAVESIM_INPUTS_RANDOM_H

#include "llvm/ADT/ArrayRef.h"
#include <cstdint>
#include <initializer_list>

namespace llvm::wavesim {

class Random {
public:
  /// The streams of one seed are unrelated.
  explicit Random(uint64_t Seed, uint64_t Stream = 0) : State(Seed) {
    State = next() ^ Stream;
    State = next();
  }

  uint64_t next() {
    uint64_t Z = State += 0x9e3779b97f4a7c15;
    Z = (Z ^ Z >> 30) * 0xbf58476d1ce4e5b9;
    Z = (Z ^ Z >> 27) * 0x94d049bb133111eb;
    return Z ^ Z >> 31;
  }

  unsigned below(unsigned Limit) { return next() % Limit; }
  /// Both ends are included.
  unsigned between(unsigned Low, unsigned High) {
    return Low + below(High - Low + 1);
  }
  bool percent(unsigned Chance) { return below(100) < Chance; }

  template <typename RangeT> auto pick(const RangeT &Choices) {
    return std::begin(Choices)[below(std::size(Choices))];
  }
  template <typename T> T pick(std::initializer_list<T> Choices) {
    return Choices.begin()[below(Choices.size())];
  }

private:
  uint64_t State;
};

} // namespace llvm::wavesim

#endif // LLVM_TOOLS_LLVM_WAVESIM_INPUTS_RANDOM_H
