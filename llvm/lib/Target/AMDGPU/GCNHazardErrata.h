//===- GCNHazardErrata.h - Hazards that need wait states --------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The hazards that the tables of the ISA guides leave out: those from the
/// errata of single chips, and those whose two ends lie in different functions.
/// A search does not leave its function, so the side that starts such a hazard
/// lets it pass before it jumps.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_GCNHAZARDERRATA_H
#define LLVM_LIB_TARGET_AMDGPU_GCNHAZARDERRATA_H

#include "GCNHazardRecognizer.h"

namespace llvm::AMDGPU {

/// Returns the wait states since an instruction of some kind, up to a limit.
using WaitStatesSinceFn =
    function_ref<int(GCNHazardRecognizer::IsHazardFn, int Limit)>;

/// Return true if \p MI goes on in the code of another function.
bool leavesFunction(const MachineInstr &MI);

/// Return true if code of this module, or a graphics driver, may call \p MF.
bool hasCaller(const MachineFunction &MF);

/// Return how many wait states those hazards need ahead of \p MI.
int checkErrataHazards(const MachineInstr &MI, WaitStatesSinceFn Since);
int checkHazardsAcrossJump(const MachineInstr &MI,
                           const TargetSchedModel &Model,
                           WaitStatesSinceFn Since);

} // namespace llvm::AMDGPU

#endif // LLVM_LIB_TARGET_AMDGPU_GCNHAZARDERRATA_H
