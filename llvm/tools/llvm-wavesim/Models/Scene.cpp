//===- Scene.cpp - Stand-ins for images and attributes --------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Models/Scene.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/ADT/bit.h"
#include <cmath>

using namespace llvm;
using namespace llvm::wavesim;

namespace {
enum Letter : unsigned {
  Offset = 1,
  Bias = 2,
  Compare = 4,
  Clamp = 8,
  Level = 16,
  LevelZero = 32,
  Gradients = 64,
  CoarseGradients = 128,
  MipLevel = 256,
};
} // namespace

uint64_t wavesim::mixHash(uint64_t Hash, uint64_t Word) {
  uint64_t Z = (Hash + 1) * 0x9e3779b97f4a7c15 + Word;
  Z = (Z ^ Z >> 30) * 0xbf58476d1ce4e5b9;
  Z = (Z ^ Z >> 27) * 0x94d049bb133111eb;
  return Z ^ Z >> 31;
}

std::optional<ImageForm> ImageForm::parse(StringRef Name) {
  std::string Upper = Name.upper();
  SmallVector<StringRef> Words;
  SplitString(Upper, Words, "._");
  // The dimension, or the sizes of the operands, end the name.
  Words.erase(find_if(Words,
                      [](StringRef W) {
                        return isDigit(W[0]) || W[0] == 'V' || W == "CUBE";
                      }),
              Words.end());
  if (Words.empty())
    return std::nullopt;

  ImageForm Form;
  if (Words[0] == "ATOMIC" && Words.size() == 2)
    return ImageForm{Atomic, 0, Words[1].str()};
  if (Words[0] != "SAMPLE" && Words[0] != "GATHER4") {
    std::optional<Kind> K = StringSwitch<std::optional<Kind>>(join(Words, ""))
                                .Cases("LOAD", "LOADMIP", Load)
                                .Cases("STORE", "STOREMIP", Store)
                                .Case("GETLOD", GetLod)
                                .Case("GETRESINFO", GetSize)
                                .Default(std::nullopt);
    if (!K)
      return std::nullopt;
    Form.K = *K;
    Form.Letters = Words.back().ends_with("MIP") ? MipLevel : 0;
    return Form;
  }
  Form.K = Words[0] == "SAMPLE" ? Sample : Gather;
  static constexpr StringLiteral Spellings[] = {"O", "B",  "C", "CL",
                                                "L", "LZ", "D", "CD"};
  for (StringRef Word : drop_begin(Words)) {
    const auto *Found = find(Spellings, Word);
    if (Found == std::end(Spellings))
      return std::nullopt;
    Form.Letters |= 1 << (Found - Spellings);
  }
  return Form;
}

bool ImageForm::hasImplicitDerivatives() const {
  return hasSampler() &&
         !(Letters & (Level | LevelZero | Gradients | CoarseGradients));
}

unsigned ImageForm::getNumLeading() const {
  return popcount(Letters & (Offset | Bias | Compare));
}

unsigned ImageForm::getNumTrailing() const {
  return bool(Letters & (Level | Clamp));
}

bool ImageForm::allowsHalves() const {
  return !(Letters & (Bias | Gradients | CoarseGradients));
}

uint64_t ImageForm::identify(uint64_t Resource) const {
  return mixHash(Resource, Letters << 3 | K);
}

static double toFraction(uint64_t Hash) { return (Hash >> 40) * 0x1p-24; }
static uint32_t toWord(double Value) {
  return bit_cast<uint32_t>(float(Value));
}

/// Maps [0, 1] to the range of the scene. Most lie round the thresholds of
/// alpha tests and clamps, so that these go both ways.
double Scene::scale(double Fraction) const {
  switch (Number % NumRanges) {
  case 1:
  case 8:
    return std::clamp(2 * Fraction - 0.5, 0.0, 1.0);
  case 3:
  case 9:
    return 3 * Fraction - 1;
  case 5:
    return 100 * Fraction;
  case 7:
    return Fraction / 256;
  case 10:
    return 200 * Fraction - 100;
  case 12:
    return 0;
  case 13:
    return 1;
  case 14:
    return 0.5;
  case 15:
    return toFraction(mixHash(Number, 0));
  default:
    return Fraction;
  }
}

/// All NaNs are alike. A huge coordinate has no fraction left to show, so its
/// bits are hashed.
static double readCoordinate(uint32_t Word) {
  float Value = bit_cast<float>(Word);
  if (std::isnan(Value))
    return numbers::ln2;
  return std::fabs(Value) < 0x1p20 ? Value : toFraction(mixHash(0, Word));
}

std::array<uint32_t, 4> Scene::sample(const ImageForm &Form, uint64_t Resource,
                                      unsigned DMask,
                                      const ImageAddress &Address,
                                      ArrayRef<ImageAddress> Quad) const {
  uint64_t Hash =
      mixHash(mixHash(Number, Resource), Form.Letters << 3 | Form.K);
  std::array<uint32_t, 4> Channels;
  if (Form.K == ImageForm::GetSize) {
    for (auto [N, Size] : enumerate(Channels))
      Size = 1 + mixHash(mixHash(Hash, Address[0]), N) % 32;
    return Channels;
  }
  // The dmask of a gather chooses the component, and is never trimmed.
  if (Form.K == ImageForm::Gather)
    Hash = mixHash(Hash, DMask);

  unsigned FirstCoordinate = Form.getNumLeading();
  unsigned EndCoordinate = Address.size() - Form.getNumTrailing();
  double Position = 0;
  for (auto [N, Word] : enumerate(Address)) {
    double Value = N == 0 && Form.Letters & Offset
                       ? toFraction(mixHash(0, Word))
                       : readCoordinate(Word);
    // The weights add up to zero, so only differences count.
    static constexpr double Weights[] = {-1.25, 0.875, 0.625, -0.25};
    if (N >= FirstCoordinate && N < EndCoordinate)
      for (auto [Weight, Peer] : zip(Weights, Quad))
        Value += Weight * readCoordinate(Peer[N]);
    Position += (0.25 + toFraction(mixHash(Hash, N))) * Value;
  }
  for (auto [N, Channel] : enumerate(Channels)) {
    uint64_t Own = mixHash(Hash, ~N);
    double Phase = toFraction(Own) + (0.5 + toFraction(Own << 24)) * Position;
    Channel = toWord(scale(std::fabs(2 * (Phase - std::floor(Phase)) - 1)));
  }
  return Channels;
}

TexelKey Scene::getTexelKey(uint64_t Resource, ArrayRef<uint32_t> Address) {
  TexelKey Key = {Resource, {}};
  copy(Address.take_front(Key.second.size()), Key.second.begin());
  return Key;
}

std::array<uint32_t, 4> Scene::getTexel(const TexelKey &Key) const {
  uint64_t Hash = mixHash(Number, Key.first);
  for (uint32_t Coordinate : Key.second)
    Hash = mixHash(Hash, Coordinate);
  std::array<uint32_t, 4> Channels;
  for (auto [N, Channel] : enumerate(Channels))
    Channel = toWord(scale(toFraction(mixHash(Hash, N))));
  return Channels;
}

uint32_t Scene::getParameter(Parameter P, uint32_t M0, unsigned Attribute,
                             unsigned Channel, unsigned Lane) const {
  double Fraction = toFraction(mixHash(
      mixHash(Number, M0), Attribute << 12 | Channel << 8 | P << 4 | Lane / 4));
  // Attributes vary even where the images do not.
  if (Number % NumRanges >= NumVaryingRanges)
    return toWord(P == P0 ? Fraction : (Fraction - 0.5) / 8);
  return toWord(P == P0 ? scale(Fraction)
                        : (Fraction - 0.5) * (scale(1) - scale(0)) / 8);
}

uint32_t Scene::loadParameter(uint32_t M0, unsigned Attribute, unsigned Channel,
                              unsigned Lane) const {
  static constexpr Parameter Order[] = {P0, P10, P20};
  return Lane % 4 == 3
             ? 0
             : getParameter(Order[Lane % 4], M0, Attribute, Channel, Lane);
}
