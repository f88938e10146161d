//===- SIDivergentFlow.h - Where lanes wait for the wave --------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
/// \file
/// In machine SSA, the wave follows every edge that any of its lanes takes. The
/// lanes that take the skipping edge of an if, or leave a loop early, wait at
/// the far end while the wave runs the rest. A scalar register that is written
/// meanwhile loses what it held for them. These queries say where that is.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_SIDIVERGENTFLOW_H
#define LLVM_LIB_TARGET_AMDGPU_SIDIVERGENTFLOW_H

#include "llvm/CodeGen/MachineCycleAnalysis.h"

namespace llvm::AMDGPU {

/// Return true if lanes that go from \p Pred to \p Succ may have to wait there
/// while the wave takes another edge out of \p Pred.
bool lanesWaitOnEdge(const MachineBasicBlock &Pred,
                     const MachineBasicBlock &Succ);

/// Return the outermost cycle that may run \p Def again for some lanes while
/// others wait on their way to \p Use, or null if there is none.
const MachineCycle *findDivergentCycleLeft(const MachineCycleInfo &CI,
                                           const MachineBasicBlock &Def,
                                           const MachineBasicBlock &Use);

/// Return the block in which \p Use is read. For a PHI, that is the
/// predecessor.
MachineBasicBlock &getUseBlock(MachineOperand &Use);

} // namespace llvm::AMDGPU

#endif // LLVM_LIB_TARGET_AMDGPU_SIDIVERGENTFLOW_H
