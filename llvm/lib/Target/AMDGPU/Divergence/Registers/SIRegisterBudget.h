//===- SIRegisterBudget.h - Budgets that cannot be met ----------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A function that does not fit its registers gets an error that names it and
/// its budget. The code that an allocator leaves after failing reaches no
/// other pass.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_SIREGISTERBUDGET_H
#define LLVM_LIB_TARGET_AMDGPU_SIREGISTERBUDGET_H

namespace llvm {

class MachineFunction;
class PassRegistry;
class Twine;

/// Runs straight after each allocator.
void initializeSIReportFailedAllocationPass(PassRegistry &);
extern char &SIReportFailedAllocationID;

namespace AMDGPU {

/// Report that the budget of \p MF has no room for \p What.
void reportBudgetExceeded(MachineFunction &MF, const Twine &What);

/// Report the entry function \p MF if an argument that it reads, or a result,
/// lies beyond its budget. Lift that budget so that compilation can go on.
void checkArgumentsAndResults(MachineFunction &MF);

/// Warn if calls take \p MF beyond the budget that its attributes set, to
/// \p NumSGPRs and \p NumVGPRs. The convention and the callees fix those
/// registers, so the code is right all the same.
void warnIfCallsExceedBudget(const MachineFunction &MF, unsigned NumSGPRs,
                             unsigned NumVGPRs);

} // namespace AMDGPU
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_SIREGISTERBUDGET_H
