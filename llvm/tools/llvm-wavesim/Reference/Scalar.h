//===- Scalar.h - Values that may be partly open ----------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The reference computes on sets of bit patterns: a Scalar stands for every
/// pattern that agrees with it outside its open bits. An operation may open
/// more bits than it must, and never fewer.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_WAVESIM_REFERENCE_SCALAR_H
#define LLVM_TOOLS_LLVM_WAVESIM_REFERENCE_SCALAR_H

#include "Launch.h"
#include "Reference/Reference.h"
#include "llvm/ADT/Twine.h"
#include "llvm/Support/KnownBits.h"

namespace llvm {
class DataLayout;
class Type;
} // namespace llvm

namespace llvm::wavesim {

Error refuse(ReferenceError::Kind K, const Twine &Cause);

/// Why bits are open. An operation passes on the worst taint of its operands.
enum class Taint : uint8_t {
  /// Each execution has one value, but the IR does not say which.
  None,
  Undef,
  /// All bits are open.
  Poison,
};

/// Open bits are zero in Bits, and a scalar without open bits has no taint.
struct Scalar {
  APInt Bits;
  APInt Open;
  Taint Why = Taint::None;

  static Scalar known(APInt Bits) {
    unsigned Width = Bits.getBitWidth();
    return {std::move(Bits), APInt(Width, 0), Taint::None};
  }
  static Scalar known(unsigned Width, uint64_t Bits) {
    return known(APInt(Width, Bits));
  }
  static Scalar open(unsigned Width, Taint Why = Taint::None) {
    return {APInt(Width, 0), APInt::getAllOnes(Width), Why};
  }
  static Scalar poison(unsigned Width) { return open(Width, Taint::Poison); }
  static Scalar partial(const APInt &Bits, const APInt &Open,
                        Taint Why = Taint::None);
  static Scalar partial(const KnownBits &Known, Taint Why);
  /// Stands for both \p A and \p B.
  static Scalar either(const Scalar &A, const Scalar &B);

  unsigned getWidth() const { return Bits.getBitWidth(); }
  bool isKnown() const { return Open.isZero(); }
  bool isPoison() const { return Why == Taint::Poison; }
  KnownBits toKnownBits() const;
  Datum toDatum() const { return {Bits, Open}; }

  /// Refuses the launch unless all bits are known. \p Use, such as "branch
  /// on", begins the cause.
  Error requireKnown(const char *Use) const {
    return isKnown() ? Error::success() : refuseUse(Use);
  }

private:
  Error refuseUse(const char *Use) const;
};

/// A byte of memory.
struct Byte {
  uint8_t Bits = 0;
  uint8_t Open = 0xff;
  Taint Why = Taint::Undef;

  static Byte known(uint8_t Bits) { return {Bits, 0, Taint::None}; }
};

/// The scalars of a type, and where they lie in memory.
struct Layout {
  struct Field {
    Type *Ty;
    uint64_t BitOffset;
    unsigned Width;
  };

  /// The most scalars that one value may have.
  static constexpr unsigned MaxFields = 4096;

  SmallVector<Field, 1> Fields;
  uint64_t StoreSize = 0;

  /// A type without a size, such as void, has no scalars.
  static Expected<Layout> get(Type *Ty, const DataLayout &DL);

  /// Padding becomes undef.
  void pack(ArrayRef<Scalar> Value, SmallVectorImpl<Byte> &Bytes) const;
  void unpack(ArrayRef<Byte> Bytes, MutableArrayRef<Scalar> Value) const;
};

} // namespace llvm::wavesim

#endif // LLVM_TOOLS_LLVM_WAVESIM_REFERENCE_SCALAR_H
