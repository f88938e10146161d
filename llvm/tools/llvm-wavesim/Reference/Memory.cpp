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
#include "llvm/Support/AMDGPUAddrSpace.h"

using namespace llvm;
using namespace llvm::wavesim;

// Each segment takes the 4 GiB from its base, above all buffers of a launch.
static constexpr uint64_t LocalBase = 1ULL << 48;
static constexpr uint64_t PrivateBase = 2ULL << 48;
static constexpr uint64_t ConstantBase = 3ULL << 48;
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
  if (AddrSpace <= AMDGPUAS::PRIVATE_ADDRESS &&
      AddrSpace != AMDGPUAS::REGION_ADDRESS)
    return Error::success();
  return refuse(ReferenceError::Unsupported,
                "address space " + Twine(AddrSpace));
}

uint64_t Memory::toFlat(uint64_t Pointer, unsigned AddrSpace) {
  uint64_t Base = getSegmentBase(AddrSpace);
  return Base && Pointer == SegmentNull ? 0 : Base + Pointer;
}

uint64_t Memory::fromFlat(uint64_t Address, unsigned AddrSpace) {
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

Memory::Memory(const Launch &L) : NumLanes(L.Lanes.size()) {
  for (const Buffer &B : L.Memory) {
    Object &O = Objects[B.Address];
    O.Size = B.Bytes.size();
    O.Initial = B.Bytes;
  }
  Objects[LocalBase + DynamicLDSBase].Size = LDSSize - DynamicLDSBase;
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

Expected<Memory::Span> Memory::find(const Access &A, uint64_t Size,
                                    bool IsWrite) {
  const char *Verb = IsWrite ? "store" : "load";
  auto Next = Objects.upper_bound(A.Address);
  Object *O = Next == Objects.begin() ? nullptr : &std::prev(Next)->second;
  uint64_t Offset = O ? A.Address - std::prev(Next)->first : 0;
  if (!O || Offset > O->Size || Size > O->Size - Offset) {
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

  if (size_t Used = O->Histories.size(); Offset + Size > Used) {
    uint64_t End = std::min(alignTo(Offset + Size, 256), O->Size);
    O->Histories.resize(End);
    if (O->Bytes.size() < End)
      O->Bytes.resize(End);
    if (!O->Initial.empty())
      transform(O->Initial.slice(Used, End - Used), &O->Bytes[Used],
                Byte::known);
  }
  return Span{MutableArrayRef(O->Bytes).slice(Offset, Size),
              MutableArrayRef(O->Histories).slice(Offset, Size)};
}

static constexpr Byte AnyByte = {0, 0xff, Taint::None};

Error Memory::read(const Access &A, uint64_t Size,
                   SmallVectorImpl<Byte> &Bytes) {
  Expected<Span> S = find(A, Size, /*IsWrite=*/false);
  if (!S)
    return S.takeError();
  Bytes.assign(S->Bytes.begin(), S->Bytes.end());
  for (auto [I, H] : enumerate(S->Histories)) {
    if (H.Writes.racesWith(A))
      Bytes[I] = AnyByte;
    if (!A.IsHelper)
      H.Reads.record(A);
  }
  return Error::success();
}

Error Memory::overwrite(const Access &A, Byte New, uint8_t Family, Byte &Old,
                        History &H) {
  uint8_t Differing = Old.Open | New.Open | (Old.Bits ^ New.Bits);
  if (Differing && H.Reads.racesWith(A))
    return refuse(ReferenceError::Nondeterministic,
                  "data race: a store to memory that another lane reads");
  if (!H.Writes.racesWith(A)) {
    Old = New;
    H.Family = Family;
  } else if (Family && Family == H.Family) {
    Old = New;
  } else {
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

BufferOutcome Memory::getContents(const Buffer &B) const {
  BufferOutcome Result;
  Result.Bytes = B.Bytes;
  Result.DontCare.assign(B.Bytes.size(), 0);
  Result.Writer.assign(B.Bytes.size(), BufferOutcome::NoWriter);
  const Object &O = Objects.at(B.Address);
  for (auto [I, H] : enumerate(O.Histories)) {
    if (H.Writes.Lane == Trace::Nobody)
      continue;
    Result.Bytes[I] = O.Bytes[I].Bits;
    Result.DontCare[I] = O.Bytes[I].Open;
    Result.Writer[I] = H.Writes.Lane;
  }
  return Result;
}
