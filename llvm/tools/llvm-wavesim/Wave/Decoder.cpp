//===- Decoder.cpp - Operands, control and scalar instructions ------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Wave/Decoder.h"
#include "MCTargetDesc/AMDGPUMCTargetDesc.h"
#include "SIDefines.h"
#include "Utils/AMDGPUBaseInfo.h"
#include "Wave/AddressMap.h"
#include "Wave/Chip.h"
#include "Wave/Operation.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/MC/MCInst.h"
#include "llvm/MC/MCInstrInfo.h"
#include "llvm/MC/MCRegisterInfo.h"
#include "llvm/TargetParser/TargetParser.h"

using namespace llvm;
using namespace llvm::wavesim::gcn;
namespace OpName = AMDGPU::OpName;

static SmallVector<unsigned> getEncodingFamilies(unsigned Generation) {
  using namespace SIEncodingFamily;
  switch (Generation) {
  case 6:
  case 7:
    return {SI};
  case 8:
    return {VI, SDWA};
  case 9:
    return {VI, GFX9, SDWA9, GFX90A, GFX940};
  case 10:
    return {GFX10, SDWA10};
  case 11:
    return {GFX11};
  default:
    return {GFX12};
  }
}

Decoder::Decoder(const Chip &C, const MCInstrInfo &MII,
                 const MCRegisterInfo &MRI)
    : C(C), MII(MII), MRI(MRI) {
  SmallVector<unsigned> Families = getEncodingFamilies(C.Generation);
  for (unsigned Opcode = 0; Opcode != MII.getNumOpcodes(); ++Opcode) {
    const MCInstrDesc &D = MII.get(Opcode);
    if (!D.isPseudo() || D.TSFlags & SIInstrFlags::MIMG)
      continue;
    for (unsigned Family : Families)
      if (int Real = AMDGPU::getMCOpcode(Opcode, Family); Real >= 0)
        Pseudos.try_emplace(Real, Opcode);
  }
}

/// Drops the suffixes that tell encodings apart, which are in lower case.
StringRef Decoder::getPseudoName(unsigned Opcode) const {
  auto It = Pseudos.find(Opcode);
  StringRef Name = MII.getName(It == Pseudos.end() ? Opcode : It->second);
  return Name.take_until(isLower).rtrim('_');
}

void Decoder::refuse(const Twine &What) {
  if (Problem.empty())
    Problem = What.str();
}

Operand Decoder::decodeRegister(unsigned Reg) {
  Reg = AMDGPU::mc2PseudoReg(Reg);
  switch (Reg) {
  case AMDGPU::NoRegister:
  case AMDGPU::SGPR_NULL:
  case AMDGPU::SGPR_NULL64:
    return {};
  case AMDGPU::SRC_SHARED_BASE:
  case AMDGPU::SRC_SHARED_BASE_LO:
    return Operand::constant(SharedAperture);
  case AMDGPU::SRC_PRIVATE_BASE:
  case AMDGPU::SRC_PRIVATE_BASE_LO:
    return Operand::constant(PrivateAperture);
  case AMDGPU::SRC_SCC:
    return Operand::reg(Operand::SCC, 0);
  }

  // A register's name lists its parts, as in SGPR4_SGPR5.
  StringRef Name = MRI.getName(Reg);
  Operand Op =
      StringSwitch<Operand>(Name)
          .Case("VCC", Operand::reg(Operand::Scalar, VCC, 2))
          .Case("VCC_LO", Operand::reg(Operand::Scalar, VCC))
          .Case("VCC_HI", Operand::reg(Operand::Scalar, VCC + 1))
          .Case("EXEC", Operand::reg(Operand::Scalar, Exec, 2))
          .Case("EXEC_LO", Operand::reg(Operand::Scalar, Exec))
          .Case("EXEC_HI", Operand::reg(Operand::Scalar, Exec + 1))
          .Case("M0", Operand::reg(Operand::Scalar, M0))
          .Case("FLAT_SCR", Operand::reg(Operand::Scalar, FlatScratch, 2))
          .Case("FLAT_SCR_LO", Operand::reg(Operand::Scalar, FlatScratch))
          .Case("FLAT_SCR_HI", Operand::reg(Operand::Scalar, FlatScratch + 1))
          .Default({});
  if (Op)
    return Op;

  static constexpr struct {
    StringLiteral Prefix;
    Operand::Kind K;
    unsigned First;
  } Files[] = {{"SGPR", Operand::Scalar, 0},
               {"TTMP", Operand::Scalar, TTMP0},
               {"VGPR", Operand::Vector, 0},
               {"AGPR", Operand::Vector, 256}};
  for (const auto &File : Files) {
    StringRef Rest = Name;
    unsigned Number;
    if (!Rest.consume_front(File.Prefix) || Rest.consumeInteger(10, Number) ||
        Rest.ends_with("_LO16") || Rest.ends_with("_HI16"))
      continue;
    return Operand::reg(File.K, File.First + Number, Name.count(File.Prefix));
  }
  refuse("the register " + Name + " is not simulated");
  return {};
}

Operand Decoder::takeAt(unsigned Index) {
  if (Index >= MI->getNumOperands())
    return {};
  Taken |= uint64_t(1) << Index;
  const MCOperand &MO = MI->getOperand(Index);
  if (MO.isReg())
    return decodeRegister(MO.getReg());
  if (MO.isImm())
    return Operand::constant(MO.getImm());
  Operand Op;
  Op.K = Operand::Symbolic;
  Op.Expr = MO.getExpr();
  return Op;
}

bool Decoder::has(unsigned Name) const {
  return AMDGPU::hasNamedOperand(MI->getOpcode(), Name);
}

Operand Decoder::take(unsigned Name) {
  return takeAt(AMDGPU::getNamedOperandIdx(MI->getOpcode(), Name));
}

int64_t Decoder::takeImm(unsigned Name, int64_t Default) {
  Operand Op = take(Name);
  if (Op && Op.K != Operand::Constant)
    refuse("a modifier is not a number");
  return Op ? Op.Value : Default;
}

bool Decoder::isTied(unsigned Index) const {
  return Desc->getOperandConstraint(Index, MCOI::TIED_TO) != -1;
}

Operand Decoder::laneMask(ScalarRegister Reg) const {
  return Operand::reg(Operand::Scalar, Reg, C.WaveSize / 32);
}

bool Decoder::decodeWait(StringRef Name, Inst &I) {
  if (!Name.consume_front("S_WAIT"))
    return false;
  I.Act = Action::Wait;
  if (Name == "_IDLE") {
    I.Limits.fill(0);
    return true;
  }
  if (Name.starts_with("CNT_") && Name != "CNT_DEPCTR" && takeAt(0))
    refuse("a wait for a count in a register is not simulated");
  unsigned Count = U16(takeAt(MI->getNumOperands() - 1).Value);

  AMDGPU::IsaVersion ISA = AMDGPU::getIsaVersion(C.Name);
  AMDGPU::Waitcnt W;
  if (Name == "CNT")
    W = AMDGPU::decodeWaitcnt(ISA, Count);
  else if (Name == "_LOADCNT_DSCNT")
    W = AMDGPU::decodeLoadcntDscnt(ISA, Count);
  else if (Name == "_STORECNT_DSCNT")
    W = AMDGPU::decodeStorecntDscnt(ISA, Count);
  else if (Name == "_LOADCNT" || Name == "CNT_VMCNT")
    W.LoadCnt = Count;
  else if (Name == "_STORECNT" || Name == "CNT_VSCNT")
    W.StoreCnt = Count;
  else if (Name == "_DSCNT" || Name == "CNT_LGKMCNT")
    W.DsCnt = Count;
  else if (Name == "_EXPCNT" || Name == "CNT_EXPCNT")
    W.ExpCnt = Count;
  else if (Name == "_KMCNT")
    W.KmCnt = Count;
  else if (Name == "_SAMPLECNT")
    W.SampleCnt = Count;
  else if (!is_contained({"_BVHCNT", "CNT_DEPCTR", "_EVENT"}, Name))
    refuse("this wait is not simulated");
  I.Limits = {W.LoadCnt, W.StoreCnt, W.DsCnt, W.KmCnt, W.ExpCnt, W.SampleCnt};
  return true;
}

bool Decoder::decodeControl(StringRef Name, Inst &I) {
  // The operands of these change nothing that is simulated.
  I.Act =
      StringSwitch<Action>(Name)
          .Cases("S_NOP", "V_NOP", "S_DELAY_ALU", "S_CLAUSE", "S_SETPRIO",
                 "S_SLEEP", "S_INST_PREFETCH", "S_SINGLEUSE_VDST", Action::Nop)
          .Cases("S_ICACHE_INV", "S_GL1_INV", "BUFFER_WBINVL1",
                 "BUFFER_WBINVL1_SC", "BUFFER_WBINVL1_VOL", "BUFFER_GL0_INV",
                 "BUFFER_GL1_INV", Action::Nop)
          .Cases("BUFFER_INV", "BUFFER_INVL2", "S_DCACHE_WB", Action::Nop)
          .Cases("S_DCACHE_INV", "S_DCACHE_INV_VOL",
                 Action::InvalidateScalarCache)
          .Cases("BUFFER_WBL2", "GLOBAL_INV", Action::CountedLoad)
          .Cases("GLOBAL_WB", "GLOBAL_WBINV", Action::CountedStore)
          .Case("S_ENDPGM", Action::EndProgram)
          .Cases("S_TRAP", "S_SETHALT", "S_CODE_END", Action::Trap)
          .Case("S_BARRIER", Action::Barrier)
          .Case("S_SET_GPR_IDX_OFF", Action::IndexModeOff)
          .Default(Action::Unknown);
  if (I.Act != Action::Unknown) {
    Taken = ~uint64_t(0);
    return true;
  }

  if (Name == "S_BRANCH" || Name.consume_front("S_CBRANCH_")) {
    I.Act = Name.ends_with("NZ") || Name == "SCC1" ? Action::BranchIfNotZero
                                                   : Action::BranchIfZero;
    I.Src[0] = takeAt(0);
    if (Name == "SCC0" || Name == "SCC1")
      I.Src[1] = Operand::reg(Operand::SCC, 0);
    else if (Name == "VCCZ" || Name == "VCCNZ")
      I.Src[1] = laneMask(VCC);
    else if (Name == "EXECZ" || Name == "EXECNZ")
      I.Src[1] = laneMask(Exec);
    else if (Name != "S_BRANCH")
      refuse("this branch is not simulated");
  } else if (Name == "S_GETPC_B64") {
    I.Act = Action::GetPC;
    I.Dst = takeAt(0);
  } else if (Name == "S_SETPC_B64" || Name == "S_SWAPPC_B64") {
    I.Act = Action::SetPC;
    if (Desc->getNumDefs())
      I.Dst = takeAt(0);
    I.Src[0] = takeAt(Desc->getNumDefs());
  } else if (Name == "S_BARRIER_SIGNAL_IMM" || Name == "S_BARRIER_WAIT") {
    I.Act =
        Name == "S_BARRIER_WAIT" ? Action::BarrierWait : Action::BarrierSignal;
    if (I16(takeAt(0).Value) != -1)
      refuse("named barriers are not simulated");
  } else if (Name == "S_SENDMSG") {
    I.Src[0] = Operand::constant(U16(takeAt(0).Value));
    I.Act =
        C.Generation >= 11 &&
                I.Src[0].Value == AMDGPU::SendMsg::ID_DEALLOC_VGPRS_GFX11Plus
            ? Action::ReleaseRegisters
            : Action::Message;
  } else if (Name == "S_SETREG_B32" || Name == "S_SETREG_IMM32_B32") {
    I.Act = Action::SetHardwareRegister;
    I.Src = {takeAt(1), takeAt(0)};
  } else if (Name == "S_ROUND_MODE" || Name == "S_DENORM_MODE") {
    I.Act = Action::SetHardwareRegister;
    I.Src = {Operand::constant(AMDGPU::Hwreg::HwregEncoding::encode(
                 AMDGPU::Hwreg::ID_MODE, Name == "S_ROUND_MODE" ? 0 : 4, 4)),
             takeAt(0)};
  } else if (Name == "S_GETREG_B32") {
    I.Act = Action::GetHardwareRegister;
    I.Dst = takeAt(0);
    I.Src[0] = takeAt(1);
  } else if (Name == "S_SET_GPR_IDX_ON") {
    I.Act = Action::IndexModeOn;
    I.Src = {takeAt(0), takeAt(1)};
  }
  return I.Act != Action::Unknown;
}

bool Decoder::decodeScalar(StringRef Name, Inst &I) {
  I.Act = Action::ScalarALU;
  // s_and_saveexec_b64 and its like are a plain operation on exec.
  std::string Plain = Name.str();
  for (auto [Infix, Act] :
       {std::tuple(StringRef("_SAVEEXEC"), Action::SaveExec),
        std::tuple(StringRef("_WREXEC"), Action::WriteExec)}) {
    if (size_t At = Name.find(Infix); At != StringRef::npos) {
      Plain.erase(At, Infix.size());
      I.Act = Act;
    }
  }
  if (Name.starts_with("S_MOVRELS_B") || Name.starts_with("S_MOVRELD_B")) {
    I.Indexed = Name.starts_with("S_MOVRELS") ? 1 : IndexedDestination;
    Plain = "S_MOV_B" + Name.take_back(2).str();
  }
  I.Op = findOperation(Plain);
  if (!I.Op)
    return false;

  unsigned Index = 0, Count = 0;
  if (I.Op->Result.Bits)
    I.Dst = takeAt(Index++);
  // The assembler leaves the tied operand of s_bitset empty, and untied.
  for (; Index < MI->getNumOperands() && Count < I.Op->NumSources; ++Index)
    if (!isTied(Index) && !(Index == 2 && Name.starts_with("S_BITSET")))
      I.Src[Count++] = takeAt(Index);
  if (Count < I.Op->NumSources)
    I.Src[Count] = I.Act == Action::ScalarALU
                       ? I.Dst
                       : Operand::reg(Operand::Scalar, Exec, I.Dst.Dwords);
  if (I.Act != Action::ScalarALU) {
    I.Src[1].Dwords = I.Op->Result.Bits / 32;
    I.FlagOut = I.Src[1];
  }
  return true;
}

bool Decoder::decodeExport(StringRef Name, Inst &I) {
  if (Name != "EXP" && Name != "EXP_DONE")
    return false;
  I.Act = Action::Export;
  I.Export.Target = takeImm(OpName::tgt);
  I.Export.Done = Name == "EXP_DONE";
  I.Export.ValidMask = takeImm(OpName::vm);
  // The assembler leaves a register in just the enabled channels, and moves
  // the pairs of a compressed export to the first two.
  I.Src = {take(OpName::src0), take(OpName::src1), take(OpName::src2),
           take(OpName::src3)};
  take(OpName::compr);
  take(OpName::en);
  return true;
}

/// Completes the 32-bit literals of 64-bit operands.
static void extendLiterals(Inst &I) {
  for (unsigned N = 0; I.Op && N != I.Op->NumSources; ++N) {
    Operand &Src = I.Src[N];
    NumberType Type = I.Op->Sources[N];
    if (Src.K == Operand::Constant && Type.Bits == 64 && Type.Signed &&
        isUInt<32>(Src.Value))
      Src.Value = SignExtend64<32>(Src.Value);
  }
}

void Decoder::decode(const MCInst &TheMI, ArrayRef<RegisterPart> Parts,
                     Inst &I) {
  MI = &TheMI;
  Desc = &MII.get(MI->getOpcode());
  Taken = 0;
  Problem.clear();

  StringRef Name = getPseudoName(MI->getOpcode());
  uint64_t Flags = Desc->TSFlags;
  bool Known;
  if (decodeWait(Name, I) || decodeControl(Name, I))
    Known = true;
  else if (Flags & SIInstrFlags::EXP)
    Known = decodeExport(Name, I);
  else if (Name.starts_with("IMAGE_"))
    Known = decodeImage(Name, I);
  else if (Name.starts_with("V_INTERP_") || Name.ends_with("_PARAM_LOAD"))
    Known = decodeInterpolation(Name, I);
  else if (Flags & SIInstrFlags::DS)
    Known = decodeLDS(Name, I);
  else if (Flags & (SIInstrFlags::SMRD | SIInstrFlags::MUBUF |
                    SIInstrFlags::MTBUF | SIInstrFlags::FLAT))
    Known = decodeMemory(Name, I);
  else if (Name.starts_with("S_"))
    Known = decodeScalar(Name, I);
  else if (Name.starts_with("V_DUAL_"))
    Known = decodeDual(I);
  else
    Known = decodeLaneAccess(Name, I) || decodeMatrixProduct(Name, I) ||
            decodeVector(Name, I);

  if (!Known) {
    Problem = "this opcode is not simulated";
  } else {
    applyParts(Parts, I);
    extendLiterals(I);
  }
  for (auto [Index, MO] : enumerate(*MI))
    if (!(Taken >> Index & 1) && !isTied(Index) &&
        !(MO.isImm() && MO.getImm() == 0))
      refuse("one of its operands or modifiers is not simulated");

  if (!Problem.empty()) {
    I.Act = Action::Unknown;
    I.Problem = Problem;
    return;
  }
  decodeFootprint(Name, I);
}
