//===- AMDGPUWaveDuties.h - What duties depend on ---------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A duty of the wave runs even with an empty exec (see AMDGPUEmptyExec.h). So
/// must all that gives it its operands, or decides how often it runs:
///
///   loop: s.barrier()
///         %next = add %i, 1          ; not skipped, and the wave goes round as
///         br (%next < %n), loop, end ; often as the other waves of its group
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_AMDGPUWAVEDUTIES_H
#define LLVM_LIB_TARGET_AMDGPU_AMDGPUWAVEDUTIES_H

#include "llvm/ADT/SetVector.h"

namespace llvm {
class BranchInst;
class Function;
class Instruction;
class LoopInfo;

namespace AMDGPU {

class WaveDuties {
public:
  /// GlobalISel, if it selects \p F, may keep a uniform counter in a VGPR.
  WaveDuties(Function &F, bool UsesGlobalISel);

  /// Return true if \p I is a duty, or one depends on it.
  bool dependOn(Instruction &I) const { return Inputs.contains(&I); }

  /// Return true if a duty depends on the back edge \p Latch, and the loop ends
  /// as it should with an empty exec: only the scalar unit counts its rounds.
  bool keepLoopRunning(BranchInst &Latch, const LoopInfo &LI) const;

private:
  SmallSetVector<Instruction *, 16> Inputs;
  bool UsesGlobalISel;
};

} // namespace AMDGPU
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_AMDGPUWAVEDUTIES_H
