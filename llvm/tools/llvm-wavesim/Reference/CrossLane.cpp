//===- CrossLane.cpp - Intrinsics that see other lanes --------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A lane may take part in such an operation for certain, not at all, or
/// perhaps. It is "perhaps" for a helper that whole-quad mode does not need
/// there or whose quad may have died, for a lane that whole-wave mode may
/// switch on, and for every other lane where convergence is open. A result is
/// known as far as that is moot.
///
//===----------------------------------------------------------------------===//

#include "Models/Functions.h"
#include "Reference/Evaluator.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"

using namespace llvm;
using namespace llvm::wavesim;

bool Evaluator::isCrossLane(Intrinsic::ID ID) {
  switch (ID) {
  case Intrinsic::amdgcn_ballot:
  case Intrinsic::amdgcn_icmp:
  case Intrinsic::amdgcn_fcmp:
  case Intrinsic::amdgcn_wqm_vote:
  case Intrinsic::amdgcn_readfirstlane:
  case Intrinsic::amdgcn_readlane:
  case Intrinsic::amdgcn_writelane:
  case Intrinsic::amdgcn_wave_reduce_umin:
  case Intrinsic::amdgcn_wave_reduce_umax:
  case Intrinsic::amdgcn_ds_bpermute:
  case Intrinsic::amdgcn_ds_swizzle:
  case Intrinsic::amdgcn_mov_dpp:
  case Intrinsic::amdgcn_mov_dpp8:
  case Intrinsic::amdgcn_update_dpp:
  case Intrinsic::amdgcn_permlane16:
  case Intrinsic::amdgcn_permlanex16:
  case Intrinsic::amdgcn_permlane64:
    return true;
  default:
    return false;
  }
}

namespace {

/// One call in one wave. Lanes are numbered within the wave.
class WaveOperation {
public:
  using OperandReader =
      function_ref<ArrayRef<Scalar>(unsigned Operand, unsigned Lane)>;

  /// Only the lanes in \p Present have operands.
  WaveOperation(const CallInst &Call, unsigned WaveSize, OperandReader Read,
                uint64_t Present, const FloatRules &Rules)
      : Call(Call), Rules(Rules), WaveSize(WaveSize), Read(Read),
        Present(Present) {}

  /// The lanes that take part for certain, and those that perhaps do.
  uint64_t Certain = 0, Possible = 0;
  /// Whole-quad mode may switch on the neighbors of those too.
  bool MayHaveHelpers = false;

  /// Computes scalar \p Index of the result that \p Lane sees.
  Expected<Scalar> compute(unsigned Lane, unsigned Index) const;

private:
  static bool has(uint64_t Mask, unsigned Lane) { return Mask >> Lane & 1; }
  unsigned getImmediate(unsigned N) const {
    return cast<ConstantInt>(Call.getArgOperand(N))->getZExtValue();
  }
  bool isOff(unsigned Lane) const {
    return MayHaveHelpers ? !(Possible >> (Lane & ~3) & 15)
                          : !has(Possible, Lane);
  }
  Scalar getVote(unsigned Lane) const;
  Scalar getBallot(unsigned Width) const;
  Scalar readFirstLane(unsigned Index) const;
  Scalar reduce(CmpInst::Predicate P) const;
  Scalar readFrom(unsigned Operand, unsigned Source, unsigned Lane,
                  unsigned Index) const;
  std::optional<unsigned> getUniformLane(unsigned Operand, unsigned Lane) const;
  Expected<Scalar> moveWithDPP(unsigned Lane, unsigned Index) const;
  Scalar permuteRow(unsigned Lane, unsigned Index) const;

  const CallInst &Call;
  const FloatRules &Rules;
  unsigned WaveSize;
  OperandReader Read;
  uint64_t Present;
};

} // namespace

Scalar WaveOperation::getVote(unsigned Lane) const {
  Intrinsic::ID ID = Call.getIntrinsicID();
  if (ID != Intrinsic::amdgcn_icmp && ID != Intrinsic::amdgcn_fcmp)
    return Read(0, Lane)[0];
  auto P = CmpInst::Predicate(getImmediate(2));
  if (ID == Intrinsic::amdgcn_icmp)
    return integerCompare(P, Read(0, Lane)[0], Read(1, Lane)[0]);
  return floatCompare(Rules, P, Read(0, Lane)[0], Read(1, Lane)[0]);
}

Scalar WaveOperation::getBallot(unsigned Width) const {
  APInt Bits(64, 0), Open(64, Possible & ~Present);
  for (unsigned Lane = 0; Lane != WaveSize; ++Lane) {
    if (!has(Present, Lane))
      continue;
    Scalar Vote = getVote(Lane);
    Bits.setBitVal(Lane, Vote.Bits.isOne());
    Open.setBitVal(Lane,
                   !Vote.isKnown() || (Bits[Lane] && !has(Certain, Lane)));
  }
  return integerCast(Instruction::ZExt, Scalar::partial(Bits, Open), Width);
}

Scalar WaveOperation::readFirstLane(unsigned Index) const {
  Scalar Result = Read(0, countr_zero(Present))[Index];
  for (unsigned Lane = 0; Lane != WaveSize; ++Lane) {
    if (has(Present, Lane))
      Result = Scalar::either(Result, Read(0, Lane)[Index]);
    else if (has(Possible, Lane))
      return Scalar::open(Result.getWidth());
    if (has(Certain, Lane))
      break;
  }
  return Result;
}

Scalar WaveOperation::reduce(CmpInst::Predicate P) const {
  Scalar Result = Read(0, countr_zero(Present))[0];
  if (Possible & ~Certain)
    return Scalar::open(Result.getWidth());
  for (unsigned Lane = 0; Lane != WaveSize; ++Lane)
    if (has(Present, Lane))
      Result = integerMinMax(P, Result, Read(0, Lane)[0]);
  return Result;
}

Scalar WaveOperation::readFrom(unsigned Operand, unsigned Source, unsigned Lane,
                               unsigned Index) const {
  if (Source < WaveSize && has(Certain, Source))
    return Read(Operand, Source)[Index];
  return Scalar::open(Read(Operand, Lane)[Index].getWidth());
}

/// The lane that \p Operand names, if it is the same for all.
std::optional<unsigned> WaveOperation::getUniformLane(unsigned Operand,
                                                      unsigned Lane) const {
  Scalar Named = Read(Operand, Lane)[0];
  for (unsigned Peer = 0; Peer != WaveSize; ++Peer)
    if (has(Present, Peer))
      Named = Scalar::either(Named, Read(Operand, Peer)[0]);
  if (!Named.isKnown() || Named.Bits.uge(WaveSize))
    return std::nullopt;
  return Named.Bits.getZExtValue();
}

static unsigned permuteQuad(unsigned Lane, unsigned Pattern) {
  return (Lane & ~3) | (Pattern >> 2 * (Lane & 3) & 3);
}

Expected<Scalar> WaveOperation::moveWithDPP(unsigned Lane,
                                            unsigned Index) const {
  unsigned Data = Call.getIntrinsicID() == Intrinsic::amdgcn_update_dpp;
  unsigned Control = getImmediate(Data + 1);
  unsigned Row = Lane / 16, Column = Lane % 16, Amount = Control & 15;
  unsigned Width = Read(Data, Lane)[Index].getWidth();
  Scalar Old = Data ? Read(0, Lane)[Index] : Scalar::open(Width);
  if (!has(getImmediate(Data + 2), Row) ||
      !has(getImmediate(Data + 3), Column / 4))
    return Old;

  constexpr unsigned Nowhere = 64;
  auto InRow = [&](unsigned At) { return At < 16 ? Row * 16 + At : Nowhere; };
  unsigned Source;
  if (Control < 0x100)
    Source = permuteQuad(Lane, Control);
  else if (Control < 0x110) // row_shl
    Source = InRow(Column + Amount);
  else if (Control < 0x120) // row_shr
    Source = InRow(Column - Amount);
  else if (Control < 0x130) // row_ror
    Source = InRow((Column - Amount) % 16);
  else if (Control == 0x130) // wave_shl
    Source = Lane + 1;
  else if (Control == 0x134) // wave_rol
    Source = (Lane + 1) % 64;
  else if (Control == 0x138) // wave_shr
    Source = Lane - 1;
  else if (Control == 0x13c) // wave_ror
    Source = (Lane - 1) % 64;
  else if (Control == 0x140) // row_mirror
    Source = InRow(15 - Column);
  else if (Control == 0x141) // row_half_mirror
    Source = InRow(Column ^ 7);
  else if (Control == 0x142) // row_bcast:15
    Source = Row * 16 - 1;
  else if (Control == 0x143) // row_bcast:31
    Source = Row >= 2 ? 31 : Nowhere;
  else if (Control >> 4 == 0x15) // row_share
    Source = InRow(Amount);
  else if (Control >> 4 == 0x16) // row_xmask
    Source = InRow(Column ^ Amount);
  else
    return refuse(ReferenceError::Unsupported,
                  "DPP control 0x" + Twine::utohexstr(Control));
  if (Source >= WaveSize || isOff(Source))
    return getImmediate(Data + 4) ? Scalar::known(Width, 0) : Old;
  return readFrom(Data, Source, Lane, Index);
}

/// permlane16 and permlanex16. Their selectors come from the first lane.
Scalar WaveOperation::permuteRow(unsigned Lane, unsigned Index) const {
  const Scalar &Old = Read(0, Lane)[Index];
  unsigned Operand = Lane % 16 < 8 ? 2 : 3;
  Scalar Selectors = Read(Operand, Lane)[0];
  for (unsigned Peer = 0; Peer != WaveSize; ++Peer)
    if (has(Present, Peer))
      Selectors = Scalar::either(Selectors, Read(Operand, Peer)[0]);
  if (!Selectors.isKnown())
    return Scalar::open(Old.getWidth());
  unsigned Row =
      Lane / 16 ^ (Call.getIntrinsicID() == Intrinsic::amdgcn_permlanex16);
  unsigned Source =
      Row * 16 + Selectors.Bits.extractBitsAsZExtValue(4, Lane % 8 * 4);
  bool FetchesInactive = getImmediate(4), ZeroIfMissing = getImmediate(5);
  if (isOff(Source) && !FetchesInactive)
    return ZeroIfMissing ? Scalar::known(Old.getWidth(), 0) : Old;
  return readFrom(1, Source, Lane, Index);
}

Expected<Scalar> WaveOperation::compute(unsigned Lane, unsigned Index) const {
  switch (Call.getIntrinsicID()) {
  case Intrinsic::amdgcn_icmp:
  case Intrinsic::amdgcn_fcmp:
    if (auto P = CmpInst::Predicate(getImmediate(2));
        Call.getIntrinsicID() == Intrinsic::amdgcn_icmp
            ? !CmpInst::isIntPredicate(P)
            : !CmpInst::isFPPredicate(P))
      return Scalar::open(Call.getType()->getIntegerBitWidth(), Taint::Undef);
    [[fallthrough]];
  case Intrinsic::amdgcn_ballot:
    return getBallot(Call.getType()->getIntegerBitWidth());
  case Intrinsic::amdgcn_wqm_vote: {
    Scalar Quad = integerBinary(Instruction::And, getBallot(64),
                                Scalar::known(64, 15ULL << (Lane & ~3)));
    return integerCompare(CmpInst::ICMP_NE, Quad, Scalar::known(64, 0));
  }
  case Intrinsic::amdgcn_readfirstlane:
    return readFirstLane(Index);
  case Intrinsic::amdgcn_readlane:
    return readFrom(0, getUniformLane(1, Lane).value_or(WaveSize), Lane, Index);
  case Intrinsic::amdgcn_writelane: {
    std::optional<unsigned> Target = getUniformLane(1, Lane);
    const Scalar &Old = Read(2, Lane)[Index];
    if (!Target)
      return Scalar::open(Old.getWidth());
    return *Target == Lane
               ? Scalar::either(readFirstLane(Index), Read(0, Lane)[Index])
               : Old;
  }
  case Intrinsic::amdgcn_wave_reduce_umin:
    return reduce(CmpInst::ICMP_ULT);
  case Intrinsic::amdgcn_wave_reduce_umax:
    return reduce(CmpInst::ICMP_UGT);
  case Intrinsic::amdgcn_ds_bpermute: {
    const Scalar &Address = Read(0, Lane)[0];
    unsigned Source = Address.Bits.getZExtValue() / 4 % WaveSize;
    // Only some targets permute across the halves of a wave of 64.
    if (!Address.isKnown() || Source / 32 != Lane / 32)
      Source = WaveSize;
    return readFrom(1, Source, Lane, Index);
  }
  case Intrinsic::amdgcn_ds_swizzle: {
    unsigned Pattern = getImmediate(1);
    if (Pattern >> 8 == 0x80)
      return readFrom(0, permuteQuad(Lane, Pattern), Lane, Index);
    if (Pattern >= 0x8000)
      return refuse(ReferenceError::Unsupported,
                    "swizzle pattern 0x" + Twine::utohexstr(Pattern));
    unsigned Source = ((Lane & Pattern) | Pattern >> 5) ^ Pattern >> 10;
    return readFrom(0, (Lane & 32) | (Source & 31), Lane, Index);
  }
  case Intrinsic::amdgcn_mov_dpp8:
    return readFrom(0, Lane / 8 * 8 + (getImmediate(1) >> Lane % 8 * 3) % 8,
                    Lane, Index);
  case Intrinsic::amdgcn_permlane16:
  case Intrinsic::amdgcn_permlanex16:
    return permuteRow(Lane, Index);
  case Intrinsic::amdgcn_permlane64:
    return readFrom(0, Lane ^ 32, Lane, Index);
  default:
    return moveWithDPP(Lane, Index);
  }
}

/// \p Lane is among the \p Lanes that have come to \p I. A helper is certain to
/// be in exec if it is needed there, and if no kill on another path, which the
/// code may take first, can have ended its quad.
bool Evaluator::isCertainToRun(const Instruction &I, unsigned Lane,
                               ArrayRef<unsigned> Lanes) const {
  if (States[Lane].State == Life::Live)
    return true;
  return Top->Plan.needsHelpers(&I) &&
         (!Top->Plan.hasKills() || any_of(Lanes, [&](unsigned Peer) {
           return Peer / 4 == Lane / 4 && States[Peer].State == Life::Live;
         }));
}

Error Evaluator::runCrossLane(const CallInst &Call, ArrayRef<unsigned> Lanes) {
  Columns Args;
  if (Error E = getAll(Call.args(), Args))
    return E;
  Column Result = getSlot(&Call);
  bool InDoubt = isConvergenceOpen(Call);
  Intrinsic::ID ID = Call.getIntrinsicID();
  bool SameForAll = !InDoubt && (ID == Intrinsic::amdgcn_ballot ||
                                 ID == Intrinsic::amdgcn_readfirstlane);

  for (unsigned First = 0; First != States.size(); First += L.WaveSize) {
    ArrayRef<unsigned> Wave = Lanes.take_while(
        [&](unsigned Lane) { return Lane < First + L.WaveSize; });
    Lanes = Lanes.drop_front(Wave.size());
    if (Wave.empty())
      continue;
    uint64_t Present = 0, Certain = 0, Possible = 0;
    for (unsigned Lane : Wave) {
      Present |= 1ULL << (Lane - First);
      if (AllLanesRun || isCertainToRun(Call, Lane, Wave))
        Certain |= 1ULL << (Lane - First);
    }
    for (unsigned Lane = 0; Lane != L.WaveSize; ++Lane)
      if (Top->Plan.mayRunInStrictMode(&Call) || States[First + Lane].Lingers ||
          (InDoubt && States[First + Lane].State != Life::Off))
        Possible |= 1ULL << Lane;

    auto Read = [&](unsigned Operand, unsigned Lane) -> ArrayRef<Scalar> {
      return Args[Operand][First + Lane];
    };
    WaveOperation Op(Call, L.WaveSize, Read, Present, getRules(Call));
    Op.Possible = Possible | Present;
    Op.MayHaveHelpers = Top->Plan.usesWholeQuadMode() || Depth > 1;
    for (unsigned Lane : Wave) {
      CurrentLane = Lane;
      if (SameForAll && Lane != Wave[0]) {
        copy(Result[Wave[0]], Result[Lane].begin());
        continue;
      }
      Op.Certain = InDoubt ? 1ULL << (Lane - First) : Certain;
      for (auto [Index, S] : enumerate(Result[Lane]))
        if (Error E = Op.compute(Lane - First, Index).moveInto(S))
          return E;
    }
  }
  return Error::success();
}

/// The instruction reads every lane whatever exec is, so the result is known
/// only in a full wave.
Error Evaluator::runMatrixProduct(const CallInst &Call,
                                  ArrayRef<unsigned> Lanes) {
  Columns Args;
  if (Error E = getAll(Call.args(), Args))
    return E;
  bool IsKnown = true;
  auto GetWords = [&](unsigned N, unsigned Lane) {
    SmallVector<Byte, 64> Bytes;
    Code.getCheckedLayout(Call.getArgOperand(N)->getType())
        .pack(Args[N][Lane], Bytes);
    SmallVector<uint32_t, 16> Words(Bytes.size() / 4);
    for (auto [At, B] : enumerate(Bytes)) {
      Words[At / 4] |= uint32_t(B.Bits) << At % 4 * 8;
      IsKnown &= !B.Open;
    }
    return Words;
  };

  Column Result = getSlot(&Call);
  while (!Lanes.empty()) {
    ArrayRef<unsigned> Wave = Lanes.take_while([&](unsigned Lane) {
      return Lane / L.WaveSize == Lanes[0] / L.WaveSize;
    });
    Lanes = Lanes.drop_front(Wave.size());
    IsKnown = Wave.size() == L.WaveSize && !isConvergenceOpen(Call);
    uint64_t Factors = 0;
    for (unsigned N = 3; N != Call.arg_size(); ++N)
      Factors = mixHash(Factors, GetWords(N, Wave[0])[0]);
    for (unsigned N : {0, 1})
      for (unsigned Lane : Wave)
        for (uint32_t Word : GetWords(N, Lane))
          Factors = mixHash(Factors, Word);

    bool AreFactorsKnown = IsKnown;
    for (unsigned Lane : Wave) {
      IsKnown = AreFactorsKnown;
      SmallVector<Byte, 64> Bytes;
      for (auto [N, Sum] : enumerate(GetWords(2, Lane))) {
        uint32_t Word = getMatrixResult(Factors, Lane % L.WaveSize, N, Sum);
        for (unsigned Shift = 0; Shift != 32; Shift += 8)
          Bytes.push_back(IsKnown ? Byte::known(Word >> Shift)
                                  : Byte{0, 0xff, Taint::None});
      }
      Code.getCheckedLayout(Call.getType()).unpack(Bytes, Result[Lane]);
    }
  }
  return Error::success();
}
