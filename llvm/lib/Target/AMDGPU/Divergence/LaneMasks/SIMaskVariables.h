//===- SIMaskVariables.h - One lane mask for many phis ----------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
/// \file
/// Boolean phis that feed one another share a *variable*: one lane mask, which
/// each predecessor of those phis assigns in its active lanes. Passing a value
/// from phi to phi is then free, and each real assignment takes
///
/// - no instruction if the lanes hold the value already, or if no waiting lane
///   has a bit that it will need;
/// - one or two if the value is constant, or made from what the lanes hold;
/// - otherwise two or three.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_SIMASKVARIABLES_H
#define LLVM_LIB_TARGET_AMDGPU_SIMASKVARIABLES_H

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/CodeGen/MachineCycleAnalysis.h"

namespace llvm {
class MachineDominatorTree;

namespace AMDGPU {

/// Return where scalar instructions that read a register can go at the end of a
/// block.
using SaluInsertionFn =
    function_ref<MachineBasicBlock::iterator(MachineBasicBlock &, Register)>;

/// Replace \p Phis, of class VReg_1, by copies of lane masks. Return false, and
/// change nothing, if the control flow of \p MF does not nest.
bool lowerPhisAsVariables(MachineFunction &MF, ArrayRef<MachineInstr *> Phis,
                          MachineDominatorTree &DT, const MachineCycleInfo &CI,
                          SaluInsertionFn GetInsertionPoint);

} // namespace AMDGPU
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_SIMASKVARIABLES_H
