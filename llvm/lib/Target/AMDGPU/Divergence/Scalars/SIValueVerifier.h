//===- SIValueVerifier.h - Verify the scalars that lanes share --*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// An SGPR has one value for the wave. Lanes that wait see what the others
/// write there meanwhile. So in machine SSA no lane may read an SGPR that was
/// written for it in an earlier round, or on its way to a join, unless the
/// writes that followed have kept its part:
///
///   loop:  %i = S_ADD_I32 ...       ; differs from round to round
///          SI_LOOP %left, %loop
///   exit:  %v:vgpr_32 = COPY %i     ; rejected: early lanes get the last %i
///
/// The rules reject only what cannot be a merge of lane masks. The instruction
/// that they report is the branch.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_SIVALUEVERIFIER_H
#define LLVM_LIB_TARGET_AMDGPU_SIVALUEVERIFIER_H

namespace llvm {

class MachineInstr;

namespace AMDGPU {

/// Return what is wrong with the scalars that cross the divergent branch
/// \p MI, or null.
const char *verifyValuesAcrossBranch(const MachineInstr &MI);

} // namespace AMDGPU
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_SIVALUEVERIFIER_H
