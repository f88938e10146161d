//===- Scalar.cpp - Values that may be partly open ------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Scalars, and their little-endian image in memory.
///
//===----------------------------------------------------------------------===//

#include "Reference/Scalar.h"
#include "llvm/IR/DataLayout.h"
#include "llvm/IR/DerivedTypes.h"

using namespace llvm;
using namespace llvm::wavesim;

Error wavesim::refuse(ReferenceError::Kind K, const Twine &Cause) {
  return make_error<ReferenceError>(K, Cause.str());
}

Scalar Scalar::partial(const APInt &Bits, const APInt &Open, Taint Why) {
  if (Why == Taint::Poison)
    return poison(Bits.getBitWidth());
  return {Bits & ~Open, Open, Open.isZero() ? Taint::None : Why};
}

Scalar Scalar::partial(const KnownBits &Known, Taint Why) {
  return partial(Known.One, ~(Known.One ^ Known.Zero), Why);
}

Scalar Scalar::either(const Scalar &A, const Scalar &B) {
  return partial(A.Bits, A.Open | B.Open | (A.Bits ^ B.Bits),
                 std::max(A.Why, B.Why));
}

KnownBits Scalar::toKnownBits() const {
  KnownBits Known(getWidth());
  Known.One = Bits;
  Known.Zero = ~(Bits | Open);
  return Known;
}

Error Scalar::refuseUse(const char *Use) const {
  if (Why == Taint::None)
    return refuse(ReferenceError::Nondeterministic,
                  Twine(Use) + " a value that the IR leaves open");
  return refuse(ReferenceError::UndefinedBehavior,
                Twine(Use) + (isPoison() ? " poison" : " undef"));
}

/// Returns false if there are too many fields.
static bool addFields(Type *Ty, uint64_t Offset, const DataLayout &DL,
                      SmallVectorImpl<Layout::Field> &Fields) {
  if (auto *Struct = dyn_cast<StructType>(Ty)) {
    const StructLayout *SL = DL.getStructLayout(Struct);
    for (auto [I, Member] : enumerate(Struct->elements()))
      if (!addFields(Member, Offset + SL->getElementOffsetInBits(I), DL,
                     Fields))
        return false;
    return true;
  }

  auto AddElements = [&](Type *Element, uint64_t Count, uint64_t Stride) {
    if (Count > Layout::MaxFields)
      return false;
    for (uint64_t I = 0; I != Count && Stride; ++I)
      if (!addFields(Element, Offset + I * Stride, DL, Fields))
        return false;
    return true;
  };
  if (auto *Array = dyn_cast<ArrayType>(Ty))
    return AddElements(Array->getElementType(), Array->getNumElements(),
                       DL.getTypeAllocSizeInBits(Array->getElementType()));
  if (auto *Vector = dyn_cast<FixedVectorType>(Ty))
    return AddElements(Vector->getElementType(), Vector->getNumElements(),
                       DL.getTypeSizeInBits(Vector->getElementType()));

  Fields.push_back({Ty, Offset, unsigned(DL.getTypeSizeInBits(Ty))});
  return Fields.size() <= Layout::MaxFields;
}

Expected<Layout> Layout::get(Type *Ty, const DataLayout &DL) {
  Layout Result;
  if (!Ty->isSized())
    return Result;
  if (Ty->isScalableTy())
    return refuse(ReferenceError::Unsupported, "a scalable vector");
  if (!addFields(Ty, 0, DL, Result.Fields))
    return refuse(ReferenceError::LimitExceeded,
                  "a value of more than " + Twine(MaxFields) + " scalars");
  Result.StoreSize = DL.getTypeStoreSize(Ty);
  return Result;
}

/// Visits the parts of \p F that each lie in one byte.
template <typename VisitorT>
static void forEachPiece(const Layout::Field &F, VisitorT Visit) {
  for (unsigned Done = 0; Done != F.Width;) {
    uint64_t At = F.BitOffset + Done;
    unsigned Count = std::min<unsigned>(8 - At % 8, F.Width - Done);
    Visit(/*Index=*/At / 8, /*Shift=*/At % 8, Done, Count);
    Done += Count;
  }
}

void Layout::pack(ArrayRef<Scalar> Value, SmallVectorImpl<Byte> &Bytes) const {
  Bytes.assign(StoreSize, Byte());
  for (auto [F, Element] : zip_equal(Fields, Value)) {
    const Scalar &S = Element;
    forEachPiece(
        F, [&](uint64_t Index, unsigned Shift, unsigned Done, unsigned Count) {
          Byte &B = Bytes[Index];
          B.Bits |= S.Bits.extractBitsAsZExtValue(Count, Done) << Shift;
          B.Open &= ~(maskTrailingOnes<unsigned>(Count) << Shift);
          B.Open |= S.Open.extractBitsAsZExtValue(Count, Done) << Shift;
          B.Why = Shift == 0 ? S.Why : std::max(B.Why, S.Why);
        });
  }
}

void Layout::unpack(ArrayRef<Byte> Bytes, MutableArrayRef<Scalar> Value) const {
  for (auto [F, S] : zip_equal(Fields, Value)) {
    APInt Bits(F.Width, 0), Open(F.Width, 0);
    Taint Why = Taint::None;
    forEachPiece(
        F, [&](uint64_t Index, unsigned Shift, unsigned Done, unsigned Count) {
          const Byte &B = Bytes[Index];
          Bits.insertBits(B.Bits >> Shift, Done, Count);
          Open.insertBits(B.Open >> Shift, Done, Count);
          Why = std::max(Why, B.Why);
        });
    S = Scalar::partial(Bits, Open, Why);
  }
}
