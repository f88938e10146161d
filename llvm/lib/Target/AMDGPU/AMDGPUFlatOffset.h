//===- AMDGPUFlatOffset.h - When a flat offset may be folded ----*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A flat access chooses between LDS, scratch and global memory by its address
/// before the immediate offset is added. So an offset goes into the instruction
/// only if the address without it still lies in the same object:
///
///   %q = getelementptr inbounds i8, ptr %p, i64 8   ; flat_load %p offset:8
///   %r = getelementptr i8, ptr %p, i64 8            ; %p may lie below LDS
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_AMDGPUFLATOFFSET_H
#define LLVM_LIB_TARGET_AMDGPU_AMDGPUFLATOFFSET_H

#include <cstdint>

namespace llvm {

class DataLayout;
class MachineMemOperand;

namespace AMDGPU {

/// Return true if the address of \p MMO, less \p Offset, is known to lie in
/// the same kind of memory.
bool staysInAperture(const MachineMemOperand &MMO, int64_t Offset,
                     const DataLayout &DL);

} // namespace AMDGPU
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_AMDGPUFLATOFFSET_H
