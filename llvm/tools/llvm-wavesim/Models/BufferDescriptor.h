//===- BufferDescriptor.h - The range check of buffers ----------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The reference and the wave ask the same question of a descriptor, one dword
/// at a time. Out of range, a load gives zero and a store is dropped.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_WAVESIM_MODELS_BUFFERDESCRIPTOR_H
#define LLVM_TOOLS_LLVM_WAVESIM_MODELS_BUFFERDESCRIPTOR_H

#include <array>
#include <cstdint>
#include <optional>

namespace llvm::wavesim {

struct BufferDescriptor {
  std::array<uint32_t, 4> Words = {};

  /// Without a stride, \p Size bytes are checked by offset; with one, by index.
  static BufferDescriptor get(uint64_t Base, uint32_t Size, uint32_t Stride);

  uint64_t getBase() const {
    return uint64_t(Words[1] & 0xffff) << 32 | Words[0];
  }
  uint32_t getStride() const { return Words[1] >> 16 & 0x3fff; }
  /// It describes a buffer, whose elements are not interleaved between lanes.
  bool isLinear() const {
    return !(Words[1] >> 30) && !(Words[3] >> 30) && !(Words[3] >> 23 & 1);
  }

  /// The address that a scalar load reads, or nothing if it is out of range.
  std::optional<uint64_t> locateScalar(uint32_t Offset) const;
  /// The same for a vector access. \p Generation is 9 for gfx9, and so on.
  std::optional<uint64_t> locate(unsigned Generation,
                                 std::optional<uint32_t> Index, uint32_t Offset,
                                 uint32_t ScalarOffset) const;
};

} // namespace llvm::wavesim

#endif // LLVM_TOOLS_LLVM_WAVESIM_MODELS_BUFFERDESCRIPTOR_H
