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
/// merge. An operand that is merely uniform does not do, as it may be in a
/// VGPR.
///
/// A read whose result goes to a call stays last. Its point may be to get a
/// descriptor into SGPRs, and selection can fuse scalar operations into one
/// that only the vector unit has, such as a rotate.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_AMDGPUSCALARLANEREADS_H
#define LLVM_LIB_TARGET_AMDGPU_AMDGPUSCALARLANEREADS_H

namespace llvm {

class Function;

namespace AMDGPU {

/// Move the operations with a scalar operand in \p F below the reads of their
/// first lane. Return true if there is one.
bool computeAfterLaneReads(Function &F);

} // namespace AMDGPU
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_AMDGPUSCALARLANEREADS_H
