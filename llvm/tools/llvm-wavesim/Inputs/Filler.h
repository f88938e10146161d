//===- Filler.h - Gives each input a value that suits it --------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A word of memory gets its value when the reference first reads it, from the
/// role that the reading instruction has for it. A made-up descriptor or
/// address gets a buffer, and a made-up buffer grows to hold what is accessed.
/// Nothing changes once it has been touched, so the finished launch is one on
/// which the same evaluation would have run from the start.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_WAVESIM_INPUTS_FILLER_H
#define LLVM_TOOLS_LLVM_WAVESIM_INPUTS_FILLER_H

#include "Inputs/Roles.h"
#include "Reference/Reference.h"
#include "llvm/ADT/BitVector.h"

namespace llvm::wavesim {

/// A value that is to stand at a site, in every place or in half of them.
struct Pin {
  uint32_t Word = 0;
  bool Everywhere = true;
};

/// How the lanes of a launch differ from each other.
enum class Spread : uint8_t { Lanes, Quads, Pairs, None };
/// Lanes of the same group get the same inputs.
unsigned getGroup(Spread Variety, unsigned Lane);

struct Filling {
  uint64_t Seed = 0;
  /// Nothing if numbers are to stay as they are.
  std::optional<Style> Values;
  Spread Variety = Spread::Lanes;
  DenseMap<Site, Pin> Pins;
};

/// A number for a word that has the role \p R.
uint32_t drawWord(const Numbers &Source, Random &Dice, Style Values, Role R);

class Filler : public Supplier {
public:
  /// Completes the arguments of \p L. The buffers in \p Fixed stay as they are.
  Filler(const Roles &Uses, Filling How, Launch &L,
         ArrayRef<unsigned> Fixed = {});

  bool provide(uint64_t Address, uint64_t Size) override;
  bool touch(const Instruction *By, unsigned First, unsigned Index,
             uint64_t Offset, uint64_t Size) override;

private:
  struct BufferState {
    bool IsFixed = false;
    /// By word.
    BitVector Touched;
  };

  void fillArgument(const Argument &Arg);
  std::optional<uint32_t> getWord(Site S, Role R, uint64_t Place,
                                  uint64_t Variant, bool NeedsNumber);
  uint32_t getDescriptorWord(unsigned Word, bool IsIndexed, uint64_t Place);
  uint32_t getSlot(uint64_t Place);
  void addBuffer(uint64_t Address);

  const Roles &Uses;
  Filling How;
  Launch &L;
  /// Parallel to L.Memory.
  std::vector<BufferState> Buffers;
  /// The low half of the address that was made up for each place.
  DenseMap<uint64_t, uint32_t> Slots;
};

} // namespace llvm::wavesim

#endif // LLVM_TOOLS_LLVM_WAVESIM_INPUTS_FILLER_H
