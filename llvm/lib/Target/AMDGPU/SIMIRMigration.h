//===- SIMIRMigration.h - Read MIR of earlier releases ----------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// MIR that LLVM 19.1.7 or an earlier release of this back end wrote still
/// opens. What has changed since is brought up to date here, before the
/// verifier sees it.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_SIMIRMIGRATION_H
#define LLVM_LIB_TARGET_AMDGPU_SIMIRMIGRATION_H

namespace llvm {

class MachineFunction;

namespace AMDGPU {

void migrateMIR(MachineFunction &MF);

} // namespace AMDGPU
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_SIMIRMIGRATION_H
