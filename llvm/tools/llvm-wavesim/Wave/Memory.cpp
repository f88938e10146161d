//===- Memory.cpp - The memory of a launch --------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Wave/Memory.h"
#include "llvm/Support/MathExtras.h"

using namespace llvm;
using namespace llvm::wavesim::gcn;

/// The compiler may widen a load up to its alignment, which is harmless since
/// memory is mapped by the page.
static constexpr uint64_t WidestLoad = 64;

uint32_t wavesim::gcn::getNoise(uint64_t Seed, uint64_t Place) {
  uint64_t X = (Seed / 2 * 0x9e3779b97f4a7c15 + Place + 1) * 0xbf58476d1ce4e5b9;
  uint32_t Noise = ((X ^ X >> 29) * 0x94d049bb133111eb) >> 32;
  for (uint32_t Byte = 0xff; Byte; Byte <<= 8)
    if (!(Noise & Byte) || !(~Noise & Byte))
      Noise ^= Byte & 0x55555555;
  return Seed % 2 ? ~Noise : Noise;
}

Region *Memory::reach(uint64_t Address, unsigned Size, bool ToWrite) {
  // The variables of an object touch, so what lies past the end of a region
  // counts only if no other holds it.
  Region *Found = nullptr;
  for (Region &R : Regions) {
    uint64_t Offset = Address - R.Base;
    uint64_t Limit = ToWrite ? R.Size : alignTo(R.Size, WidestLoad);
    if (Offset >= Limit || Size > Limit - Offset)
      continue;
    Found = &R;
    if (Offset < R.Size)
      break;
  }
  if (!Found)
    return nullptr;
  while (Found->Bytes.size() < Address - Found->Base + Size) {
    uint32_t Noise = getNoise(Seed, Found->Base + Found->Bytes.size());
    for (unsigned Shift = 0; Shift != 32; Shift += 8)
      Found->Bytes.push_back(Noise >> Shift);
  }
  return ToWrite && !Found->Writable ? nullptr : Found;
}

std::optional<uint32_t> Memory::read(uint64_t Address, unsigned Size) {
  const Region *R = reach(Address, Size, /*ToWrite=*/false);
  if (!R)
    return std::nullopt;
  const uint8_t *Bytes = &R->Bytes[Address - R->Base];
  uint32_t Value = 0;
  for (unsigned N = 0; N != Size; ++N)
    Value |= uint32_t(Bytes[N]) << N * 8;
  return Value;
}

bool Memory::write(uint64_t Address, unsigned Size, uint32_t Value, Moment By) {
  Region *R = reach(Address, Size, /*ToWrite=*/true);
  if (!R)
    return false;
  uint64_t Offset = Address - R->Base;
  uint8_t *Bytes = &R->Bytes[Offset];
  if (R->TrackWriters) {
    R->Writers.resize(R->Bytes.size());
    R->Steps.resize(R->Bytes.size());
    if (R->Stale.size() != R->Bytes.size())
      R->Stale.resize(R->Bytes.size());
    std::fill_n(&R->Writers[Offset], Size, By.I);
    std::fill_n(&R->Steps[Offset], Size, By.Step);
  }
  for (unsigned N = 0; N != Size; ++N, Value >>= 8) {
    if (std::exchange(Bytes[N], uint8_t(Value)) == uint8_t(Value))
      continue;
    ++NumChanges;
    if (R->TrackWriters)
      R->Stale.set(Offset + N);
  }
  return true;
}

const Inst *Memory::findUnseenStore(uint64_t Address, unsigned Size) {
  const Region *R = reach(Address, Size, /*ToWrite=*/false);
  for (unsigned N = 0; R && N != Size; ++N)
    if (uint64_t At = Address - R->Base + N;
        At < R->Stale.size() && R->Stale[At])
      return R->Writers[At];
  return nullptr;
}

void Memory::invalidateScalarCache() {
  for (Region &R : Regions)
    R.Stale.reset();
}
