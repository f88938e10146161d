//===- SIRedundantExecWrites.h - Idle writes of exec ------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The lanes that skip the body of a while loop have left the loop. So the mask
/// of those that go on is the exec with which the wave gets to the latch:
///
///   head:   s_mov_b64 stay, 0                head:
///           s_and_saveexec all, cond                 s_and_saveexec all, cond
///           s_cbranch_execz latch       =>           s_cbranch_execz latch
///           s_mov_b64 stay, exec
///   latch:  s_mov_b64 exec, stay             latch:
///           s_cbranch_execnz head                    s_cbranch_execnz head
///
/// That shows only after allocation, once the latch has lost its restore.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_SIREDUNDANTEXECWRITES_H
#define LLVM_LIB_TARGET_AMDGPU_SIREDUNDANTEXECWRITES_H

namespace llvm {
class MachineInstr;
template <typename T> class SmallPtrSetImpl;

namespace AMDGPU {

/// Return true if \p Write copies a mask to exec that equals exec on every
/// path. Then add the instructions that define the mask to \p Defs.
bool copiesExecToItself(MachineInstr &Write,
                        SmallPtrSetImpl<MachineInstr *> &Defs);

} // namespace AMDGPU
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_SIREDUNDANTEXECWRITES_H
