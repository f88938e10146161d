//===- AMDGPUKeepExactSelects.h - Keep the sign of a zero -------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_AMDGPUKEEPEXACTSELECTS_H
#define LLVM_LIB_TARGET_AMDGPU_AMDGPUKEEPEXACTSELECTS_H

namespace llvm {

class PassRegistry;

void initializeAMDGPUKeepExactSelectsPass(PassRegistry &);
extern char &AMDGPUKeepExactSelectsID;

} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_AMDGPUKEEPEXACTSELECTS_H
