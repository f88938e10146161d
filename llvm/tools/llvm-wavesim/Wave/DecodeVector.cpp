//===- DecodeVector.cpp - Vector ALU instructions -------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Every encoding of a vector operation becomes the same Action::VectorALU.
/// SDWA, op_sel and 16-bit registers all select fields of operands; a packed
/// instruction is two 16-bit ones, issued together like those of a VOPD.
///
//===----------------------------------------------------------------------===//

#include "MCTargetDesc/AMDGPUMCTargetDesc.h"
#include "SIDefines.h"
#include "Utils/AMDGPUBaseInfo.h"
#include "Wave/Chip.h"
#include "Wave/Decoder.h"
#include "Wave/Operation.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/MC/MCInst.h"
#include "llvm/MC/MCInstrInfo.h"

using namespace llvm;
using namespace llvm::wavesim::gcn;
namespace OpName = AMDGPU::OpName;

static constexpr unsigned SourceNames[] = {OpName::src0, OpName::src1,
                                           OpName::src2};
static constexpr unsigned ModifierNames[] = {
    OpName::src0_modifiers, OpName::src1_modifiers, OpName::src2_modifiers};

bool Decoder::decodeMatrixProduct(StringRef Name, Inst &I) {
  if (!Name.starts_with("V_MFMA_"))
    return false;
  I.Act = Action::MatrixProduct;
  I.Dst = takeAt(0);
  uint64_t Modifiers = 0;
  for (unsigned Modifier : {OpName::cbsz, OpName::abid, OpName::blgp})
    Modifiers = mixHash(Modifiers, takeImm(Modifier));
  I.Src = {take(OpName::src0), take(OpName::src1), take(OpName::src2),
           Operand::constant(Modifiers)};
  // A constant stands for every element.
  if (I.Src[2].K == Operand::Constant && Name.starts_with("V_MFMA_F64"))
    I.Src[2].Dwords = 2;
  return true;
}

bool Decoder::decodeLaneAccess(StringRef Name, Inst &I) {
  I.Act = StringSwitch<Action>(Name)
              .Case("V_READFIRSTLANE_B32", Action::ReadFirstLane)
              .Case("V_READLANE_B32", Action::ReadLane)
              .Case("V_WRITELANE_B32", Action::WriteLane)
              .Case("V_PERMLANE16_B32", Action::Permute16)
              .Case("V_PERMLANEX16_B32", Action::PermuteAcross16)
              .Case("V_PERMLANE64_B32", Action::Permute64)
              .Case("V_SWAP_B32", Action::Swap)
              .Default(Action::Unknown);
  if (I.Act == Action::Unknown)
    return false;
  I.Dst = takeAt(0);
  if (I.Act == Action::Permute16 || I.Act == Action::PermuteAcross16) {
    I.Src = {take(OpName::src0), take(OpName::src1), take(OpName::src2)};
    I.FetchInactive = takeImm(OpName::src0_modifiers) & SISrcMods::OP_SEL_0;
    I.ZeroIfMissing = takeImm(OpName::src1_modifiers) & SISrcMods::OP_SEL_0;
    take(OpName::op_sel);
  } else if (I.Act == Action::Swap) {
    I.Src[0] = takeAt(1);
  } else {
    I.Src = {takeAt(1), takeAt(2)};
  }
  return true;
}

bool Decoder::decodeDual(Inst &I) {
  auto [X, Y] = AMDGPU::getVOPDComponents(MI->getOpcode());
  AMDGPU::VOPD::InstInfo Info = AMDGPU::getVOPDInstInfo(MI->getOpcode(), &MII);
  auto DecodeHalf = [&](unsigned Opcode, unsigned Component, Inst &Half) {
    const AMDGPU::VOPD::ComponentInfo &Layout = Info[Component];
    Half.Act = Action::VectorALU;
    Half.Op = findOperation(getPseudoName(Opcode));
    Half.Dst = takeAt(Layout.getIndexOfDstInMCOperands());
    for (unsigned N = 0; N != Layout.getCompSrcOperandsNum(); ++N)
      Half.Src[N] = takeAt(Layout.getIndexOfSrcInMCOperands(N));
    if (Half.Op && Half.Op->ReadsFlag)
      Half.FlagIn = laneMask(VCC);
    return Half.Op != nullptr;
  };
  auto Second = std::make_shared<Inst>();
  I.Second = Second;
  return DecodeHalf(X, AMDGPU::VOPD::X, I) &&
         DecodeHalf(Y, AMDGPU::VOPD::Y, *Second);
}

void Decoder::decodeSources(StringRef Name, Inst &I) {
  const Operation &Op = *I.Op;
  for (unsigned N = 0; N != Op.NumSources; ++N) {
    // The literal of v_fmamk and v_fmaak stands among the sources.
    if (has(OpName::imm))
      I.Src[N] = takeAt(N + 1);
    else if (has(SourceNames[N]))
      I.Src[N] = take(SourceNames[N]);
    else if (Name.starts_with("V_MBCNT"))
      I.Src[N].K = Operand::LaneNumber;
    else if (Name == "V_PK_FMAC_F16")
      I.Src[N] = I.Dst;
    else
      refuse("its operands are not the expected ones");
  }
  if (Op.ReadsFlag)
    I.FlagIn = Op.NumSources == 2 && has(OpName::src2) ? take(OpName::src2)
                                                       : laneMask(VCC);
  if (Op.WritesFlag && has(OpName::sdst))
    I.FlagOut = take(OpName::sdst);
  else if (Op.WritesFlag && !(I.FlagToExec && C.Generation >= 10))
    I.FlagOut = laneMask(VCC);
}

void Decoder::decodeModifiers(Inst &I) {
  bool IsSDWA = Desc->TSFlags & SIInstrFlags::SDWA;
  // The assembler copies op_sel into the modifiers of the sources.
  take(OpName::op_sel);
  for (unsigned N = 0; N != I.Op->NumSources; ++N) {
    Operand &Src = I.Src[N];
    unsigned Mods = takeImm(ModifierNames[N]);
    Src.Abs = Mods & SISrcMods::ABS;
    // SDWA has one bit for neg and sext, even where it allows both.
    if (Mods & SISrcMods::NEG)
      (IsSDWA && I.Text.contains("sext(") ? Src.SignExtend : Src.Neg) = true;
    if (Mods & SISrcMods::OP_SEL_0) {
      if (I.Op->Sources[N].Bits != 16)
        refuse("op_sel on a wide operand is not simulated");
      Src.selectHalf(true);
    }
    if (Mods & SISrcMods::OP_SEL_1) {
      if (N != 0 || I.Op->Result.Bits != 16)
        refuse("op_sel on a wide result is not simulated");
      I.Dst.selectHalf(true);
    }
  }
}

/// The elements must come in their natural order. The "iu" forms take neg to
/// mean signed, and only that is simulated of them.
void Decoder::decodeDot(StringRef Name, const Inst &I) {
  for (unsigned Copy : {OpName::op_sel, OpName::op_sel_hi, OpName::neg_lo})
    take(Copy);
  for (unsigned N = 0; N != I.Op->NumSources; ++N) {
    unsigned Mods = takeImm(ModifierNames[N]);
    if (Name.contains("_IU"))
      Mods ^= N < 2 ? SISrcMods::NEG : SISrcMods::NONE;
    bool HasHalves = Name.starts_with("V_DOT2") && N < 2;
    if (Mods & ~SISrcMods::OP_SEL_1 || (HasHalves && !Mods))
      refuse("these modifiers of a dot product are not simulated");
  }
}

void Decoder::decodePacked(Inst &I) {
  for (unsigned Name :
       {OpName::op_sel, OpName::op_sel_hi, OpName::neg_lo, OpName::neg_hi})
    take(Name);
  auto High = std::make_shared<Inst>(I);
  for (unsigned N = 0; N != I.Op->NumSources; ++N) {
    unsigned Mods = takeImm(ModifierNames[N], SISrcMods::OP_SEL_1);
    if (Mods & (SISrcMods::NEG | SISrcMods::NEG_HI) && !I.Op->Result.Float)
      refuse("negation of packed integers is not simulated");
    I.Src[N].selectHalf(Mods & SISrcMods::OP_SEL_0);
    I.Src[N].Neg = Mods & SISrcMods::NEG;
    High->Src[N].selectHalf(Mods & SISrcMods::OP_SEL_1);
    High->Src[N].Neg = Mods & SISrcMods::NEG_HI;
  }
  High->Dst.selectHalf(true);
  High->Dst.Preserve = true;
  I.Second = std::move(High);
}

/// The halves of these are whole registers. A constant has only a low one.
void Decoder::decodePackedWords(StringRef Name, Inst &I) {
  for (unsigned Copy :
       {OpName::op_sel, OpName::op_sel_hi, OpName::neg_lo, OpName::neg_hi})
    take(Copy);
  auto Select = [](const Operand &Op, bool High, bool Neg) {
    Operand Word = Op.K == Operand::Constant
                       ? Operand::constant(High ? 0 : Lo_32(Op.Value))
                       : Op.slice(High);
    Word.Neg = Neg;
    return Word;
  };
  auto High = std::make_shared<Inst>(I);
  High->Dst = I.Dst.slice(1);
  I.Dst = I.Dst.slice(0);
  for (unsigned N = 0; N != I.Op->NumSources; ++N) {
    unsigned Mods = takeImm(ModifierNames[N], SISrcMods::OP_SEL_1);
    High->Src[N] =
        Select(I.Src[N], Mods & SISrcMods::OP_SEL_1, Mods & SISrcMods::NEG_HI);
    I.Src[N] =
        Select(I.Src[N], Mods & SISrcMods::OP_SEL_0, Mods & SISrcMods::NEG);
  }
  // The move takes one word from each source, and op_sel says which.
  if (Name == "V_PK_MOV_B32")
    High->Src[0] =
        Select(take(OpName::src1),
               takeImm(OpName::src1_modifiers) & SISrcMods::OP_SEL_0, false);
  I.Second = std::move(High);
}

void Decoder::decodeMixed(StringRef Name, Inst &I) {
  take(OpName::op_sel);
  take(OpName::op_sel_hi);
  for (unsigned N = 0; N != I.Op->NumSources; ++N) {
    Operand &Src = I.Src[N];
    unsigned Mods = takeImm(ModifierNames[N]);
    Src.Neg = Mods & SISrcMods::NEG;
    Src.Abs = Mods & SISrcMods::ABS;
    // The assembler gives an inline float as a half, however it is read.
    Src.FromHalf =
        Mods & SISrcMods::OP_SEL_1 ||
        (Src.K == Operand::Constant &&
         !AMDGPU::isInlinableIntLiteral(Src.Value) && isUInt<16>(Src.Value) &&
         AMDGPU::isInlinableLiteralFP16(Src.Value, true));
    if (Src.FromHalf)
      Src.selectHalf(Mods & SISrcMods::OP_SEL_0);
  }
  if (I.Op->Result.Bits == 16) {
    I.Dst.selectHalf(Name.contains("MIXHI"));
    I.Dst.Preserve = true;
  }
}

void Decoder::decodeSubDword(Inst &I) {
  using namespace AMDGPU::SDWA;
  auto Select = [&](unsigned Name, Operand &Op) {
    unsigned Selector = takeImm(Name, DWORD);
    Op.Shift = Op.Width = 0;
    if (Selector == WORD_0 || Selector == WORD_1) {
      Op.selectHalf(Selector == WORD_1);
    } else if (Selector != DWORD) {
      Op.Shift = (Selector - BYTE_0) * 8;
      Op.Width = 8;
    }
  };
  Select(OpName::src0_sel, I.Src[0]);
  Select(OpName::src1_sel, I.Src[1]);
  Select(OpName::dst_sel, I.Dst);
  unsigned Unused = takeImm(OpName::dst_unused, UNUSED_PAD);
  I.Dst.SignExtend = Unused == UNUSED_SEXT;
  I.Dst.Preserve = Unused == UNUSED_PRESERVE;
}

/// The lane from which \p Lane reads under the DPP control word \p Control.
static int getShuffleSource(unsigned Control, int Lane) {
  using namespace AMDGPU::DPP;
  constexpr int NoLane = LaneShuffle::NoLane;
  int Row = Lane & ~15, Column = Lane & 15, Amount = Control & 15;
  if (Control <= QUAD_PERM_LAST)
    return (Lane & ~3) | (Control >> Lane % 4 * 2 & 3);
  switch (Control - Amount) {
  case ROW_SHL0:
    return Column + Amount < 16 ? Lane + Amount : NoLane;
  case ROW_SHR0:
    return Column >= Amount ? Lane - Amount : NoLane;
  case ROW_ROR0:
    return Row | ((Column - Amount) & 15);
  case ROW_SHARE0:
    return Row | Amount;
  case ROW_XMASK0:
    return Lane ^ Amount;
  }
  switch (Control) {
  case WAVE_SHL1:
    return Lane < 63 ? Lane + 1 : NoLane;
  case WAVE_ROL1:
    return (Lane + 1) & 63;
  case WAVE_SHR1:
    return Lane ? Lane - 1 : NoLane;
  case WAVE_ROR1:
    return (Lane - 1) & 63;
  case ROW_MIRROR:
    return Lane ^ 15;
  case ROW_HALF_MIRROR:
    return Lane ^ 7;
  case BCAST15:
    return Row ? Row - 1 : NoLane;
  case BCAST31:
    return Lane >= 32 ? 31 : NoLane;
  }
  llvm_unreachable("the assembler accepts no other control word");
}

void Decoder::decodeShuffle(Inst &I) {
  auto S = std::make_shared<LaneShuffle>();
  take(OpName::old);
  if (has(OpName::dpp8)) {
    unsigned Selectors = takeImm(OpName::dpp8);
    for (int Lane = 0; Lane != 64; ++Lane)
      S->Source[Lane] = (Lane & ~7) | (Selectors >> Lane % 8 * 3 & 7);
    S->FetchInactive = takeImm(OpName::fi) == AMDGPU::DPP::DPP8_FI_1;
    S->ZeroIfMissing = true;
  } else {
    unsigned Control = takeImm(OpName::dpp_ctrl);
    unsigned Rows = takeImm(OpName::row_mask);
    unsigned Banks = takeImm(OpName::bank_mask);
    S->Enabled = 0;
    for (int Lane = 0; Lane != 64; ++Lane) {
      S->Source[Lane] = getShuffleSource(Control, Lane);
      S->Enabled |= U64(Rows >> Lane / 16 & Banks >> Lane / 4 % 4 & 1) << Lane;
    }
    S->FetchInactive = takeImm(OpName::fi);
    S->ZeroIfMissing = takeImm(OpName::bound_ctrl);
  }
  I.Shuffle = std::move(S);
}

bool Decoder::decodeVector(StringRef Name, Inst &I) {
  std::string Plain = Name.str();
  bool IsPacked = Name.starts_with("V_PK_");
  if (IsPacked) {
    Plain.erase(1, strlen("_PK"));
  } else if (Name.starts_with("V_CMPX_")) {
    Plain.erase(strlen("V_CMP"), 1);
    I.FlagToExec = true;
  } else if (Name == "V_MOVRELS_B32" || Name == "V_MOVRELD_B32") {
    I.Indexed = Name == "V_MOVRELS_B32" ? 1 : IndexedDestination;
    Plain = "V_MOV_B32";
  }
  I.Op = Name.starts_with("V_") ? findOperation(Plain) : nullptr;
  if (!I.Op)
    return false;

  // The v_s_* instructions of gfx12 work on scalar registers, whatever exec is.
  I.Act = Name.starts_with("V_S_") ? Action::ScalarALU : Action::VectorALU;
  NumberType Result = I.Op->Result;
  if (Result.Bits)
    I.Dst = takeAt(0);
  if (Result.Bits == 16) {
    I.Dst.selectHalf(false);
    I.Dst.Preserve =
        C.Generation >= 10 || Desc->TSFlags & SIInstrFlags::VOP3_OPSEL;
  }
  decodeSources(Name, I);

  if (Result.Float || Result.Saturable)
    I.Clamp = takeImm(OpName::clamp);
  if (Result.Float) {
    static constexpr int8_t Scales[] = {0, 1, 2, -1};
    I.OutputScale = Scales[takeImm(OpName::omod)];
  }

  if (IsPacked && Result.Bits == 32)
    decodePackedWords(Name, I);
  else if (IsPacked)
    decodePacked(I);
  else if (Name.contains("_MIX"))
    decodeMixed(Name, I);
  else if (Desc->TSFlags & SIInstrFlags::VOP3P)
    decodeDot(Name, I);
  else
    decodeModifiers(I);
  if (Desc->TSFlags & SIInstrFlags::SDWA)
    decodeSubDword(I);
  if (has(OpName::dpp_ctrl) || has(OpName::dpp8))
    decodeShuffle(I);
  if (I.Shuffle && I.Second)
    refuse("DPP on a packed instruction is not simulated");
  return true;
}

void Decoder::applyParts(ArrayRef<RegisterPart> Parts, Inst &I) {
  if (Parts.empty())
    return;
  if ((I.Act != Action::VectorALU && I.Act != Action::Swap) || I.Second)
    return refuse("16-bit registers are not simulated here");
  for (Operand *Op : {&I.Dst, &I.Src[0], &I.Src[1], &I.Src[2]}) {
    if (Op->K != Operand::Vector)
      continue;
    if (Parts.empty()) {
      // The accumulator of v_fmac, which is the destination.
      Op->Shift = I.Dst.Shift;
      Op->Width = I.Dst.Width;
      continue;
    }
    if (Parts.front() != RegisterPart::Whole) {
      Op->selectHalf(Parts.front() == RegisterPart::High);
      Op->Preserve = true;
    }
    Parts = Parts.drop_front();
  }
}
