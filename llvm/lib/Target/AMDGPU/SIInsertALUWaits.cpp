//===- SIInsertALUWaits.cpp - Wait for a write of an SGPR -----------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "SIInsertALUWaits.h"
#include "GCNHazardErrata.h"
#include "GCNSubtarget.h"
#include "MCTargetDesc/AMDGPUMCTargetDesc.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/CodeGen/MachineFunctionPass.h"
#include "llvm/Support/Debug.h"
#include <bitset>

using namespace llvm;

#define DEBUG_TYPE "si-insert-alu-waits"

namespace {

/// Fields of the operand of s_wait_alu. One that is zero waits for its writes.
enum Field : unsigned {
  ScalarWrites = 1 << 0,
  VectorWritesOfVCC = 1 << 1,
  VectorWritesOfSGPRs = 7 << 9,
  AllFields = 0xffff
};

/// By the number in the encoding, in which vcc follows the SGPRs.
constexpr unsigned VCCIndex = 106, NumIndices = 108;
using RegSet = std::bitset<NumIndices>;

struct State {
  RegSet Marked, PendingScalar, PendingVector;

  /// Add what may hold on another path. Return true if any of that is new.
  bool merge(const State &Other) {
    State Old = *this;
    Marked |= Other.Marked;
    PendingScalar |= Other.PendingScalar;
    PendingVector |= Other.PendingVector;
    return Marked != Old.Marked || PendingScalar != Old.PendingScalar ||
           PendingVector != Old.PendingVector;
  }

  void wait(unsigned Fields) {
    const RegSet VCC = RegSet(3) << VCCIndex;
    if (Fields & ScalarWrites)
      PendingScalar.reset();
    if (Fields & VectorWritesOfVCC)
      PendingVector &= ~VCC;
    if ((Fields & VectorWritesOfSGPRs) == VectorWritesOfSGPRs)
      PendingVector &= VCC;
  }
};

class ALUWaits {
public:
  explicit ALUWaits(MachineFunction &MF)
      : MF(MF), ST(MF.getSubtarget<GCNSubtarget>()), TII(*ST.getInstrInfo()),
        TRI(*ST.getRegisterInfo()), AnyReadMarks(AMDGPU::isGFX12Plus(ST)) {}

  bool run();

private:
  RegSet getRegs(const MachineOperand &MO) const;
  RegSet getRegs(const MachineInstr &MI, bool Defs) const;
  RegSet getMarks(const MachineInstr &MI, const RegSet &Reads) const;
  unsigned getWaitAheadOf(const MachineInstr &MI, const State &S) const;
  void step(const MachineInstr &MI, State &S) const;
  void insertWait(MachineInstr &Reader, unsigned Fields) const;
  bool runOnBlock(MachineBasicBlock &MBB, State &S, bool Insert) const;

  MachineFunction &MF;
  const GCNSubtarget &ST;
  const SIInstrInfo &TII;
  const SIRegisterInfo &TRI;
  const bool AnyReadMarks;
};

} // namespace

static bool hasHazard(const GCNSubtarget &ST) {
  return AMDGPU::isGFX12Plus(ST) ||
         (ST.hasVALUMaskWriteHazard() && ST.isWave64());
}

RegSet ALUWaits::getRegs(const MachineOperand &MO) const {
  RegSet Regs;
  if (!MO.isReg() || !MO.getReg())
    return Regs;
  for (MCPhysReg Part : TRI.subregs_inclusive(MO.getReg())) {
    if (AMDGPU::SGPR_32RegClass.contains(Part))
      Regs.set(TRI.getHWRegIndex(Part));
    else if (Part == AMDGPU::VCC_LO || Part == AMDGPU::VCC_HI)
      Regs.set(VCCIndex + (Part == AMDGPU::VCC_HI));
  }
  return Regs;
}

/// Return what the hardware reads or writes. Implicit operands other than those
/// of the opcode only keep tuples alive.
RegSet ALUWaits::getRegs(const MachineInstr &MI, bool Defs) const {
  RegSet Regs;
  const MCInstrDesc &Desc = MI.getDesc();
  bool HasImplicit =
      !(Defs ? Desc.implicit_defs() : Desc.implicit_uses()).empty();
  // An indexed move may reach any part of the tuple that it names implicitly.
  const bool IsIndexed =
      is_contained({AMDGPU::S_MOVRELD_B32, AMDGPU::S_MOVRELD_B64,
                    AMDGPU::S_MOVRELS_B32, AMDGPU::S_MOVRELS_B64},
                   MI.getOpcode());
  for (const MachineOperand &MO : MI.operands())
    if (MO.isReg() && MO.isDef() == Defs &&
        (!MO.isImplicit() || MI.isInlineAsm() ||
         (IsIndexed && MO.getReg() != AMDGPU::M0) ||
         (HasImplicit && TRI.regsOverlap(MO.getReg(), AMDGPU::VCC))))
      Regs |= getRegs(MO);
  return Regs;
}

RegSet ALUWaits::getMarks(const MachineInstr &MI, const RegSet &Reads) const {
  if (AnyReadMarks) {
    RegSet Pairs = Reads;
    for (unsigned I = 0; I != NumIndices && Reads.any(); ++I)
      if (Reads[I])
        Pairs.set(I ^ 1);
    return Pairs;
  }
  if (MI.isInlineAsm())
    return Reads;

  // A lane mask is the implicit vcc, or a third source that only an SGPR pair
  // can fill.
  if (MI.getDesc().hasImplicitUseOfPhysReg(AMDGPU::VCC))
    return RegSet(3) << VCCIndex;
  int Src2 = AMDGPU::getNamedOperandIdx(MI.getOpcode(), AMDGPU::OpName::src2);
  if (Src2 != -1 &&
      MI.getDesc().operands()[Src2].RegClass == AMDGPU::SReg_1_XEXECRegClassID)
    return getRegs(MI.getOperand(Src2));
  return {};
}

/// Inline assembly may be of either kind.
static bool mayBeVector(const MachineInstr &MI) {
  return SIInstrInfo::isVALU(MI) || MI.isInlineAsm();
}

static bool mayBeScalar(const MachineInstr &MI) {
  return (SIInstrInfo::isSALU(MI) && !MI.isMetaInstruction()) ||
         MI.isInlineAsm();
}

unsigned ALUWaits::getWaitAheadOf(const MachineInstr &MI,
                                  const State &S) const {
  if (S.PendingScalar.none() && S.PendingVector.none())
    return 0;
  bool Leaves = AMDGPU::leavesFunction(MI) ||
                MI.getOpcode() == AMDGPU::SI_RETURN_TO_EPILOG;
  if (!Leaves && !mayBeVector(MI) && !mayBeScalar(MI))
    return 0;

  RegSet Reads = Leaves ? RegSet().set() : getRegs(MI, /*Defs=*/false);
  unsigned Fields =
      (Reads & S.PendingScalar).any() ? unsigned(ScalarWrites) : 0;
  if (Leaves || mayBeVector(MI)) {
    Reads &= S.PendingVector;
    if ((Reads >> VCCIndex).any())
      Fields |= VectorWritesOfVCC;
    if ((Reads << (NumIndices - VCCIndex)).any())
      Fields |= VectorWritesOfSGPRs;
  }
  return Fields;
}

void ALUWaits::step(const MachineInstr &MI, State &S) const {
  if (MI.getOpcode() == AMDGPU::S_WAITCNT_DEPCTR)
    return S.wait(~MI.getOperand(0).getImm());
  if (MI.isCall()) {
    S.Marked.set();
    return;
  }
  // These wait for all writes of SGPRs before they issue.
  if (AnyReadMarks && (SIInstrInfo::isSMRD(MI) || SIInstrInfo::isVMEM(MI)))
    return S.wait(AllFields);
  if (!mayBeVector(MI) && !mayBeScalar(MI))
    return;

  RegSet Marks;
  if (mayBeVector(MI))
    Marks = getMarks(MI, getRegs(MI, /*Defs=*/false));
  S.Marked |= Marks;
  RegSet Written = getRegs(MI, /*Defs=*/true) & S.Marked;
  if (mayBeVector(MI))
    S.PendingVector |= Written;
  if (mayBeScalar(MI))
    S.PendingScalar |= Written;
  // A carry that goes out where it came in is still being read.
  if (!AnyReadMarks)
    S.Marked &= ~Written | Marks;
}

void ALUWaits::insertWait(MachineInstr &Reader, unsigned Fields) const {
  LLVM_DEBUG(dbgs() << "Waiting ahead of " << Reader);
  MachineBasicBlock &MBB = *Reader.getParent();
  MachineInstr &Before =
      Reader.isTerminator() ? *MBB.getFirstTerminator() : Reader;
  auto Earlier = instructionsWithoutDebug(
      std::next(Before.getReverseIterator()), MBB.instr_rend());
  if (!Earlier.empty() &&
      Earlier.begin()->getOpcode() == AMDGPU::S_WAITCNT_DEPCTR) {
    MachineOperand &Operand = Earlier.begin()->getOperand(0);
    Operand.setImm(Operand.getImm() & ~Fields);
    return;
  }

  BuildMI(MBB, Before, Before.getDebugLoc(), TII.get(AMDGPU::S_WAITCNT_DEPCTR))
      .addImm(AllFields & ~Fields);
  // The symbols in a bundle are relative to the s_getpc that begins it.
  for (MachineInstr *MI = &Before; MI && MI->isBundledWithPred();
       MI = MI->getNextNode())
    for (MachineOperand &MO : MI->operands())
      if (MO.isGlobal())
        MO.setOffset(MO.getOffset() + 4);
}

bool ALUWaits::runOnBlock(MachineBasicBlock &MBB, State &S, bool Insert) const {
  bool Waits = false;
  for (MachineInstr &MI : MBB.instrs()) {
    if (MI.isBundle())
      continue;
    if (unsigned Fields = getWaitAheadOf(MI, S)) {
      S.wait(Fields);
      Waits = true;
      if (Insert)
        insertWait(MI, Fields);
    }
    step(MI, S);
  }
  return Waits;
}

bool ALUWaits::run() {
  SmallVector<State> AtTop(MF.getNumBlockIDs());
  if (!AMDGPU::isEntryFunctionCC(MF.getFunction().getCallingConv()))
    AtTop[MF.front().getNumber()].Marked.set();

  // A wait ends more than it was made for, so a block's end may lose what its
  // top gains. The tops only ever gain.
  ReversePostOrderTraversal<MachineFunction *> Blocks(&MF);
  BitVector IsStale(MF.getNumBlockIDs(), true);
  for (bool Changed = true; std::exchange(Changed, false);) {
    for (MachineBasicBlock *MBB : Blocks) {
      if (!IsStale[MBB->getNumber()])
        continue;
      IsStale.reset(MBB->getNumber());
      State S = AtTop[MBB->getNumber()];
      runOnBlock(*MBB, S, /*Insert=*/false);
      for (MachineBasicBlock *Succ : MBB->successors())
        if (AtTop[Succ->getNumber()].merge(S)) {
          IsStale.set(Succ->getNumber());
          Changed = true;
        }
    }
  }

  bool Changed = false;
  for (MachineBasicBlock *MBB : Blocks)
    Changed |= runOnBlock(*MBB, AtTop[MBB->getNumber()], /*Insert=*/true);
  return Changed;
}

void AMDGPU::waitForSGPRWrites(MachineBasicBlock &MBB,
                               MachineBasicBlock::iterator Before,
                               bool ByVALU) {
  const GCNSubtarget &ST = MBB.getParent()->getSubtarget<GCNSubtarget>();
  if (hasHazard(ST))
    BuildMI(MBB, Before, MBB.findDebugLoc(Before),
            ST.getInstrInfo()->get(AMDGPU::S_WAITCNT_DEPCTR))
        .addImm(AllFields & ~(ByVALU ? VectorWritesOfSGPRs : ScalarWrites));
}

namespace {

class SIInsertALUWaits : public MachineFunctionPass {
public:
  static char ID;

  SIInsertALUWaits() : MachineFunctionPass(ID) {}

  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.setPreservesCFG();
    MachineFunctionPass::getAnalysisUsage(AU);
  }

  bool runOnMachineFunction(MachineFunction &MF) override {
    return hasHazard(MF.getSubtarget<GCNSubtarget>()) && ALUWaits(MF).run();
  }
};

} // namespace

char SIInsertALUWaits::ID = 0;
char &llvm::SIInsertALUWaitsID = SIInsertALUWaits::ID;

INITIALIZE_PASS(SIInsertALUWaits, DEBUG_TYPE, "SI insert ALU waits", false,
                false)
