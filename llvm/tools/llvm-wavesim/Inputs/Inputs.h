//===- Inputs.h - Launches for a function -----------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Launches are either made up from a seed or stated in a file's comments. The
/// same function, seed and wave size give the same launches on every host.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_WAVESIM_INPUTS_INPUTS_H
#define LLVM_TOOLS_LLVM_WAVESIM_INPUTS_INPUTS_H

#include "Launch.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"
#include <optional>

namespace llvm {
class Function;
} // namespace llvm

namespace llvm::wavesim {

/// Makes launch number \p Index of the series that \p Seed names. The series
/// goes through full, partial and one-lane waves; mixed and equal inputs; and
/// small, boundary and random values. Each pointer argument gets a buffer, and
/// so does each global variable in global or constant memory.
Expected<Launch> makeLaunch(const Function &F, unsigned WaveSize, uint64_t Seed,
                            unsigned Index);

/// A stated result. Its width is known only when it is compared.
struct StatedNumber {
  uint64_t Bits = 0;
  /// What it is as a 64-bit integer or as a double.
  uint64_t WideBits = 0;

  /// As many of its low bits as the result has.
  APInt get(unsigned Width) const {
    return APInt(64, Width > 32 ? WideBits : Bits).zextOrTrunc(Width);
  }
};

/// What a LANE line says that its lane does.
struct StatedResult {
  bool Killed = false;
  /// The enabled channels of its exports in order, then the scalars it returns.
  SmallVector<StatedNumber, 4> Values;
};

struct StatedLaunch {
  Launch Inputs;
  /// For lanes 0, 1, ...; nothing for a line without "->".
  std::vector<std::optional<StatedResult>> Results;
  /// Parallel to Inputs.Memory: what a BUFFER line says after its "->".
  std::vector<std::optional<BufferOutcome>> Memory;
  /// The buffers that have a BUFFER line.
  SmallVector<unsigned> StatedBuffers;
  /// Every work-group of Inputs.NumGroups runs, not only Inputs.GroupId.
  bool IsGrid = false;
};

/// Reads the launch that the comments of \p Text state for \p F, if any:
///
///   ; UNIFORM: 5 0x10        the scalars of the inreg or kernel arguments
///   ; LANE: 1 -2 -> 7 1.5    those of lane 0's other arguments, and its result
///   ; LANE: 0 0 -> killed    lane 1
///   ; BUFFER: %out i32 1 2 3 -> 4 * 6    before and after; "*" is any value
///   ; BUFFER: %in file a.bin -> file b.bin       the same, from \p Directory
///   ; LAUNCH: grid 4 2 group 8 8 lds 1024        the sizes for a kernel
///
/// A pointer argument takes no number: without a BUFFER line, its buffer has
/// seeded contents. The lanes of a kernel are one work-group. Lines belong to
/// the next function defined, or else to the last. In a file with shaders or
/// kernels, the functions that others call do not count.
Expected<std::optional<StatedLaunch>>
parseStatedLaunch(StringRef Text, const Function &F, unsigned WaveSize,
                  StringRef Directory = "");

/// The same for a file of such lines alone, which all belong to \p F and need
/// no semicolon.
Expected<std::optional<StatedLaunch>> parseLaunchFile(StringRef Text,
                                                      const Function &F,
                                                      unsigned WaveSize,
                                                      StringRef Directory);

/// Prints the lines that state \p L, with the results in \p Wanted.
void printStatedLaunch(raw_ostream &OS, const Function &F, const Launch &L,
                       const Outcome &Wanted, bool WithMemory = false);

/// Prints the line which states that \p Before ends as \p After, if they
/// differ.
void printChange(raw_ostream &OS, const Buffer &Before,
                 ArrayRef<uint8_t> After);

} // namespace llvm::wavesim

#endif // LLVM_TOOLS_LLVM_WAVESIM_INPUTS_INPUTS_H
