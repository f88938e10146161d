//===- Memory.cpp - The memory of the reference ---------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// All objects live in one flat address space, with a gap after each so that an
/// overrun hits nothing.
///
//===----------------------------------------------------------------------===//

#include "Reference/Memory.h"
#include "Options.h"
#include "llvm/IR/Instruction.h"
#include "llvm/Support/AMDGPUAddrSpace.h"
#include "llvm/Support/CommandLine.h"

using namespace llvm;
using namespace llvm::wavesim;

static cl::opt<bool> RefuseRaces(
    "refuse-races",
    cl::desc("Skip a launch with a data race, and do not leave its bits open"),
    cl::cat(opts::Category));

// Each segment takes the 4 GiB from its base, above all buffers of a launch.
static constexpr uint64_t LocalBase = LDSAperture;
static constexpr uint64_t PrivateBase = 2ULL << 48;
static constexpr uint64_t ConstantBase = 3ULL << 48;
static constexpr uint64_t TexelBase = 4ULL << 48;
static constexpr uint64_t SegmentSize = 1ULL << 32;
static constexpr uint64_t Gap = 1 << 16;
/// What the flat null pointer is in the LDS and private address spaces.
static constexpr uint64_t SegmentNull = UINT32_MAX;

static uint64_t getSegmentBase(unsigned AddrSpace) {
  if (AddrSpace == AMDGPUAS::LOCAL_ADDRESS)
    return LocalBase;
  return AddrSpace == AMDGPUAS::PRIVATE_ADDRESS ? PrivateBase : 0;
}

Error Memory::checkAddressSpace(unsigned AddrSpace) {
  if (AddrSpace <= AMDGPUAS::CONSTANT_ADDRESS_32BIT &&
      AddrSpace != AMDGPUAS::REGION_ADDRESS)
    return Error::success();
  return refuse(ReferenceError::Unsupported,
                "address space " + Twine(AddrSpace));
}

uint64_t Memory::toFlat(uint64_t Pointer, unsigned AddrSpace) const {
  if (AddrSpace == AMDGPUAS::CONSTANT_ADDRESS_32BIT)
    return Make_64(HighBits, Pointer);
  uint64_t Base = getSegmentBase(AddrSpace);
  return Base && Pointer == SegmentNull ? 0 : Base + Pointer;
}

uint64_t Memory::fromFlat(uint64_t Address, unsigned AddrSpace) const {
  if (AddrSpace == AMDGPUAS::CONSTANT_ADDRESS_32BIT)
    return Lo_32(Address);
  if (!getSegmentBase(AddrSpace))
    return Address;
  return Address ? Lo_32(Address) : SegmentNull;
}

bool Memory::isInSegment(uint64_t Address, unsigned AddrSpace) {
  return Address - getSegmentBase(AddrSpace) < SegmentSize;
}

bool Memory::isFixedByLaunch(uint64_t Address) {
  return Address < LocalBase || Address >= ConstantBase + SegmentSize;
}

Memory::Memory(const Launch &L, uint32_t HighBits, Supplier *Supply)
    : L(L), HighBits(HighBits), Supply(Supply), NumLanes(L.Lanes.size()) {
  adoptBuffers();
  if (none_of(L.Memory, [](const Buffer &B) {
        return isInSegment(B.Address, AMDGPUAS::LOCAL_ADDRESS) &&
               B.Address + B.Bytes.size() > LocalBase + DynamicLDSBase;
      }))
    Objects[LocalBase + DynamicLDSBase].Size = LDSSize - DynamicLDSBase;
}

void Memory::adoptBuffers() {
  for (auto [Index, B] : enumerate(L.Memory)) {
    Object &O = Objects[B.Address];
    O.Size = B.Bytes.size();
    O.Index = Index;
  }
}

Expected<uint64_t> Memory::allocateTexel(ArrayRef<uint32_t> Words) {
  constexpr unsigned MaxTexels = 200'000;
  if (NumTexels == MaxTexels)
    return refuse(ReferenceError::LimitExceeded,
                  "more than " + Twine(MaxTexels) + " texels");
  uint64_t Address = TexelBase + Gap * NumTexels++;
  Object &O = Objects[Address];
  for (uint32_t Word : Words)
    for (unsigned Shift = 0; Shift != 32; Shift += 8)
      O.Bytes.push_back(Byte::known(Word >> Shift));
  O.Size = O.Bytes.size();
  return Address;
}

void Memory::link(uint64_t Address, uint64_t Function) {
  auto [O, Offset] = locate(Address, 8);
  materialize(*O, Offset, 8);
  for (unsigned N = 0; N != 8; ++N)
    O->Bytes[Offset - O->Start + N] = Byte::known(Function >> 8 * N);
}

Expected<uint64_t> Memory::allocate(unsigned AddrSpace, uint64_t Size,
                                    ArrayRef<Byte> Contents) {
  uint64_t Base = getSegmentBase(AddrSpace);
  if (!Base)
    Base = ConstantBase;
  uint64_t Address = Base;
  auto Last = Objects.lower_bound(Base + SegmentSize);
  if (Last != Objects.lower_bound(Base)) {
    --Last;
    Address = alignTo(Last->first + Last->second.Size, Gap);
  }
  Address += Gap;

  uint64_t Copies = Base == PrivateBase ? NumLanes : 1;
  if (Size > MaxBytes || Allocated + Size * Copies > MaxBytes ||
      Address + Size >= Base + SegmentSize)
    return refuse(ReferenceError::LimitExceeded,
                  "more than " + Twine(MaxBytes >> 20) +
                      " MiB of private memory and LDS");
  Allocated += Size * Copies;
  Object &O = Objects[Address];
  O.Size = Size;
  O.IsPrivate = Base == PrivateBase;
  O.IsReadOnly = Base == ConstantBase;
  O.Bytes.resize(Size * Copies);
  copy(Contents, O.Bytes.begin());
  return Address;
}

void Memory::release(uint64_t Address) {
  Allocated -= Objects.at(Address).Bytes.size();
  Objects.erase(Address);
}

void Memory::makeReadOnly(uint64_t Address) {
  Objects.at(Address).IsReadOnly = true;
}

bool Memory::isMapped(uint64_t Address) const {
  auto Next = Objects.upper_bound(Address);
  return Next != Objects.begin() &&
         Address - std::prev(Next)->first < std::prev(Next)->second.Size;
}

bool Memory::leavesObject(uint64_t From, uint64_t To) const {
  if (!isMapped(From))
    return false;
  const auto &[Address, O] = *std::prev(Objects.upper_bound(From));
  return To - Address > O.Size;
}

std::pair<Memory::Object *, uint64_t> Memory::locate(uint64_t Address,
                                                     uint64_t Size) {
  auto Next = Objects.upper_bound(Address);
  if (Next == Objects.begin())
    return {};
  auto &[Base, O] = *std::prev(Next);
  uint64_t Offset = Address - Base;
  return {Offset <= O.Size && Size <= O.Size - Offset ? &O : nullptr, Offset};
}

/// Makes sure that the bytes, which are not private, have values and histories.
void Memory::materialize(Object &O, uint64_t Offset, uint64_t Size) {
  constexpr uint64_t Chunk = 256;
  auto Fetch = [&](uint64_t First, uint64_t End) {
    if (O.Index)
      transform(ArrayRef(L.Memory[*O.Index].Bytes).slice(First, End - First),
                &O.Bytes[First - O.Start], Byte::known);
  };
  if (O.Index && O.Bytes.empty())
    O.Start = alignDown(Offset, Chunk);
  if (Offset < O.Start) {
    // Doubling keeps a walk downwards linear.
    uint64_t Count = std::min(
        O.Start,
        alignTo(std::max<uint64_t>(O.Start - Offset, O.Bytes.size()), Chunk));
    O.Bytes.insert(O.Bytes.begin(), Count, {});
    O.Histories.insert(O.Histories.begin(), Count, {});
    O.Start -= Count;
    Fetch(O.Start, O.Start + Count);
  }
  if (uint64_t Used = O.Start + O.Histories.size(); Offset + Size > Used) {
    uint64_t End = std::min(alignTo(Offset + Size, Chunk), O.Size);
    O.Histories.resize(End - O.Start);
    if (O.Bytes.size() < O.Histories.size())
      O.Bytes.resize(O.Histories.size());
    Fetch(Used, End);
  }
}

Expected<Memory::Span> Memory::find(const Access &A, uint64_t Size,
                                    bool IsWrite) {
  const char *Verb = IsWrite ? "store" : "load";
  auto [O, Offset] = locate(A.Address, Size);
  if (!O && Supply && Supply->provide(A.Address, Size)) {
    adoptBuffers();
    std::tie(O, Offset) = locate(A.Address, Size);
  }
  if (!O) {
    if (A.Address == 0)
      return refuse(ReferenceError::UndefinedBehavior,
                    Twine(Verb) + " through a null pointer");
    if (isFixedByLaunch(A.Address))
      return refuse(ReferenceError::OutsideBuffers,
                    Twine(Verb) + " at 0x" + Twine::utohexstr(A.Address) +
                        " is outside every buffer");
    return refuse(ReferenceError::UndefinedBehavior,
                  Twine(Verb) + " outside its object");
  }
  if (IsWrite && O->IsReadOnly)
    return refuse(ReferenceError::UndefinedBehavior,
                  "store to constant memory");
  if (O->IsPrivate)
    return Span{
        MutableArrayRef(O->Bytes).slice(A.Lane * O->Size + Offset, Size), {}};

  materialize(*O, Offset, Size);
  if (size_t NumBuffers = L.Memory.size();
      Supply && O->Index &&
      Supply->touch(A.By, A.First, *O->Index, Offset, Size)) {
    if (L.Memory.size() != NumBuffers)
      adoptBuffers();
    // The supplier fills whole words.
    for (uint64_t At = alignDown(Offset, 4),
                  End = std::min(alignTo(Offset + Size, 4), O->Size);
         At != End; ++At)
      if (O->Histories[At - O->Start].Writes.Lane == Trace::Nobody)
        O->Bytes[At - O->Start] = Byte::known(L.Memory[*O->Index].Bytes[At]);
  }
  return Span{MutableArrayRef(O->Bytes).slice(Offset - O->Start, Size),
              MutableArrayRef(O->Histories).slice(Offset - O->Start, Size)};
}

static constexpr Byte AnyByte = {0, 0xff, Taint::None};

/// Atomic and volatile accesses are meant to meet those of other lanes.
static bool isRaceRefused(const Access &A) {
  return RefuseRaces && !A.IsHelper && A.By && !A.By->isAtomic() &&
         !A.By->isVolatile() && !A.IsOrdered;
}

Error Memory::read(const Access &A, uint64_t Size,
                   SmallVectorImpl<Byte> &Bytes) {
  Expected<Span> S = find(A, Size, /*IsWrite=*/false);
  if (!S)
    return S.takeError();
  Bytes.assign(S->Bytes.begin(), S->Bytes.end());
  for (auto [I, H] : enumerate(S->Histories)) {
    if (H.Writes.racesWith(A)) {
      if (isRaceRefused(A) && !H.Writes.Ordered && !H.Family)
        return refuse(ReferenceError::Nondeterministic,
                      "data race: a load of memory that another lane writes");
      Bytes[I] = AnyByte;
    }
    if (!A.IsHelper)
      H.Reads.record(A);
  }
  return Error::success();
}

Error Memory::overwrite(const Access &A, Byte New, uint8_t Family, Byte &Old,
                        History &H) {
  uint8_t Differing = Old.Open | New.Open | (Old.Bits ^ New.Bits);
  // A loop of compare-and-swap starts with a plain load.
  if (Differing && H.Reads.racesWith(A) && !A.IsOrdered)
    return refuse(ReferenceError::Nondeterministic,
                  "data race: a store to memory that another lane reads");
  if (!H.Writes.racesWith(A)) {
    Old = New;
    H.Family = Family;
  } else if (Family && Family == H.Family) {
    Old = New;
  } else {
    if (isRaceRefused(A) && !Family && Differing & ~(Old.Open | New.Open))
      return refuse(ReferenceError::Nondeterministic,
                    "data race: lanes store different values to one place");
    if (Family || H.Family)
      Differing = 0xff;
    Old = {uint8_t(New.Bits & ~Differing), Differing, Taint::None};
    H.Family = 0;
  }
  H.Writes.record(A);
  return Error::success();
}

Error Memory::write(const Access &A, ArrayRef<Byte> Bytes) {
  if (A.IsHelper && !isInSegment(A.Address, AMDGPUAS::PRIVATE_ADDRESS))
    return Error::success();
  Expected<Span> S = find(A, Bytes.size(), /*IsWrite=*/true);
  if (!S)
    return S.takeError();
  if (S->Histories.empty())
    copy(Bytes, S->Bytes.begin());
  for (auto [I, H] : enumerate(S->Histories))
    if (Error E = overwrite(A, Bytes[I], /*Family=*/0, S->Bytes[I], H))
      return E;
  return Error::success();
}

Error Memory::accumulate(const Access &A, uint64_t Size, uint8_t Family,
                         function_ref<void(SmallVectorImpl<Byte> &)> Update) {
  Expected<Span> S = find(A, Size, /*IsWrite=*/true);
  if (!S)
    return S.takeError();
  SmallVector<Byte, 8> Bytes(S->Bytes.begin(), S->Bytes.end());
  Update(Bytes);
  if (A.IsHelper || S->Histories.empty())
    return write(A, Bytes);
  for (auto [I, H] : enumerate(S->Histories))
    if (Error E = overwrite(A, Bytes[I], Family, S->Bytes[I], H))
      return E;
  return Error::success();
}

/// Puts the bytes of \p O that were written into \p Contents.
void Memory::overlay(const Object &O, BufferOutcome &Contents) const {
  Contents.DontCare.assign(Contents.Bytes.size(), 0);
  Contents.Writer.assign(Contents.Bytes.size(), BufferOutcome::NoWriter);
  for (auto [I, H] : enumerate(O.Histories)) {
    if (H.Reads.Lane != Trace::Nobody || H.Writes.Lane != Trace::Nobody)
      Contents.Used = O.Start + I + 1;
    if (H.Writes.Lane == Trace::Nobody)
      continue;
    Contents.Bytes[O.Start + I] = O.Bytes[I].Bits;
    Contents.DontCare[O.Start + I] = O.Bytes[I].Open;
    Contents.Writer[O.Start + I] = H.Writes.Lane;
  }
}

BufferOutcome Memory::getContents(const Buffer &B) const {
  BufferOutcome Result;
  Result.Bytes = B.Bytes;
  overlay(Objects.at(B.Address), Result);
  for (const auto &[Offset, Name] : B.Functions)
    std::fill_n(&Result.DontCare[Offset], 8, 0xff);
  return Result;
}

std::optional<BufferOutcome> Memory::getTexel(uint64_t Address) const {
  const Object &O = Objects.at(Address);
  if (all_of(O.Histories,
             [](const History &H) { return H.Writes.Lane == Trace::Nobody; }))
    return std::nullopt;
  BufferOutcome Result;
  for (const Byte &B : O.Bytes)
    Result.Bytes.push_back(B.Bits);
  overlay(O, Result);
  return Result;
}
