//===- SIKill.h - What a kill may and must do -------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A kill takes active lanes, and only those, out of the live mask and out of
/// exec. It leaves all other state as it is. The death of the last lane ends
/// the program through the early exit, with the export that the hardware waits
/// for. If lanes wait elsewhere, the wave gets back to them with an empty exec.
///
/// Where no lane waits and none is a helper, exec is the live mask, and a kill
/// is one instruction and its branch:
///
///   s_and_b64      exec, exec, cond   ; SCC is 0 if no lane lives
///   s_cbranch_scc0 early_exit
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_SIKILL_H
#define LLVM_LIB_TARGET_AMDGPU_SIKILL_H

#include "llvm/ADT/DenseSet.h"
#include "llvm/CodeGen/MachineFunction.h"

namespace llvm {
class LiveIntervals;
} // namespace llvm

namespace llvm::AMDGPU {

/// Make \p Kill define exec and SCC, as its expansion will. The opcode for a
/// floating-point compare declares neither, and MIR files that spell it would
/// not load if it did.
void declareKillClobbers(MachineInstr &Kill);

/// Return the blocks in which living lanes may be inactive, once control flow
/// is lowered.
DenseSet<const MachineBasicBlock *>
findBlocksWithWaitingLanes(MachineFunction &MF);

/// Return true if the SCC that \p MI reads says whether exec has a lane.
bool testsExecThroughSCC(const MachineInstr &MI);

/// Erase the copies of exec to \p LiveMask that nothing reads, and give what is
/// left its live intervals.
void pruneLiveMask(Register LiveMask, LiveIntervals &LIS, MachineFunction &MF);

/// Return the target of the export that is due in the early exit, if one is.
std::optional<unsigned> getNullExportTarget(const MachineFunction &MF);

/// Return what is wrong with \p MI if it is a kill that leaves the wave no way
/// on, or the end of an early exit without its export. Otherwise return null.
const char *verifyKill(const MachineInstr &MI);

} // namespace llvm::AMDGPU

#endif // LLVM_LIB_TARGET_AMDGPU_SIKILL_H
