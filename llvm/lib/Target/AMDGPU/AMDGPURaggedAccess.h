//===- AMDGPURaggedAccess.h - Accesses that end inside a dword --*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A scalar in memory that is longer than a dword, and ends inside one, is
/// accessed as its whole dwords and a tail. C's bit-fields make such types.
///
///   %v:s72 = G_LOAD %p      %body:s64 = G_LOAD %p
///                           %tail:s32 = G_LOAD %p + 8 :: (s8)
///                           %v = G_TRUNC (%body and %tail, merged)
///
/// The generic steps cannot do that: narrowing keeps the whole memory operand
/// on a part of the value, and lowering makes extending loads wider than any
/// that exist.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_AMDGPURAGGEDACCESS_H
#define LLVM_LIB_TARGET_AMDGPU_AMDGPURAGGEDACCESS_H

namespace llvm {

class GLoadStore;
class LLT;
class MachineIRBuilder;

namespace AMDGPU {

/// Return true for a value of \p Type that has \p MemoryType in memory.
bool isRaggedAccess(LLT Type, LLT MemoryType);

void splitRaggedAccess(GLoadStore &Access, MachineIRBuilder &B);

} // namespace AMDGPU
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_AMDGPURAGGEDACCESS_H
