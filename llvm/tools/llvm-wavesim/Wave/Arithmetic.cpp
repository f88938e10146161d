//===- Arithmetic.cpp - The scalar and vector ALUs ------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Applies an Operation to registers: selects and modifies the sources, and
/// scales, clamps and places the result. Inactive lanes keep their values and
/// contribute zero to a mask.
///
//===----------------------------------------------------------------------===//

#include "Wave/Wave.h"
#include "llvm/ADT/APFloat.h"
#include <cmath>

using namespace llvm;
using namespace llvm::wavesim::gcn;

static U64 flushDenormal(U64 Bits, unsigned Width) {
  U64 Sign = U64(1) << (Width - 1);
  unsigned FractionBits = Width == 16 ? 10 : Width == 32 ? 23 : 52;
  return (Bits & (Sign - 1)) >> FractionBits ? Bits : Bits & Sign;
}

template <typename F> static U64 scaleAndClamp(U64 Bits, const Inst &I) {
  bool Unused = false;
  double Value =
      std::ldexp(double(Coding<F>::decode(Bits, Unused)), I.OutputScale);
  if (I.Clamp)
    Value = Value > 0 ? std::min(Value, 1.0) : 0;
  return Coding<F>::encode(Value, Unused);
}

/// Converts a float as the rounding field \p Field of the mode asks.
static U64 roundToHalf(U32 Bits, unsigned Field) {
  static constexpr RoundingMode Modes[] = {
      RoundingMode::NearestTiesToEven, RoundingMode::TowardPositive,
      RoundingMode::TowardNegative, RoundingMode::TowardZero};
  APFloat Value(bit_cast<float>(Bits));
  bool LosesInfo;
  Value.convert(APFloat::IEEEhalf(), Modes[Field], &LosesInfo);
  return Value.bitcastToAPInt().getZExtValue();
}

bool Wave::flushes(NumberType Type) const {
  return Type.Float && !(S.Mode & (Type.Bits == 32 ? 0x30 : 0xc0));
}

void Wave::checkRounding(const Operation &Op) {
  if (S.Mode & 15 && Op.Result.Float)
    stop(Stop::Unsupported, "only rounding to nearest is simulated");
}

U64 Wave::prepareSource(U64 Bits, const Operand &Op, NumberType Type) const {
  if (Op.Width) {
    Bits = Bits >> Op.Shift & maskTrailingOnes<U64>(Op.Width);
    if (Op.SignExtend)
      Bits = SignExtend64(Bits, Op.Width);
    if (Op.FromHalf)
      Bits = bit_cast<U32>(float(Half::fromBits(Bits)));
  }
  U64 Sign = U64(1) << (Type.Bits - 1);
  if (Op.Abs)
    Bits &= ~Sign;
  if (Op.Neg)
    Bits ^= Sign;
  return flushes(Type) ? flushDenormal(Bits, Type.Bits) : Bits;
}

U64 Wave::finishResult(U64 Bits, const Inst &I) const {
  NumberType Type = I.Op->Result;
  if (Type.Saturable && I.Clamp)
    Bits = Type.Signed
               ? std::clamp<I64>(Bits, minIntN(Type.Bits), maxIntN(Type.Bits))
               : std::clamp<I64>(Bits, 0, maxUIntN(Type.Bits));
  else if (I.Clamp || I.OutputScale)
    Bits = Type.Bits == 16   ? scaleAndClamp<Half>(Bits, I)
           : Type.Bits == 32 ? scaleAndClamp<float>(Bits, I)
                             : scaleAndClamp<double>(Bits, I);
  Bits &= maskTrailingOnes<U64>(Type.Bits);
  return flushes(Type) ? flushDenormal(Bits, Type.Bits) : Bits;
}

/// Adds m0 to the register number of \p Op, if \p I or the index mode says so.
/// Past the end of the file, the hardware reads register 0 and writes nothing.
Operand Wave::index(const Inst &I, Operand Op, unsigned Bit) {
  bool IsVector = Op.K == Operand::Vector;
  U32 Reg = Op.Reg;
  if (I.Indexed & Bit)
    Reg += readScalar(Operand::reg(Operand::Scalar, M0));
  else if (S.IndexMode & Bit && IsVector)
    Reg = (Reg + S.Scalars[M0]) & 0xff;
  else
    return Op;
  if (U64(Reg) + Op.Dwords <= (IsVector ? 256U : unsigned(VCC)))
    Op.Reg = Reg;
  else if (Bit == IndexedDestination)
    Op.K = Operand::None;
  else
    Op.Reg = 0;
  return Op;
}

void Wave::executeScalar(const Inst &I) {
  const Operation &Op = *I.Op;
  checkRounding(Op);
  U64 Sources[Operation::MaxSources];
  for (unsigned N = 0; N != Op.NumSources; ++N)
    Sources[N] = prepareSource(readScalar(index(I, I.Src[N], 1 << N)), I.Src[N],
                               Op.Sources[N]);
  U64 Result = finishResult(Op.apply(Sources, S.SCC), I);
  writeScalar(index(I, I.Dst, IndexedDestination),
              I.Act == Action::SaveExec ? Sources[1] : Result);
  writeScalar(I.FlagOut, Result);
}

void Wave::compute(const Inst &I, VectorResult &R) {
  const Operation &Op = *I.Op;
  unsigned HalfRounding = S.Mode >> 2 & 3;
  bool IsDirected = HalfRounding && &Op == findOperation("V_CVT_F16_F32");
  if (!IsDirected)
    checkRounding(Op);
  R.Lanes = exec();
  LaneValues Sources[Operation::MaxSources];
  for (unsigned N = 0; N != Op.NumSources; ++N) {
    const Operand &Src = I.Src[N];
    if (N == 0 && I.Shuffle)
      R.Lanes = readShuffled(Src, *I.Shuffle, Sources[N]);
    else
      readLanes(index(I, Src, 1 << N), R.Lanes, Sources[N]);
    if (Src.Width || Src.Abs || Src.Neg || flushes(Op.Sources[N]))
      for (unsigned Lane : LanesOf(R.Lanes))
        Sources[N][Lane] = prepareSource(Sources[N][Lane], Src, Op.Sources[N]);
  }

  U64 FlagsIn = readScalar(I.FlagIn);
  bool IsPlain =
      !I.Clamp && !I.OutputScale && Op.Result.Bits != 16 && !flushes(Op.Result);
  for (unsigned Lane : LanesOf(R.Lanes)) {
    U64 Operands[Operation::MaxSources];
    for (unsigned N = 0; N != Op.NumSources; ++N)
      Operands[N] = Sources[N][Lane];
    bool Flag = FlagsIn >> Lane & 1;
    U64 Value = IsDirected ? roundToHalf(Sources[0][Lane], HalfRounding)
                           : Op.apply(Operands, Flag);
    R.Values[Lane] = IsPlain ? Value : finishResult(Value, I);
    R.Flags |= U64(Flag) << Lane;
  }
}

void Wave::commit(const Inst &I, const VectorResult &R) {
  writeLanes(index(I, I.Dst, IndexedDestination), R.Lanes, R.Values);
  writeScalar(I.FlagOut, R.Flags);
  if (I.FlagToExec)
    writeScalar(Operand::reg(Operand::Scalar, Exec, C.WaveSize / 32), R.Flags);
}

void Wave::executeVector(const Inst &I) {
  VectorResult First, Second;
  compute(I, First);
  if (I.Second)
    compute(*I.Second, Second);
  commit(I, First);
  if (I.Second)
    commit(*I.Second, Second);
}
