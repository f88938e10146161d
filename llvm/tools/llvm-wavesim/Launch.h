//===- Launch.h - What goes into a run and what comes out -------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A Launch is all that a function can read, and an Outcome is all that it can
/// be seen to do. The reference and the wave each map the one to the other, and
/// they share only these plain data and the stand-ins of Models/.
///
/// An IR value is the list of its scalars: structures, arrays and vectors are
/// flattened in order. A scalar is its bit pattern, as wide as its type.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_WAVESIM_LAUNCH_H
#define LLVM_TOOLS_LLVM_WAVESIM_LAUNCH_H

#include "llvm/ADT/APInt.h"
#include "llvm/ADT/SmallVector.h"
#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace llvm::wavesim {

/// The scalars of one argument. Those of a byref argument are its pointee's.
using ArgumentValue = SmallVector<APInt, 1>;

/// Arguments that point to LDS lie in [DynamicLDSBase, LDSSize). The module's
/// own LDS variables lie below. No LDS is initialized.
constexpr uint32_t DynamicLDSBase = 0x8000;
constexpr uint32_t LDSSize = 0x10000;
/// Where LDS appears among the addresses of a launch.
constexpr uint64_t LDSAperture = 1ULL << 48;

/// A piece of global or constant memory, or LDS that a shader's loader places.
/// Nothing is mapped between buffers.
struct Buffer {
  /// "%name" for what an argument points to, "@name" for a global variable, and
  /// otherwise the address, as in "0x7e0040000000".
  std::string Name;
  uint64_t Address = 0;
  std::vector<uint8_t> Bytes;
  /// By offset, the functions whose 64-bit addresses belong in Bytes.
  std::map<uint64_t, std::string> Functions = {};
};

struct LaneInput {
  /// Whether the lane's exec bit is set on entry. An inactive lane has
  /// arguments too, which it uses if it becomes a helper in whole-quad mode.
  bool Active = false;
  /// Indexed by argument number. Arguments of kernels and inreg arguments are
  /// the same in all lanes.
  SmallVector<ArgumentValue, 0> Args;
};

/// One wave of a shader or callable function, or one work-group of a kernel.
struct Launch {
  /// How the launch was chosen, for reports.
  std::string Description;
  unsigned WaveSize = 64;
  /// A whole number of waves. In a kernel the index is the flat work-item id,
  /// x fastest, and exactly the lanes inside GroupSize are active.
  std::vector<LaneInput> Lanes;
  std::vector<Buffer> Memory;
  /// Chooses what images and the attributes of pixels hold.
  uint64_t Scene = 0;
  /// The size of LDS variables that are declared without one.
  uint32_t DynamicLDSSize = 0x4000;

  /// For kernels only.
  std::array<uint32_t, 3> GroupSize = {1, 1, 1};
  std::array<uint32_t, 3> GroupId = {0, 0, 0};
  std::array<uint32_t, 3> NumGroups = {1, 1, 1};

  unsigned getNumWaves() const { return Lanes.size() / WaveSize; }
};

/// A scalar result. Where the IR leaves bits open (undef, poison, the payload
/// of a NaN, an approximate operation), any value is right.
struct Datum {
  APInt Bits;
  APInt DontCare;

  Datum() = default;
  explicit Datum(const APInt &Bits)
      : Bits(Bits), DontCare(Bits.getBitWidth(), 0) {}
  Datum(const APInt &Bits, const APInt &DontCare)
      : Bits(Bits), DontCare(DontCare) {}

  bool accepts(const APInt &Got) const {
    return (Bits ^ Got).isSubsetOf(DontCare);
  }
};

/// One enabled channel of an export. A compressed export has two channels, 0
/// and 1, each a packed pair.
struct ExportedValue {
  unsigned Target = 0;
  unsigned Channel = 0;
  /// 32 bits wide.
  Datum Value;
};

struct LaneOutcome {
  /// Killed or demoted. Such a lane has neither exports nor returned values,
  /// but the stores it made while it lived remain.
  bool Killed = false;
  /// In program order.
  SmallVector<ExportedValue, 0> Exports;
  SmallVector<Datum, 0> Returned;
};

struct BufferOutcome {
  std::vector<uint8_t> Bytes;
  /// For each byte, the bits that may have any value.
  std::vector<uint8_t> DontCare;
  /// For each byte, the lane that last wrote it, or NoWriter.
  std::vector<uint16_t> Writer;
  /// No byte from here on was read or written.
  uint64_t Used = 0;
  static constexpr uint16_t NoWriter = UINT16_MAX;
};

/// Names a texel: the hash of an image's descriptor, then the coordinates.
using TexelKey = std::pair<uint64_t, std::array<uint32_t, 4>>;

/// What a wave does once, however many of its lanes ask for it.
struct Event {
  enum Kind { Message, ModeChange, Export };
  Kind K = Message;
  /// The message, the field of the hardware register, or the target.
  unsigned Id = 0;
  /// m0 for a message, and the new value of a field. 32 bits wide.
  Datum Value;
  unsigned Wave = 0;
  /// The lanes that take part, numbered within the wave.
  uint64_t Lanes = 0;
};

struct Outcome {
  /// Parallel to Launch::Lanes. The entries of inactive lanes are empty.
  std::vector<LaneOutcome> Lanes;
  /// Parallel to Launch::Memory.
  std::vector<BufferOutcome> Memory;
  /// The texels that were written, each as four words.
  std::map<TexelKey, BufferOutcome> Texels;
  /// By ImageForm::identify, how many operands address an image, or zero if the
  /// IR uses it in several ways. A true descriptor would tell.
  std::map<uint64_t, unsigned> AddressSizes;
  /// Events without a common lane may come in either order.
  std::vector<Event> Events;
  /// The IR does not fix which lanes make an event together.
  bool EventsInDoubt = false;
  /// The outcome rests on a choice that the IR leaves to the compiler or to the
  /// hardware, such as how to round or which atomic goes first.
  bool Guessed = false;
  /// Exports with the done bit that ran with a live lane, counted per wave.
  unsigned DoneExports = 0;
  /// Instructions executed, counting once those that lanes execute together.
  uint64_t Steps = 0;
};

} // namespace llvm::wavesim

#endif // LLVM_TOOLS_LLVM_WAVESIM_LAUNCH_H
