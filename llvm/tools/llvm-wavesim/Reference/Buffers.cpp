//===- Buffers.cpp - Accesses through buffer descriptors ------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The raw, struct, typed and scalar buffer intrinsics. Each dword is checked
/// by itself, as in the wave. Every format is taken for one dword to a channel.
///
//===----------------------------------------------------------------------===//

#include "Models/BufferDescriptor.h"
#include "Reference/Evaluator.h"
#include "llvm/IR/Constants.h"

using namespace llvm;
using namespace llvm::wavesim;

namespace {

/// What the name of a buffer intrinsic says about its operands.
struct BufferForm {
  enum Kind { Load, Store, Atomic } K = Load;
  bool IsScalar = false, HasIndex = false, HasFormat = false;
  StringRef Operation;

  static std::optional<BufferForm> parse(StringRef Name);
  /// The number of operands ahead of the descriptor.
  unsigned getNumData() const { return (K != Load) + (Operation == "cmpswap"); }
};

} // namespace

std::optional<BufferForm> BufferForm::parse(StringRef Name) {
  BufferForm Form;
  Form.IsScalar = Name.starts_with("s.");
  Form.HasIndex = Name.starts_with("struct.");
  Form.HasFormat = Name.contains(".format") || Name.contains("tbuffer");
  auto [Verb, Rest] = Name.split("buffer.").second.split('.');
  if (Verb == "atomic") {
    Form.K = Atomic;
    Form.Operation = Rest.split('.').first;
  } else if (Verb == "store") {
    Form.K = Store;
  } else if (Verb != "load" || Rest == "lds") {
    return std::nullopt;
  }
  return Form;
}

/// From four words, or from a pointer of 128 bits.
static Expected<BufferDescriptor> readDescriptor(ArrayRef<Scalar> Value) {
  BufferDescriptor D;
  auto *Word = D.Words.begin();
  for (const Scalar &S : Value) {
    if (Error E = S.requireKnown("a buffer descriptor of"))
      return std::move(E);
    for (unsigned Bit = 0; Bit != S.getWidth(); Bit += 32)
      *Word++ = S.Bits.extractBitsAsZExtValue(32, Bit);
  }
  if (!D.isLinear())
    return refuse(ReferenceError::OutsideBuffers,
                  "the descriptor is not that of a linear buffer");
  return D;
}

Error Evaluator::runBufferAccess(const CallInst &Call, StringRef Name,
                                 ArrayRef<unsigned> Lanes) {
  std::optional<BufferForm> Form = BufferForm::parse(Name);
  Type *Ty = Form && Form->K == BufferForm::Store
                 ? Call.getArgOperand(0)->getType()
                 : Call.getType();
  if (!Form || Ty->isStructTy() ||
      (Form->HasFormat && Ty->getScalarSizeInBits() != 32))
    return refuse(ReferenceError::Unsupported,
                  "the intrinsic llvm.amdgcn." + Name);

  auto Run = [&](unsigned Lane, OperandValues In,
                 MutableArrayRef<Scalar> Result) -> Error {
    const Layout &Shape = Code.getCheckedLayout(Ty);
    OperandValues Place = In.drop_front(Form->getNumData());
    Expected<BufferDescriptor> D = readDescriptor(Place[0]);
    if (!D)
      return D.takeError();
    // The index, the offset and the scalar offset.
    std::array<uint32_t, 3> Parts = {};
    for (unsigned N = !Form->HasIndex, Next = 1, End = 3 - Form->IsScalar;
         N != End; ++N) {
      const Scalar &S = Place[Next++][0];
      if (!S.isKnown() && Form->K == BufferForm::Load) {
        for (auto [F, Element] : zip_equal(Shape.Fields, Result))
          Element = Scalar::open(F.Width);
        return Error::success();
      }
      if (Error E = S.requireKnown("buffer access at"))
        return E;
      Parts[N] = S.Bits.getZExtValue();
    }
    uint64_t Piece = std::min<uint64_t>(Shape.StoreSize, 4);
    if ((Parts[1] | Parts[2]) % PowerOf2Ceil(Piece))
      return refuse(ReferenceError::OutsideBuffers,
                    "the offset in a buffer is not aligned");
    // Whether a sum of offsets wraps depends on how llc splits it.
    if (uint64_t(Parts[1]) + Parts[2] + Shape.StoreSize > UINT32_MAX)
      return refuse(ReferenceError::OutsideBuffers,
                    "the offset in a buffer wraps");
    auto Locate = [&](unsigned At) -> std::optional<Access> {
      std::optional<uint64_t> Address =
          Form->IsScalar ? D->locateScalar(Parts[1] + At)
                         : D->locate(Options.Generation,
                                     Form->HasIndex ? std::optional(Parts[0])
                                                    : std::nullopt,
                                     Parts[1] + At, Parts[2]);
      if (!Address)
        return std::nullopt;
      Access A = makeAccess(*Address, Lane, Form->K == BufferForm::Atomic);
      A.First = At;
      return A;
    };

    if (Form->K == BufferForm::Atomic) {
      std::optional<Access> A = Locate(0);
      if (A.has_value() != Locate(Shape.StoreSize - Piece).has_value())
        return refuse(ReferenceError::OutsideBuffers,
                      "an atomic is partly out of range");
      if (A)
        return updateByName(Form->Operation, *A, In, Result);
      // The atomic optimizer adds the other lanes' operands to the zero.
      for (auto [F, Element] : zip_equal(Shape.Fields, Result))
        Element = Scalar::open(F.Width);
      return Error::success();
    }

    SmallVector<Byte, 16> Bytes(Shape.StoreSize, Byte::known(0)), Word;
    if (Form->K == BufferForm::Store)
      Shape.pack(In[0], Bytes);
    for (unsigned At = 0; At < Bytes.size(); At += Piece) {
      std::optional<Access> A = Locate(At);
      if (!A)
        continue;
      ArrayRef<Byte> Part = ArrayRef(Bytes).drop_front(At).take_front(Piece);
      if (Error E = Form->K == BufferForm::Store
                        ? Mem.write(*A, Part)
                        : Mem.read(*A, Part.size(), Word))
        return E;
      copy(Word, &Bytes[At]);
    }
    if (Form->K == BufferForm::Load)
      Shape.unpack(Bytes, Result);
    return Error::success();
  };
  return forEachLane(Call, Lanes, Run);
}
