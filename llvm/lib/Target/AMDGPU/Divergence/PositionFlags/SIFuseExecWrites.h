//===- SIFuseExecWrites.h - Shorter writes of exec --------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
/// \file
/// Once registers are allocated and needless restores are gone, some saved
/// masks have no reader, and some writes of exec can take in the instruction
/// before them. Every later instruction sees the same exec as before.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_SIFUSEEXECWRITES_H
#define LLVM_LIB_TARGET_AMDGPU_SIFUSEEXECWRITES_H

namespace llvm {
class MachineFunction;

namespace AMDGPU {

/// Shorten the writes of exec in \p MF, which has only physical registers.
bool fuseExecWrites(MachineFunction &MF);

} // namespace AMDGPU
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_SIFUSEEXECWRITES_H
