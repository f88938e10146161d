//===- Listing.h - The code of an object as text ----------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// An object's instructions reach the decoder as text does, through the
/// assembler, which rejects the operands that the hardware does not allow and
/// gives the others one form. Their addresses and sizes stay the object's.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_WAVESIM_WAVE_LISTING_H
#define LLVM_TOOLS_LLVM_WAVESIM_WAVE_LISTING_H

#include "SourceLocation.h"
#include "Wave/Chip.h"
#include "Wave/CodeObject.h"

namespace llvm::wavesim::gcn {

struct Listing {
  struct Line {
    uint64_t Address = 0;
    uint32_t InFile = 0;
    unsigned Size = 0;
    SourceLocation Source = {};
  };

  /// A line is an instruction, a .long that is none, or a label that ends a
  /// function.
  std::string Text;
  std::vector<Line> Lines;
};

Expected<Listing> disassemble(const Chip &C, const CodeObject &Object);

/// The wave size that \p F shows by the way it writes exec, if it does.
std::optional<unsigned> inferWaveSize(const Chip &C, const CodeObject &Object,
                                      const ObjectFunction &F);

} // namespace llvm::wavesim::gcn

#endif // LLVM_TOOLS_LLVM_WAVESIM_WAVE_LISTING_H
