//===- Registers.cpp - The registers of a wave ----------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Wave/AddressMap.h"
#include "Wave/Wave.h"

using namespace llvm;
using namespace llvm::wavesim::gcn;

static constexpr U64 AllLanes = ~U64(0);

void Wave::setScalar(unsigned Reg, U64 Value, unsigned Dwords) {
  S.Scalars[Reg] = Lo_32(Value);
  if (Dwords == 2)
    S.Scalars[Reg + 1] = Hi_32(Value);
}

void Wave::setVector(unsigned Reg, unsigned Lane, U32 Value) {
  vector(Reg).Values[Lane] = Value;
}

U32 Wave::getScratchOffset() const { return gcn::getScratchOffset(Index); }

U64 Wave::exec() const {
  return Make_64(C.WaveSize == 64 ? S.Scalars[Exec + 1] : 0, S.Scalars[Exec]);
}

U32 Wave::getUnwritten(unsigned Reg, unsigned Lane) const {
  return getNoise(M.Seed, Index << 20 | (Reg + 8) << 6 | Lane);
}

Wave::VectorRegister &Wave::vector(unsigned Reg) {
  if (!Slots[Reg]) {
    VectorRegister &V = S.Vectors.emplace_back();
    for (unsigned Lane = 0; Lane != C.WaveSize; ++Lane)
      V.Values[Lane] = getUnwritten(Reg, Lane);
    V.Number = Reg;
    Slots[Reg] = &V;
  }
  return *Slots[Reg];
}

static std::string getName(const Operand &Op) {
  std::string File = Op.K == Operand::Scalar ? "s" : Op.Reg < 256 ? "v" : "a";
  unsigned First = Op.Reg % 256;
  if (Op.K == Operand::Scalar && First >= VCC)
    return First <= VCC + 1 ? "vcc" : "a special register";
  if (Op.Dwords == 1)
    return File + std::to_string(First);
  return (File + "[" + Twine(First) + ":" + Twine(First + Op.Dwords - 1) + "]")
      .str();
}

void Wave::checkRead(const Operand &Op, U64 Lanes) {
  if (const Inst *Load = Pending.findWriter(Op, Lanes))
    stop(Stop::MissingWait, "missing wait: " + getName(Op) +
                                " is read before a load has written it\n"
                                "  issued at " +
                                Load->describe());
}

void Wave::checkWrite(const Operand &Op, U64 Lanes, Queue Q) {
  if (const Inst *Load = Pending.findWriter(Op, Lanes, Q, Current))
    stop(Stop::MissingWait, "missing wait: " + getName(Op) +
                                " is written while a load may still write it\n"
                                "  issued at " +
                                Load->describe());
  else if (const Inst *Reader = Pending.findReader(Op, Lanes))
    stop(Stop::MissingWait, "missing wait: " + getName(Op) +
                                " is written before its old value is sent\n"
                                "  issued at " +
                                Reader->describe());
}

U64 Wave::readScalar(const Operand &Op) {
  switch (Op.K) {
  case Operand::None:
    return 0;
  case Operand::Constant:
    return Op.Value;
  case Operand::SCC:
    return S.SCC;
  case Operand::Scalar:
    checkRead(Op, AllLanes);
    // A load may be wider than its use, so only a use shows the fault.
    for (unsigned Reg = Op.Reg; Reg != Op.Reg + Op.Dwords; ++Reg)
      if (UnseenStores[Reg] && ScalarWriters[Reg])
        M.Result.Broken.note(Rule::ScalarCache, UnseenStores[Reg],
                             *ScalarWriters[Reg]);
    return Make_64(Op.Dwords > 1 ? S.Scalars[Op.Reg + 1] : 0,
                   S.Scalars[Op.Reg]);
  case Operand::Symbolic:
    // The literal is the last word of the instruction.
    if (std::optional<U64> Value = M.Code.evaluate(
            *Op.Expr, Current->Address + Current->Size - 4, M.Inputs))
      return *Value;
    stop(Stop::Unsupported, "the assembly uses a symbol that is not defined");
    return 0;
  case Operand::Vector:
  case Operand::LaneNumber:
    break;
  }
  stop(Stop::Unsupported, "unknown instruction: a VGPR stands for a scalar");
  return 0;
}

void Wave::writeScalar(const Operand &Op, U64 Value) {
  if (!Op)
    return;
  if (Op.K != Operand::Scalar)
    return stop(Stop::Unsupported,
                "unknown instruction: its result is not an SGPR");
  checkWrite(Op, AllLanes);
  std::fill_n(&UnseenStores[Op.Reg], Op.Dwords, nullptr);
  U64 OldExec = exec();
  setScalar(Op.Reg, Value, Op.Dwords);
  if (Op.Reg < Exec || Op.Reg > Exec + 1) {
    std::fill_n(&ScalarWriters[Op.Reg], Op.Dwords, Current);
    std::fill_n(&ScalarSteps[Op.Reg], Op.Dwords, M.Result.Steps);
    return;
  }
  if (exec() == OldExec)
    return;
  ScalarWriters[Exec] = Current;
  noteExec();
  // An early exit clears exec without waiting, since it discards every pixel.
  bool Clears =
      !exec() && Current->Src[0].K == Operand::Constant && !Current->Src[1];
  if (const Inst *Export = Pending.findExport(); Export && !Clears)
    stop(Stop::MissingWait,
         "missing wait: exec changes before an export has read it\n"
         "  issued at " +
             Export->describe());
}

void Wave::readLanes(const Operand &Op, U64 Lanes, LaneValues &Values) {
  if (Op.K == Operand::LaneNumber) {
    for (unsigned Lane : LanesOf(Lanes))
      Values[Lane] = Lane;
    return;
  }
  if (Op.K != Operand::Vector) {
    Values.fill(readScalar(Op));
    return;
  }
  checkRead(Op, Lanes);
  const U32 *Low = vector(Op.Reg).Values.data();
  std::copy_n(Low, Values.size(), Values.begin());
  if (Op.Dwords > 1) {
    const U32 *High = vector(Op.Reg + 1).Values.data();
    for (unsigned Lane : LanesOf(Lanes))
      Values[Lane] |= U64(High[Lane]) << 32;
  }
}

/// Puts \p Value in the field \p Op of a register that holds \p Old.
static U32 insertField(U32 Old, U32 Value, const Operand &Op) {
  U32 Mask = maskTrailingOnes<U32>(Op.Width) << Op.Shift;
  if (Op.SignExtend)
    return U32(SignExtend32(Value, Op.Width)) << Op.Shift;
  return (Value << Op.Shift & Mask) | (Op.Preserve ? Old & ~Mask : 0);
}

void Wave::writeLanes(const Operand &Op, U64 Lanes, const LaneValues &Values,
                      Queue Q) {
  if (!Op)
    return;
  checkWrite(Op, Lanes, Q);
  for (unsigned N = 0; N != Op.Dwords; ++N) {
    VectorRegister &V = vector(Op.Reg + N);
    for (unsigned Lane : LanesOf(Lanes)) {
      U32 Value = Values[Lane] >> N * 32;
      V.Values[Lane] =
          Op.Width ? insertField(V.Values[Lane], Value, Op) : Value;
      V.Writers[Lane] = Current;
      V.Steps[Lane] = M.Result.Steps;
    }
  }
}

TracedValue Wave::getResult(const Operand &Op, unsigned Lane) {
  if (Op.K == Operand::Scalar)
    return {APInt(32, readScalar(Op)),
            {ScalarWriters[Op.Reg], ScalarSteps[Op.Reg]}};
  checkRead(Op, U64(1) << Lane);
  const VectorRegister &V = vector(Op.Reg);
  return {APInt(32, V.Values[Lane]), {V.Writers[Lane], V.Steps[Lane]}};
}
