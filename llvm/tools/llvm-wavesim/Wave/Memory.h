//===- Memory.h - The memory of a launch ------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// One 64-bit address space holds all memory, LDS and scratch included. Nothing
/// is mapped between its regions, and a byte that was never written is noise.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_WAVESIM_WAVE_MEMORY_H
#define LLVM_TOOLS_LLVM_WAVESIM_WAVE_MEMORY_H

#include "Wave/ExecHistory.h"
#include "llvm/ADT/BitVector.h"
#include <cstdint>
#include <optional>
#include <vector>

namespace llvm::wavesim::gcn {

/// The content of a place that nothing has written. No byte of it is zero.
/// Seeds 2N and 2N + 1 give each other's complement.
uint32_t getNoise(uint64_t Seed, uint64_t Place);

struct Region {
  uint64_t Base = 0;
  uint64_t Size = 0;
  bool Writable = true;
  /// The start of the region. The rest has not been touched.
  std::vector<uint8_t> Bytes;
  /// Parallel to Bytes once there is a store: the last one to each byte.
  std::vector<const Inst *> Writers;
  /// Parallel to Writers: the steps of those stores.
  std::vector<uint32_t> Steps;
  /// Parallel to Writers: the bytes whose old value the scalar cache may hold.
  BitVector Stale;
  bool TrackWriters = false;
};

class Memory {
public:
  explicit Memory(uint64_t Seed) : Seed(Seed) {}

  void map(Region R) { Regions.push_back(std::move(R)); }
  /// In the order in which they were mapped.
  std::vector<Region> &getRegions() { return Regions; }

  /// These move one to four bytes, and fail outside the regions.
  std::optional<uint32_t> read(uint64_t Address, unsigned Size);
  bool write(uint64_t Address, unsigned Size, uint32_t Value, Moment By);

  /// The store, if any, that a scalar load of these bytes may fail to see.
  const Inst *findUnseenStore(uint64_t Address, unsigned Size);
  void invalidateScalarCache();

  /// How many writes have changed a byte.
  uint64_t getNumChanges() const { return NumChanges; }
  /// Counts a change to memory that is kept elsewhere.
  void noteChange() { ++NumChanges; }

private:
  Region *reach(uint64_t Address, unsigned Size, bool ToWrite);

  uint64_t Seed;
  std::vector<Region> Regions;
  uint64_t NumChanges = 0;
};

} // namespace llvm::wavesim::gcn

#endif // LLVM_TOOLS_LLVM_WAVESIM_WAVE_MEMORY_H
