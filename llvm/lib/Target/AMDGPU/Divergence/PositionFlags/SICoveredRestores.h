//===- SICoveredRestores.h - Restores that the next one covers --*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The restore at an inner join is needless if nothing reads exec until an
/// outer one enables the same lanes. While a block lies between the two, the
/// allocator may yet put a per-lane copy or spill there. So the inner restore
/// stays until it is done, with the outer mask as an implicit operand.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_SICOVEREDRESTORES_H
#define LLVM_LIB_TARGET_AMDGPU_SICOVEREDRESTORES_H

#include "llvm/CodeGen/MachineFunction.h"

namespace llvm::AMDGPU {

/// Note that \p OuterMask holds every lane that \p Restore enables.
void setCoveringMask(MachineInstr &Restore, Register OuterMask);

/// Return that mask, if \p MI is such a restore.
Register getCoveringMask(const MachineInstr &MI);

/// Remove the restores that are still needless after register allocation.
bool removeCoveredRestores(MachineFunction &MF);

} // namespace llvm::AMDGPU

#endif // LLVM_LIB_TARGET_AMDGPU_SICOVEREDRESTORES_H
