//===- Memory.h - The memory of the reference -------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Every access falls inside one object, or is refused. Lanes are separate
/// threads that only barriers order: a read that races with an earlier write is
/// open, writes that race leave open the bits in which they differ, and a write
/// that races with an earlier read refuses the launch.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_WAVESIM_REFERENCE_MEMORY_H
#define LLVM_TOOLS_LLVM_WAVESIM_REFERENCE_MEMORY_H

#include "Reference/Scalar.h"
#include <map>

namespace llvm::wavesim {

/// An address in the flat address space, as one lane uses it.
struct Access {
  uint64_t Address;
  unsigned Lane;
  /// The number of barriers that the lane has passed.
  unsigned Epoch;
  /// A helper lane changes private memory only, and races with nothing.
  bool IsHelper;
  /// An atomic whose order among the lanes is guessed: it races with no other.
  bool IsOrdered = false;
  /// The instruction, and the first byte of its value that lies at Address.
  const Instruction *By = nullptr;
  unsigned First = 0;
};

class Memory {
public:
  static constexpr uint64_t MaxBytes = 64 << 20;

  /// \p HighBits completes the 32-bit constant pointers. \p Supply may be null.
  Memory(const Launch &L, uint32_t HighBits, Supplier *Supply);

  /// Refuses an address space that is not part of the flat one.
  static Error checkAddressSpace(unsigned AddrSpace);
  /// Converts between a pointer in \p AddrSpace and a flat address.
  uint64_t toFlat(uint64_t Pointer, unsigned AddrSpace) const;
  uint64_t fromFlat(uint64_t Address, unsigned AddrSpace) const;
  static bool isInSegment(uint64_t Address, unsigned AddrSpace);
  /// Whether the launch fixes this address. The compiler chooses the others,
  /// so a program may use them but must not let their values be seen.
  static bool isFixedByLaunch(uint64_t Address);

  /// Returns the flat address of a new object of LDS, private or constant
  /// memory. Each lane has its own copy of a private object, at one address.
  Expected<uint64_t> allocate(unsigned AddrSpace, uint64_t Size,
                              ArrayRef<Byte> Contents = {});
  /// The same for a texel, which holds \p Words at first.
  Expected<uint64_t> allocateTexel(ArrayRef<uint32_t> Words);
  /// Stores the address of a function in a buffer, before anything runs.
  void link(uint64_t Address, uint64_t Function);
  void release(uint64_t Address);
  void makeReadOnly(uint64_t Address);

  bool isMapped(uint64_t Address) const;
  /// Whether \p From is in an object, and \p To neither in it nor at its end.
  bool leavesObject(uint64_t From, uint64_t To) const;
  Error checkWrite(const Access &A, uint64_t Size) {
    return find(A, Size, /*IsWrite=*/true).takeError();
  }

  Error read(const Access &A, uint64_t Size, SmallVectorImpl<Byte> &Bytes);
  Error write(const Access &A, ArrayRef<Byte> Bytes);
  /// An atomic update whose old value stays unknown. It does not race with
  /// others of the same \p Family, which is not zero: they commute.
  Error accumulate(const Access &A, uint64_t Size, uint8_t Family,
                   function_ref<void(SmallVectorImpl<Byte> &)> Update);

  BufferOutcome getContents(const Buffer &B) const;
  /// Returns nothing if the texel was not written.
  std::optional<BufferOutcome> getTexel(uint64_t Address) const;

private:
  /// Who made the latest accesses of one kind to a byte.
  struct Trace {
    static constexpr uint16_t Nobody = BufferOutcome::NoWriter;
    uint16_t Lane = Nobody;
    bool Several = false;
    /// All of them were Access::IsOrdered.
    bool Ordered = false;
    unsigned Epoch = 0;

    bool overlaps(const Access &A) const {
      return Lane != Nobody && (Several || Lane != A.Lane) && Epoch >= A.Epoch;
    }
    bool racesWith(const Access &A) const {
      return overlaps(A) && !(Ordered && A.IsOrdered);
    }
    void record(const Access &A) {
      *this = {uint16_t(A.Lane), overlaps(A), A.IsOrdered && !racesWith(A),
               std::max(Epoch, A.Epoch)};
    }
  };

  struct History {
    Trace Reads, Writes;
    /// Not zero if all the writes in Writes were accumulations of this family.
    uint8_t Family = 0;
  };

  struct Object {
    uint64_t Size = 0;
    bool IsPrivate = false;
    bool IsReadOnly = false;
    /// Its place in Launch::Memory, if it is one of those. Bytes is then a copy
    /// of the part that is used, which begins at Start.
    std::optional<unsigned> Index;
    uint64_t Start = 0;
    std::vector<Byte> Bytes;
    /// Parallel to Bytes as far as they are used, unless they are private.
    std::vector<History> Histories;
  };

  struct Span {
    MutableArrayRef<Byte> Bytes;
    /// Empty for private memory.
    MutableArrayRef<History> Histories;
  };

  void adoptBuffers();
  /// The object that holds the bytes, and their offset in it.
  std::pair<Object *, uint64_t> locate(uint64_t Address, uint64_t Size);
  void materialize(Object &O, uint64_t Offset, uint64_t Size);
  void overlay(const Object &O, BufferOutcome &Contents) const;
  Expected<Span> find(const Access &A, uint64_t Size, bool IsWrite);
  static Error overwrite(const Access &A, Byte New, uint8_t Family, Byte &Old,
                         History &H);

  const Launch &L;
  uint32_t HighBits;
  Supplier *Supply;
  unsigned NumLanes;
  unsigned NumTexels = 0;
  std::map<uint64_t, Object> Objects;
  uint64_t Allocated = 0;
};

} // namespace llvm::wavesim

#endif // LLVM_TOOLS_LLVM_WAVESIM_REFERENCE_MEMORY_H
