//===- SILaneMaskFacts.h - What is known about a lane mask ------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
/// \file
/// The one analysis of lane masks in machine SSA. It knows, of every bit of a
/// mask and not only of those of active lanes:
///
/// - that all are clear, or all set;
/// - that all are equal, as in a boolean that the scalar unit computed;
/// - the innermost scope outside which all are clear.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_SILANEMASKFACTS_H
#define LLVM_LIB_TARGET_AMDGPU_SILANEMASKFACTS_H

#include "Divergence/Exec/SIExecEmitter.h"
#include "Divergence/Exec/SIExecScopes.h"

namespace llvm {
class SIInstrInfo;

namespace AMDGPU {

class LaneMaskFacts {
public:
  /// A PHI of class VReg_1 is not a lane mask yet, and nothing is known of it.
  LaneMaskFacts(const MachineFunction &MF, const ExecScopes &Scopes);

  /// Return the lane mask that \p Reg is a copy of, or \p Reg.
  Register skipCopies(Register Reg) const;

  /// Return what defines \p MO, other than a copy, if it is a whole virtual
  /// register.
  MachineInstr *getDef(const MachineOperand &MO) const;

  /// Return the value of all bits of \p MO, if that is known.
  std::optional<bool> getConstant(const MachineOperand &MO) const;

  /// Return true if all bits of \p MO are equal.
  bool isWhole(const MachineOperand &MO) const;

  /// Return true if \p Reg has no bit of a lane that waits while \p MBB runs.
  bool isConfinedTo(Register Reg, const MachineBasicBlock &MBB) const;

  /// Return true if exec holds exactly the lanes of the scope of \p MBB.
  bool hasScopeExec(const MachineBasicBlock &MBB) const {
    return Scopes.getScope(MBB)->Fidelity == ExecFidelity::Exact &&
           !Scopes.isInWaterfall(MBB);
  }

  /// Return true if \p MBB runs in all the lanes of its scope that are left.
  bool runsInWholeScope(const MachineBasicBlock &MBB) const {
    return Scopes.getScope(MBB)->Fidelity != ExecFidelity::None &&
           !Scopes.isInWaterfall(MBB);
  }

  /// Return true if \p MO has no bit outside exec where it is read.
  bool isSubsetOfExec(const MachineOperand &MO) const;

  const LaneMaskOps Ops;

private:
  struct Fact {
    /// Bits may be set, or may be clear. With neither, none is defined yet.
    bool MayBeSet = true, MayBeClear = true;
    bool IsWhole = false;
    /// No bit is set outside this scope.
    const ExecScope *Bound = nullptr;

    bool operator==(const Fact &Other) const;
  };

  static Fact either(Fact A, Fact B);
  static Fact negate(Fact A);
  static Fact intersect(Fact A, Fact B);
  static Fact unite(Fact A, Fact B);

  bool isMask(Register Reg) const;
  Fact get(const MachineOperand &MO) const;
  std::optional<Fact> evaluate(const MachineInstr &MI) const;

  const MachineRegisterInfo &MRI;
  const SIInstrInfo &TII;
  const ExecScopes &Scopes;
  DenseMap<Register, Fact> Facts;
};

} // namespace AMDGPU
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_SILANEMASKFACTS_H
