//===- BufferDescriptor.cpp - The range check of buffers ------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Models/BufferDescriptor.h"
#include "llvm/Support/MathExtras.h"
#include <algorithm>

using namespace llvm;
using namespace llvm::wavesim;

/// OOB_SELECT, which decides from gfx10 on.
enum RangeCheck { IndexAndOffset, IndexOnly, NotEmpty, OffsetOnly };
static constexpr unsigned RangeCheckShift = 28;

BufferDescriptor BufferDescriptor::get(uint64_t Base, uint32_t Size,
                                       uint32_t Stride) {
  return {{Lo_32(Base), Hi_32(Base) | Stride << 16, Size / std::max(Stride, 1U),
           uint32_t(Stride ? IndexOnly : OffsetOnly) << RangeCheckShift}};
}

std::optional<uint64_t> BufferDescriptor::locateScalar(uint32_t Offset) const {
  if (Offset >= uint64_t(Words[2]) * std::max(getStride(), 1U))
    return std::nullopt;
  return getBase() + Offset;
}

std::optional<uint64_t> BufferDescriptor::locate(unsigned Generation,
                                                 std::optional<uint32_t> Index,
                                                 uint32_t Offset,
                                                 uint32_t ScalarOffset) const {
  uint64_t Records = Words[2], Stride = getStride(), Record = Index.value_or(0);
  uint64_t Distance = Record * Stride + Offset + ScalarOffset;
  auto Check = RangeCheck(Words[3] >> RangeCheckShift & 3);
  if (Generation < 10)
    Check = Stride && Index && Generation != 8 ? IndexOnly : OffsetOnly;

  bool Inside = Record < Records;
  if (Check == IndexAndOffset)
    Inside &= Offset < Stride;
  else if (Check == NotEmpty)
    Inside = Records != 0;
  else if (Check == OffsetOnly)
    Inside = Distance < Records;
  if (!Inside)
    return std::nullopt;
  return getBase() + Distance;
}
