//===- Operation.cpp - What one lane computes -----------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Wave/Operation.h"
#include "llvm/ADT/SmallString.h"
#include <cmath>

using namespace llvm;
using namespace llvm::wavesim::gcn;

Half Half::fromBits(U16 Bits) {
  int Exponent = Bits >> 10 & 31;
  int Fraction = Bits & 1023;
  double Magnitude;
  if (Exponent == 31)
    Magnitude = Fraction ? NAN : INFINITY;
  else if (Exponent == 0)
    Magnitude = std::ldexp(Fraction, -24);
  else
    Magnitude = std::ldexp(Fraction + 1024, Exponent - 25);
  return Bits >> 15 ? -Magnitude : Magnitude;
}

U16 Half::toBits() const {
  U16 Sign = std::signbit(Value) ? 0x8000 : 0;
  double Magnitude = std::fabs(Value);
  if (std::isnan(Value))
    return Sign | 0x7e00;
  if (Magnitude >= 65520)
    return Sign | 0x7c00;
  // Rounding up out of the fraction carries into the exponent.
  int Exponent = std::max(std::ilogb(Magnitude), -14);
  int Units = std::nearbyint(std::ldexp(Magnitude, 10 - Exponent));
  return Sign | (((Exponent + 14) << 10) + Units);
}

Operation &OperationTable::insert(const Twine &Name, const Operation &Op) {
  SmallString<32> Storage;
  auto [It, IsNew] = Operations.try_emplace(Name.toStringRef(Storage), Op);
  assert(IsNew && "operation defined twice");
  (void)IsNew;
  return It->second;
}

Operation &OperationTable::alias(const Twine &Name, const Twine &Existing) {
  return insert(Name, Operations.at(Existing.str()));
}

const Operation *OperationTable::find(StringRef Name) const {
  auto It = Operations.find(Name);
  return It == Operations.end() ? nullptr : &It->second;
}

const Operation *wavesim::gcn::findOperation(StringRef Name) {
  static const OperationTable Table = [] {
    OperationTable T;
    addIntegerOperations(T);
    addFloatOperations(T);
    return T;
  }();
  return Table.find(Name);
}
