//===- SPIRVEmitMerges.cpp - Declare a shader's constructs ----------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Each construct that SPIRVStructurizer made gets its OpLoopMerge or
// OpSelectionMerge. Nothing may come between that and the header's terminator,
// so this is the last pass to insert an instruction.
//
//===----------------------------------------------------------------------===//

#include "SPIRV.h"
#include "SPIRVSubtarget.h"
#include "SPIRVUtils.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"

using namespace llvm;

namespace {
class SPIRVEmitMerges : public MachineFunctionPass {
public:
  static char ID;
  SPIRVEmitMerges() : MachineFunctionPass(ID) {}

  StringRef getPassName() const override { return "SPIRV emit merges"; }
  bool runOnMachineFunction(MachineFunction &MF) override;
};
} // namespace

char SPIRVEmitMerges::ID = 0;

bool SPIRVEmitMerges::runOnMachineFunction(MachineFunction &MF) {
  assert(MF.size() == MF.getFunction().size() &&
         "Blocks are known by position");
  const TargetInstrInfo &TII = *MF.getSubtarget().getInstrInfo();
  SmallVector<MachineBasicBlock *> Blocks(make_pointer_range(MF));
  for (MachineBasicBlock &MBB : MF) {
    const MDNode *Positions =
        MBB.getBasicBlock()->getTerminator()->getMetadata(SPIRV::MergeMetadata);
    if (!Positions)
      continue;
    bool IsLoop = Positions->getNumOperands() == 2;
    MachineInstrBuilder Merge =
        BuildMI(MBB, MBB.getFirstTerminator(), DebugLoc(),
                TII.get(IsLoop ? SPIRV::OpLoopMerge : SPIRV::OpSelectionMerge));
    for (const MDOperand &Position : Positions->operands())
      Merge.addMBB(
          Blocks[mdconst::extract<ConstantInt>(Position)->getZExtValue()]);
    Merge.addImm(IsLoop ? uint32_t(SPIRV::LoopControl::None)
                        : uint32_t(SPIRV::SelectionControl::None));
  }
  return true;
}

FunctionPass *llvm::createSPIRVEmitMergesPass() {
  return new SPIRVEmitMerges();
}
