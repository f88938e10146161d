//===- CrossLane.cpp - Moves between lanes --------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Models/Functions.h"
#include "Wave/Wave.h"

using namespace llvm;
using namespace llvm::wavesim::gcn;

/// Returns the lanes that the instruction is to write.
U64 Wave::readShuffled(const Operand &Op, const LaneShuffle &Shuffle,
                       LaneValues &Values) {
  U64 Readable =
      Shuffle.FetchInactive ? maskTrailingOnes<U64>(C.WaveSize) : exec();
  LaneValues Own;
  readLanes(Op, Readable, Own);
  U64 Lanes = exec() & Shuffle.Enabled;
  for (unsigned Lane : LanesOf(Lanes)) {
    int From = Shuffle.Source[Lane];
    if (From != LaneShuffle::NoLane && Readable >> From & 1)
      Values[Lane] = Own[From];
    else if (Shuffle.ZeroIfMissing)
      Values[Lane] = 0;
    else
      Lanes &= ~(U64(1) << Lane);
  }
  return Lanes;
}

void Wave::accessLane(const Inst &I) {
  LaneValues Values;
  if (I.Act == Action::Swap) {
    LaneValues Others;
    readLanes(I.Src[0], exec(), Values);
    readLanes(I.Dst, exec(), Others);
    for (unsigned Lane : LanesOf(exec())) {
      Values[Lane] >>= I.Src[0].Shift;
      Others[Lane] >>= I.Dst.Shift;
    }
    writeLanes(I.Dst, exec(), Values);
    return writeLanes(I.Src[0], exec(), Others);
  }

  // These three run whatever exec is.
  unsigned Lane = I.Act == Action::ReadFirstLane
                      ? countr_zero(exec()) % 64
                      : readScalar(I.Src[1]) % C.WaveSize;
  readLanes(I.Src[0], U64(1) << Lane, Values);
  if (I.Act == Action::WriteLane)
    writeLanes(I.Dst, U64(1) << Lane, Values);
  else
    writeScalar(I.Dst, Values[Lane]);
}

static unsigned getSwizzleSource(unsigned Pattern, unsigned Lane) {
  if (Pattern & 0x8000)
    return (Lane & ~3) | (Pattern >> Lane % 4 * 2 & 3);
  return (Lane & 32) |
         ((((Lane & Pattern) | Pattern >> 5) ^ Pattern >> 10) & 31);
}

void Wave::permute(const Inst &I) {
  LaneValues Addresses, Values;
  Operand Data = I.Src[0];
  if (I.Act == Action::Swizzle)
    Data = I.Access->VectorAddress;
  else if (I.Access)
    readLanes(I.Access->VectorAddress, exec(), Addresses);
  // On gfx10 and gfx11, LDS permutes within each half of a wave64.
  auto GetAddressedLane = [&](unsigned Lane) -> unsigned {
    unsigned Span = C.Generation == 10 || C.Generation == 11 ? 32 : C.WaveSize;
    return (Lane & -Span) | (Addresses[Lane] + I.Access->Offsets[0]) / 4 % Span;
  };

  LaneShuffle Shuffle;
  Shuffle.Source.fill(LaneShuffle::NoLane);
  Shuffle.ZeroIfMissing = I.ZeroIfMissing || I.Access;
  Shuffle.FetchInactive = I.FetchInactive || I.Act == Action::Permute64;
  U64 Selectors =
      I.Access ? 0 : Make_64(readScalar(I.Src[2]), readScalar(I.Src[1]));
  for (unsigned Lane : LanesOf(exec())) {
    unsigned InRow = (Lane & ~15) | (Selectors >> Lane % 16 * 4 & 15);
    if (I.Act == Action::Permute16)
      Shuffle.Source[Lane] = InRow;
    else if (I.Act == Action::PermuteAcross16)
      Shuffle.Source[Lane] = InRow ^ 16;
    else if (I.Act == Action::Permute64)
      Shuffle.Source[Lane] = C.WaveSize == 64 ? Lane ^ 32 : LaneShuffle::NoLane;
    else if (I.Act == Action::Swizzle)
      Shuffle.Source[Lane] = getSwizzleSource(I.Access->Offsets[0], Lane);
    else if (I.Act == Action::PermuteBackward)
      Shuffle.Source[Lane] = GetAddressedLane(Lane);
    else
      Shuffle.Source[GetAddressedLane(Lane)] = Lane;
  }

  U64 Lanes = readShuffled(Data, Shuffle, Values);
  writeLanes(I.Dst, Lanes, Values, I.Access ? Queue::LDS : Queue::Unordered);
  if (I.Access)
    countAccess(I, Lanes, 0);
}

/// It reads and writes every lane, whatever exec is.
void Wave::multiplyMatrices(const Inst &I) {
  constexpr U64 AllLanes = ~U64(0);
  auto ReadAll = [&](const Operand &Op, unsigned Dwords) {
    std::vector<LaneValues> Words(Dwords);
    for (auto [N, Values] : enumerate(Words))
      if (Op.K == Operand::Constant)
        Values.fill(N % 2 && Op.Dwords == 2 ? Hi_32(Op.Value)
                                            : Lo_32(Op.Value));
      else
        readLanes(Op.slice(N), AllLanes, Values);
    return Words;
  };
  U64 Factors = I.Src[3].Value;
  for (const Operand &Op : {I.Src[0], I.Src[1]}) {
    std::vector<LaneValues> Words = ReadAll(Op, Op.Dwords);
    for (unsigned Lane : LanesOf(AllLanes))
      for (const LaneValues &Values : Words)
        Factors = mixHash(Factors, Values[Lane]);
  }
  std::vector<LaneValues> Sums = ReadAll(I.Src[2], I.Dst.Dwords);
  for (auto [N, Values] : enumerate(Sums)) {
    for (unsigned Lane : LanesOf(AllLanes))
      Values[Lane] = getMatrixResult(Factors, Lane, N, Values[Lane]);
    writeLanes(I.Dst.slice(N), AllLanes, Values);
  }
}
