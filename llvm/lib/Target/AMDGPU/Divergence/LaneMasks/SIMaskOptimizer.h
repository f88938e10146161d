//===- SIMaskOptimizer.h - The state of SIOptimizeLaneMasks -----*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_SIMASKOPTIMIZER_H
#define LLVM_LIB_TARGET_AMDGPU_SIMASKOPTIMIZER_H

#include "Divergence/LaneMasks/SILaneMaskFacts.h"
#include "GCNSubtarget.h"
#include "MCTargetDesc/AMDGPUMCTargetDesc.h"

namespace llvm::AMDGPU {

class MaskOptimizer {
public:
  MaskOptimizer(MachineFunction &MF, const ExecScopes &Scopes)
      : MRI(MF.getRegInfo()), ST(MF.getSubtarget<GCNSubtarget>()),
        TII(*ST.getInstrInfo()), TRI(TII.getRegisterInfo()), Scopes(Scopes),
        Facts(MF, Scopes), Ops(Facts.Ops) {}

  bool run();

private:
  bool isExec(const MachineOperand &MO) const {
    return MO.isReg() && MO.getReg() == Ops.Exec;
  }
  bool coversLanesOf(const MachineInstr &Def, const MachineInstr &User) const;
  const MachineOperand *matchNot(const MachineOperand &MO) const;
  const MachineOperand *matchActiveNot(const MachineOperand &MO) const;
  void setSource(MachineOperand &MO, const MachineOperand &From);
  void rewrite(MachineInstr &MI, unsigned Opcode, MachineOperand A,
               MachineOperand B);
  void makeCopy(MachineInstr &MI, MachineOperand From);
  void eraseDeadCode();

  bool foldNegations(MachineInstr &MI);
  bool foldIdentities(MachineInstr &MI);
  bool skipMasking(MachineOperand &Cond);
  bool simplify(MachineInstr &MI);

  // In SIScalarConditions.cpp.
  MachineInstr *findScalarCompare(MachineInstr &Select) const;
  MachineInstr *findVCCBranch(MachineInstr &MI) const;
  bool isBranchOnScalars(MachineInstr &And, const MachineOperand &Mask) const;
  void setSCCFrom(MachineInstr &MI, const MachineOperand &Mask, bool &Negated,
                  bool MayNegate);
  bool testOnScalarUnit(MachineInstr &MI);
  bool reuseSCC(MachineInstr &Cmp);

  // In SILoopMasks.cpp.
  bool saveExecBeforeLoop(const ExecScope &Loop);
  bool continueWithMask(MachineInstr &Branch);

  MachineRegisterInfo &MRI;
  const GCNSubtarget &ST;
  const SIInstrInfo &TII;
  const SIRegisterInfo &TRI;
  const ExecScopes &Scopes;
  const LaneMaskFacts Facts;
  const LaneMaskOps &Ops;
  /// Registers that have lost a use.
  SmallVector<Register> MaybeDead;
};

} // namespace llvm::AMDGPU

#endif // LLVM_LIB_TARGET_AMDGPU_SIMASKOPTIMIZER_H
