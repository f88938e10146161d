//===- AMDGPUKeepHalfBits.h - Keep the bits of a half -----------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_AMDGPUKEEPHALFBITS_H
#define LLVM_LIB_TARGET_AMDGPU_AMDGPUKEEPHALFBITS_H

namespace llvm {

class PassRegistry;

void initializeAMDGPUKeepHalfBitsPass(PassRegistry &);
extern char &AMDGPUKeepHalfBitsID;

} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_AMDGPUKEEPHALFBITS_H
