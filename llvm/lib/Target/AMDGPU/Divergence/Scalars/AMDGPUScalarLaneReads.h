//===- AMDGPUScalarLaneReads.h - Compute after a lane is read ---*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// If one operand of an operation is in an SGPR already, and only the first
/// lane of the result is read, the scalar unit can do the work:
///
///   readfirstlane(x + s)   becomes   readfirstlane(x) + s
///
/// The read stays where it was, and so picks the same lane. Reads of one x then
/// merge. An operand that is merely uniform does not do: it may be in a VGPR,
/// and the point of the read is often to get an SGPR.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_AMDGPUSCALARLANEREADS_H
#define LLVM_LIB_TARGET_AMDGPU_AMDGPUSCALARLANEREADS_H

namespace llvm {

class BasicBlock;

namespace AMDGPU {

/// Move the operations with a scalar operand in \p BB below the reads of their
/// first lane. Return true if there is one.
bool computeAfterLaneReads(BasicBlock &BB);

} // namespace AMDGPU
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_AMDGPUSCALARLANEREADS_H
