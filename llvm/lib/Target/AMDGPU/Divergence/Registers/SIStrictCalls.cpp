//===- SIStrictCalls.cpp - Calls in a strict mode -------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "SIStrictCalls.h"
#include "Divergence/Kills/SIKill.h"
#include "GCNSubtarget.h"
#include "MCTargetDesc/AMDGPUMCTargetDesc.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/CodeGen/LiveRegUnits.h"
#include "llvm/CodeGen/MachineFrameInfo.h"
#include "llvm/CodeGen/MachineFunctionPass.h"

using namespace llvm;

#define DEBUG_TYPE "si-save-around-strict-calls"

namespace {
/// The instructions that enter and leave a strict mode.
using StrictRegion = std::pair<MachineInstr *, MachineInstr *>;
} // namespace

static SmallVector<StrictRegion> findRegionsWithCalls(MachineFunction &MF) {
  SmallVector<StrictRegion> Regions;
  for (MachineBasicBlock &MBB : MF) {
    MachineInstr *Enter = nullptr;
    bool HasCall = false;
    for (MachineInstr &MI : MBB) {
      switch (MI.getOpcode()) {
      case AMDGPU::ENTER_STRICT_WWM:
      case AMDGPU::ENTER_STRICT_WQM:
        Enter = &MI;
        HasCall = false;
        break;
      case AMDGPU::EXIT_STRICT_WWM:
      case AMDGPU::EXIT_STRICT_WQM:
        if (Enter && HasCall)
          Regions.emplace_back(Enter, &MI);
        break;
      default:
        HasCall |= MI.isCall();
      }
    }
  }
  return Regions;
}

/// Return the registers in which lanes may keep a value while they wait.
static SmallSetVector<MCRegister, 16> findHeldRegisters(MachineFunction &MF) {
  const SIRegisterInfo &TRI =
      *MF.getSubtarget<GCNSubtarget>().getRegisterInfo();
  SmallSetVector<MCRegister, 16> Held;
  for (MachineBasicBlock &MBB : MF)
    for (const auto &LiveIn : MBB.liveins())
      for (MCRegister Reg : TRI.subregs_inclusive(LiveIn.PhysReg))
        if (AMDGPU::AV_32RegClass.contains(Reg) &&
            !MF.getRegInfo().isReserved(Reg))
          Held.insert(Reg);
  return Held;
}

static void saveAround(MachineInstr &Enter, MachineInstr &Exit,
                       ArrayRef<MCRegister> Held) {
  MachineBasicBlock &MBB = *Enter.getParent();
  MachineFunction &MF = *MBB.getParent();
  const SIInstrInfo &TII = *MF.getSubtarget<GCNSubtarget>().getInstrInfo();
  const SIRegisterInfo &TRI = TII.getRegisterInfo();
  LiveRegUnits After(TRI), Written(TRI), Read(TRI);
  After.addLiveOuts(MBB);
  for (MachineInstr &MI :
       reverse(make_range(Exit.getIterator(), MBB.instr_end())))
    After.stepBackward(MI);
  LiveRegUnits Before = After;
  for (MachineInstr &MI :
       reverse(make_range(Enter.getIterator(), Exit.getIterator()))) {
    LiveRegUnits::accumulateUsedDefed(MI, Written, Read, &TRI);
    Before.stepBackward(MI);
  }

  const auto First = std::next(MachineBasicBlock::iterator(Enter));
  for (MCRegister Reg : Held) {
    if (Written.available(Reg) || !After.available(Reg))
      continue;
    if (Before.available(Reg))
      BuildMI(MBB, First, DebugLoc(), TII.get(AMDGPU::IMPLICIT_DEF), Reg);
    const TargetRegisterClass *RC = TRI.getPhysRegBaseClass(Reg);
    int Slot = MF.getFrameInfo().CreateSpillStackObject(TRI.getSpillSize(*RC),
                                                        TRI.getSpillAlign(*RC));
    TII.storeRegToStackSlot(MBB, First, Reg, /*isKill=*/false, Slot, RC, &TRI,
                            Register());
    TII.loadRegFromStackSlot(MBB, Exit, Reg, Slot, RC, &TRI, Register());
  }
}

namespace {

class SISaveAroundStrictCalls : public MachineFunctionPass {
public:
  static char ID;

  SISaveAroundStrictCalls() : MachineFunctionPass(ID) {}

  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.setPreservesCFG();
    MachineFunctionPass::getAnalysisUsage(AU);
  }

  bool runOnMachineFunction(MachineFunction &MF) override {
    if (!MF.getFrameInfo().hasCalls())
      return false;
    SmallVector<StrictRegion> Regions = findRegionsWithCalls(MF);
    if (Regions.empty())
      return false;
    auto WithWaitingLanes = AMDGPU::findBlocksWithWaitingLanes(MF);
    auto Held = findHeldRegisters(MF);
    for (auto [Enter, Exit] : Regions)
      if (WithWaitingLanes.contains(Enter->getParent()))
        saveAround(*Enter, *Exit, Held.getArrayRef());
    return true;
  }
};

} // namespace

char SISaveAroundStrictCalls::ID = 0;
char &llvm::SISaveAroundStrictCallsID = SISaveAroundStrictCalls::ID;

INITIALIZE_PASS(SISaveAroundStrictCalls, DEBUG_TYPE,
                "SI save waiting lanes around strict calls", false, false)
