//===- SISeparateMaskFromSources.h - Keep a mask off its inputs -*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// From GFX10 on, a wave of 64 runs a vector instruction as two halves. The
/// first writes its part of a lane mask before the second reads its scalar
/// sources. So the mask may not share a register with one of those:
///
///   v_cmp_lt_u32 s[0:1], s0, v1   ; lanes 32 to 63 may compare with the mask
///
/// A carry that comes in is read half by half, and is exempt (RDNA3
/// ISA, 7.2.3.2).
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_SISEPARATEMASKFROMSOURCES_H
#define LLVM_LIB_TARGET_AMDGPU_SISEPARATEMASKFROMSOURCES_H

namespace llvm {

class PassRegistry;

void initializeSISeparateMaskFromSourcesPass(PassRegistry &);
extern char &SISeparateMaskFromSourcesID;

} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_SISEPARATEMASKFROMSOURCES_H
