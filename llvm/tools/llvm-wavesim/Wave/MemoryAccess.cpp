//===- MemoryAccess.cpp - Loads, stores and atomics -----------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Addresses are formed from the registers as the hardware forms them, the
/// interleaving of scratch included. A damaged descriptor or stack pointer
/// therefore reaches the wrong bytes or none, as it would there.
///
//===----------------------------------------------------------------------===//

#include "Models/BufferDescriptor.h"
#include "Wave/AddressMap.h"
#include "Wave/CodeObject.h"
#include "Wave/Wave.h"

using namespace llvm;
using namespace llvm::wavesim;
using namespace llvm::wavesim::gcn;

static constexpr U32 SwizzleEnable = 1U << 31;
static constexpr U32 AddLaneToIndex = 1U << 23;
static constexpr unsigned IndexStrideShift = 21;

std::array<U32, 4> wavesim::gcn::getScratchDescriptor(const Chip &C, U64 Base,
                                                      unsigned Interleave) {
  U32 DwordElements = C.Generation < 9 ? 1 << 19 : 0;
  return {Lo_32(Base), Hi_32(Base) | SwizzleEnable, ~0U,
          AddLaneToIndex | DwordElements |
              Log2_32(Interleave / 8) << IndexStrideShift};
}

/// The addresses of one execution of a memory instruction.
class Wave::Addressing {
public:
  Addressing(Wave &W, const MemoryAccess &A, U64 Lanes) : W(W), A(A) {
    W.readLanes(A.VectorAddress, Lanes, Addresses);
    if (A.VectorIndex)
      W.readLanes(A.VectorIndex, Lanes, Indices);
    ScalarBase = W.readScalar(A.ScalarBase);
    ScalarOffset = U32(W.readScalar(A.ScalarOffset));
    for (unsigned N = 0; A.Descriptor && N != 4; ++N)
      Descriptor[N] = W.readScalar(A.Descriptor.slice(N));
    bool IsScratch =
        Descriptor[1] & SwizzleEnable && !A.VectorIndex && !isAddr64();
    if (Lanes && (Descriptor[3] >> 30 ||
                  (IsScratch && !(Descriptor[3] & AddLaneToIndex))))
      W.stop(Stop::BrokenRule, "the buffer descriptor is damaged");
  }

  /// The address \p Offset bytes into the access of \p Lane, or nothing if it
  /// is outside the range of a descriptor.
  std::optional<U64> get(unsigned Lane, I64 Offset) const {
    U64 Address = ScalarBase + Addresses[Lane] + Offset;
    switch (A.K) {
    case MemoryAccess::Scalar:
      if (!A.Descriptor)
        return Address + ScalarOffset;
      return BufferDescriptor{Descriptor}.locateScalar(ScalarOffset + Offset);
    case MemoryAccess::Buffer:
      return getInBuffer(Lane, Offset);
    case MemoryAccess::Global:
      return Address;
    case MemoryAccess::Flat:
      return Hi_32(Address) == Hi_32(PrivateAperture)
                 ? getInScratch(Lane, Address)
                 : Address;
    case MemoryAccess::Scratch:
      return getInScratch(Lane, Address);
    case MemoryAccess::LDS:
      // Up to gfx8, m0 is the size of LDS.
      if (W.C.Generation < 9 && U32(Address) >= W.S.Scalars[M0])
        return std::nullopt;
      return SharedAperture + U32(Address);
    }
    llvm_unreachable("covered switch");
  }

  /// Whether the \p Size bytes there are apart, as scratch keeps only dwords
  /// together.
  bool isSplit(unsigned Lane, I64 Offset, unsigned Size) const {
    if (A.K != MemoryAccess::Scratch && A.K != MemoryAccess::Flat)
      return false;
    return *get(Lane, Offset + Size - 1) - *get(Lane, Offset) != Size - 1;
  }

  /// The hardware chooses the memory of a flat access before it adds \p Offset.
  bool changesAperture(unsigned Lane, I64 Offset) const {
    U32 From = Hi_32(Addresses[Lane]), To = Hi_32(Addresses[Lane] + Offset);
    auto IsAperture = [](U32 High) {
      return High == Hi_32(SharedAperture) || High == Hi_32(PrivateAperture);
    };
    return A.K == MemoryAccess::Flat && From != To &&
           (IsAperture(From) || IsAperture(To));
  }

private:
  bool isAddr64() const { return A.VectorAddress.Dwords == 2; }

  U64 getInScratch(unsigned Lane, U32 Offset) const {
    U64 Base =
        W.C.Generation < 9
            ? ScratchBase + (U64(W.S.Scalars[FlatScratch + 1]) << 8)
            : Make_64(W.S.Scalars[FlatScratch + 1], W.S.Scalars[FlatScratch]);
    return Base + U64(Offset & ~3) * W.C.WaveSize + Lane * 4 + Offset % 4;
  }

  std::optional<U64> getInBuffer(unsigned Lane, I64 Immediate) const {
    // The base may be a negative offset, whose sign fills the other fields.
    if (isAddr64())
      return Make_64(Descriptor[1], Descriptor[0]) + ScalarOffset +
             Addresses[Lane] + Immediate;

    BufferDescriptor D{Descriptor};
    U32 Offset = Addresses[Lane] + Immediate;
    if (D.isLinear())
      return D.locate(W.C.Generation,
                      A.VectorIndex ? std::optional<U32>(Indices[Lane])
                                    : std::nullopt,
                      Offset, ScalarOffset);

    U64 Base = D.getBase() + ScalarOffset, Stride = D.getStride();
    U32 Index = (A.VectorIndex ? Indices[Lane] : 0) +
                (Descriptor[3] & AddLaneToIndex ? Lane : 0);
    if ((Stride && W.C.Generation != 8 ? Index : Index * Stride + Offset) >=
        Descriptor[2])
      return std::nullopt;
    if (!(Descriptor[1] & SwizzleEnable))
      return Base + Index * Stride + Offset;

    U32 Element = W.C.Generation < 9 ? 2 << (Descriptor[3] >> 19 & 3) : 4;
    U32 Row = 8 << (Descriptor[3] >> IndexStrideShift & 3);
    return Base + (Index / Row * Stride + (Offset & -Element)) * Row +
           (Index & (Row - 1)) * Element + (Offset & (Element - 1));
  }

  Wave &W;
  const MemoryAccess &A;
  LaneValues Addresses, Indices;
  U64 ScalarBase, ScalarOffset;
  std::array<U32, 4> Descriptor = {};
};

static std::string describeFault(const Inst &I, unsigned Lane, StringRef Verb,
                                 U64 Address) {
  std::string Who = I.Access->K == MemoryAccess::Scalar
                        ? "the wave"
                        : "lane " + std::to_string(Lane);
  return (Who + " " + Verb + " address 0x" + Twine::utohexstr(Address) +
          ", outside its memory")
      .str();
}

U32 Wave::load(std::optional<U64> Address, unsigned Size, unsigned Lane) {
  if (!Address)
    return 0;
  std::optional<U32> Value = M.Mem.read(*Address, Size);
  if (!Value)
    stop(Stop::BrokenRule, describeFault(*Current, Lane, "reads", *Address));
  return Current->Access->SignExtend ? SignExtend32(Value.value_or(0), Size * 8)
                                     : Value.value_or(0);
}

void Wave::store(std::optional<U64> Address, unsigned Size, U32 Value,
                 unsigned Lane) {
  if (!Address)
    return;
  checkDeclaredMemory(*Address, Size);
  if (M.Mem.write(*Address, Size, Value, now()))
    return;
  const CodeObject *Object = M.Code.getObject();
  if (Object && !M.Wanted &&
      any_of(Object->Sections, [&](const ObjectSection &S) {
        return S.IsWritable && S.holds(*Address, Size);
      }))
    return stop(Stop::Unsupported,
                "the wave writes a variable that has no symbol");
  stop(Stop::BrokenRule, describeFault(*Current, Lane, "writes", *Address));
}

void Wave::loadScalar(const Inst &I) {
  const MemoryAccess &A = *I.Access;
  Addressing Where(*this, A, 1);
  U64 Base = readScalar(A.ScalarBase);
  const CodeObject *Object = M.Code.getObject();
  bool IsTable = Hi_32(Base) == M.DescriptorTable &&
                 (!Object || Object->getBytes(Base, 1).empty());
  unsigned Size = std::min<unsigned>(A.Bytes, 4);
  for (unsigned N = 0; N != I.Dst.Dwords; ++N) {
    std::optional<U64> Address = Where.get(0, A.Offsets[0] + N * 4);
    if (Address)
      *Address &= -U64(Size);
    writeScalar(I.Dst.slice(N),
                IsTable ? getScratchDescriptor(C, ScratchBase, 64)[N % 4]
                        : load(Address, Size, 0));
    // Only the IR asks for a scalar load through a descriptor.
    if (Address && I.Dst.K == Operand::Scalar && !A.Descriptor &&
        !I.Uses.BypassesScalarCache)
      UnseenStores[I.Dst.Reg + N] = M.Mem.findUnseenStore(*Address, Size);
  }
  Transfer T = {&I, Queue::Unordered, ~U64(0)};
  T.Writes = true;
  Pending.issue(C.Generation >= 12 ? ScalarCounter : LDSCounter, T);
}

/// Enters a vector access in its counters. A flat one is in two of them, and
/// each lane has to be waited for in the one for the memory that it reached.
void Wave::countAccess(const Inst &I, U64 LDSLanes, U64 PrivateLanes) {
  MemoryAccess::Kind K = I.Access->K;
  bool Stores = I.Act == Action::Store || I.Act == Action::Atomic;
  Transfer T = {&I, Queue::LDS, LDSLanes};
  T.Writes = bool(I.Dst);
  T.HoldsAllLanes = C.Generation == 11;
  T.Step = M.Result.Steps;
  // Up to gfx9 a flat access is out of order in the LDS counter. If it does
  // reach LDS, it spoils the order of both counters.
  if (K == MemoryAccess::Flat && C.Generation < 10) {
    T.SpoilsOrder = LDSLanes;
    T.Q = LDSLanes ? Queue::LDS : Queue::Unordered;
  }
  if (K == MemoryAccess::LDS || K == MemoryAccess::Flat) {
    T.Publishes = Stores && T.Lanes;
    Pending.issue(LDSCounter, T);
  }
  if (K == MemoryAccess::LDS)
    return;

  T.Q = Queue::VectorMemory;
  T.Lanes = exec() & ~LDSLanes;
  T.Publishes = Stores && T.Lanes & ~PrivateLanes;
  if (const Inst *WriteBack = T.Publishes ? Pending.findWriteBack() : nullptr)
    M.Result.Broken.note(Rule::WriteBack, WriteBack, I);
  Pending.issue(I.Dst || C.Generation < 10 ? LoadCounter : StoreCounter, T);
  // gfx6 reads the data of a store late.
  if (Stores && C.Generation == 6) {
    T.Q = Queue::StoreData;
    T.Reads = true;
    Pending.issue(ExportCounter, T);
  }
}

void Wave::accessMemory(const Inst &I) {
  const MemoryAccess &A = *I.Access;
  U64 Lanes = exec();
  Addressing Where(*this, A, Lanes);
  U64 LDSLanes = A.K == MemoryAccess::LDS ? Lanes : 0, PrivateLanes = 0;
  for (unsigned Lane : LanesOf(Lanes & ~LDSLanes)) {
    U64 Address = Where.get(Lane, A.Offsets[0]).value_or(0);
    bool InLDS = Hi_32(Address) == Hi_32(SharedAperture);
    if (InLDS && A.K != MemoryAccess::Flat)
      return stop(Stop::BrokenRule, describeFault(I, Lane, "uses", Address));
    if (Where.changesAperture(Lane, A.Offsets[0]))
      M.Result.Broken.note(Rule::Aperture, nullptr, I);
    LDSLanes |= U64(InLDS) << Lane;
    PrivateLanes |= U64(Address >= ScratchBase && Address < SharedAperture)
                    << Lane;
  }
  // A load may follow another into the same register only in the same queue.
  auto WriteResult = [&](const Operand &Dst, const LaneValues &Values) {
    writeLanes(Dst, LDSLanes, Values, Queue::LDS);
    writeLanes(Dst, Lanes & ~LDSLanes, Values, Queue::VectorMemory);
  };

  unsigned Size = std::min<unsigned>(A.Bytes, 4), Dwords = A.Bytes / Size;
  LaneValues Values;
  if (I.Act == Action::Atomic) {
    LaneValues Data, Compare;
    readLanes(I.Src[0], Lanes, Data);
    readLanes(I.Src[1], Lanes, Compare);
    for (unsigned Lane : LanesOf(Lanes)) {
      U64 Operands[] = {0, Data[Lane], Compare[Lane]};
      for (unsigned N = 0; N != Dwords; ++N)
        Operands[0] |= U64(load(Where.get(Lane, A.Offsets[0] + N * 4), 4, Lane))
                       << N * 32;
      bool Unused = false;
      U64 New = I.Op->apply(Operands, Unused);
      for (unsigned N = 0; N != Dwords; ++N)
        store(Where.get(Lane, A.Offsets[0] + N * 4), 4, New >> N * 32, Lane);
      Values[Lane] = Operands[0];
    }
    WriteResult(I.Dst, Values);
    return countAccess(I, LDSLanes, PrivateLanes);
  }

  for (unsigned Element = 0; Element != A.Elements; ++Element) {
    for (unsigned N = 0; N != Dwords; ++N) {
      I64 Offset = A.Offsets[Element] + N * 4;
      auto GetPieceSize = [&](unsigned Lane) {
        return Where.isSplit(Lane, Offset, Size) ? 1 : Size;
      };
      if (I.Act == Action::Store) {
        const Operand &Src = I.Src[Element];
        readLanes(Src.Width ? Src : Src.slice(N), Lanes, Values);
        for (unsigned Lane : LanesOf(Lanes))
          for (unsigned At = 0, Piece = GetPieceSize(Lane); At != Size;
               At += Piece)
            store(Where.get(Lane, Offset + At), Piece,
                  Values[Lane] >> (Src.Shift + At * 8), Lane);
        continue;
      }
      for (unsigned Lane : LanesOf(Lanes)) {
        U32 Value = 0;
        // The last piece brings the sign along.
        for (unsigned At = 0, Piece = GetPieceSize(Lane); At != Size;
             At += Piece)
          Value = (Value & maskTrailingOnes<U32>(At * 8)) |
                  load(Where.get(Lane, Offset + At), Piece, Lane) << At * 8;
        Values[Lane] = Value;
      }
      WriteResult(I.Dst.Width ? I.Dst : I.Dst.slice(Element * Dwords + N),
                  Values);
    }
  }
  countAccess(I, LDSLanes, PrivateLanes);
}
