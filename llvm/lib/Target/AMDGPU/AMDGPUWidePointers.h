//===- AMDGPUWidePointers.h - Descriptors as dwords -------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// No instruction makes or selects a pointer of more than 64 bits, such as a
/// buffer descriptor. GlobalISel does that one dword at a time.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_AMDGPUWIDEPOINTERS_H
#define LLVM_LIB_TARGET_AMDGPU_AMDGPUWIDEPOINTERS_H

namespace llvm {

class MachineInstr;
class MachineIRBuilder;

namespace AMDGPU {

/// Replace \p MI, a G_CONSTANT or G_SELECT of such a pointer.
void splitWidePointer(MachineInstr &MI, MachineIRBuilder &B);

} // namespace AMDGPU
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_AMDGPUWIDEPOINTERS_H
