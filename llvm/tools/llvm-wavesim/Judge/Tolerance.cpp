//===- Tolerance.cpp - How far a result may stray -------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Judge/Tolerance.h"
#include "Reference/Scalar.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/Endian.h"

using namespace llvm;
using namespace llvm::wavesim;

ArrayRef<Latitude> Tolerance::getLatitudes() {
  static const std::vector<Latitude> All = [] {
    std::vector<Latitude> Pairs;
    for (int Ulps : {3, 6, 12, 24, 48, 64, 96, 128})
      for (int Sign : {1, -1})
        Pairs.push_back(
            {Latitude::Varied, Sign * Ulps, /*VaryExact=*/Ulps > 48});
    return Pairs;
  }();
  return All;
}

/// The bits that may differ from \p Usual, given that \p Varied is possible.
static APInt getSlack(const APInt &Usual, const APInt &Varied) {
  unsigned Width = Usual.getBitWidth();
  APInt Distance = APIntOps::abdu(Usual, Varied);
  if (Distance.isZero())
    return Distance;
  // A value that has lost half of its bits follows no rule.
  if (Distance.getActiveBits() > Width * 5 / 8)
    return APInt::getAllOnes(Width);
  APInt Reach = Distance.shl(1) + 2;
  return APInt::getLowBitsSet(
      Width, ((Usual - Reach) ^ (Usual + Reach)).getActiveBits());
}

static void widen(Datum &D, const Datum &Usual, const Datum &Varied) {
  D.DontCare |= Varied.DontCare | getSlack(Usual.Bits & ~Varied.DontCare,
                                           Varied.Bits & ~Usual.DontCare);
}

/// Memory has no types, so it is taken word by word.
static void widen(BufferOutcome &B, const BufferOutcome &Varied) {
  for (size_t At = 0, End = std::max(B.Used, Varied.Used); At < End; At += 4) {
    size_t Size = std::min<size_t>(4, B.Bytes.size() - At);
    auto Read = [&](const std::vector<uint8_t> &Bytes) {
      uint8_t Word[4] = {};
      std::copy_n(&Bytes[At], Size, Word);
      return APInt(32, support::endian::read32le(Word));
    };
    Datum D(Read(B.Bytes), Read(B.DontCare));
    widen(D, Datum(Read(B.Bytes)), {Read(Varied.Bytes), Read(Varied.DontCare)});
    for (size_t N = 0; N != Size; ++N)
      B.DontCare[At + N] = D.DontCare.extractBitsAsZExtValue(8, 8 * N);
  }
}

Error Tolerance::allowFor(const Outcome &Varied) {
  auto SameCourse = [](const LaneOutcome &A, const LaneOutcome &B) {
    return A.Killed == B.Killed && A.Returned.size() == B.Returned.size() &&
           std::equal(A.Exports.begin(), A.Exports.end(), B.Exports.begin(),
                      B.Exports.end(),
                      [](const ExportedValue &X, const ExportedValue &Y) {
                        return X.Target == Y.Target && X.Channel == Y.Channel;
                      });
  };
  auto SameEvent = [](const Event &A, const Event &B) {
    return A.K == B.K && A.Id == B.Id && A.Value.Bits == B.Value.Bits;
  };
  if (!std::equal(Usual.Lanes.begin(), Usual.Lanes.end(), Varied.Lanes.begin(),
                  SameCourse) ||
      !std::equal(Usual.Events.begin(), Usual.Events.end(),
                  Varied.Events.begin(), Varied.Events.end(), SameEvent) ||
      !equal(make_first_range(Usual.Texels), make_first_range(Varied.Texels)))
    return refuse(ReferenceError::Nondeterministic,
                  "the course of a lane depends on how the compiler rounds");

  for (auto [Lane, Old, New] :
       zip_equal(Widened.Lanes, Usual.Lanes, Varied.Lanes)) {
    for (auto [E, A, B] : zip_equal(Lane.Exports, Old.Exports, New.Exports))
      widen(E.Value, A.Value, B.Value);
    for (auto [D, A, B] : zip_equal(Lane.Returned, Old.Returned, New.Returned))
      widen(D, A, B);
  }
  for (auto [B, New] : zip_equal(Widened.Memory, Varied.Memory))
    widen(B, New);
  for (auto &[Key, Texel] : Widened.Texels)
    widen(Texel, Varied.Texels.at(Key));
  return Error::success();
}
