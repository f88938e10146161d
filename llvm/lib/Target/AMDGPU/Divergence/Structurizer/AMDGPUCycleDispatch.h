//===- AMDGPUCycleDispatch.h - Make cycles reducible ------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
/// \file
/// An irreducible cycle gets a new header, which sends each lane to the entry
/// that it was bound for. However many entries there are, one selector names
/// them and their phis share the header's, so the code grows only linearly.
/// The many exits of a loop are made one in the same way.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_AMDGPUCYCLEDISPATCH_H
#define LLVM_LIB_TARGET_AMDGPU_AMDGPUCYCLEDISPATCH_H

#include "llvm/ADT/DenseSet.h"
#include "llvm/IR/CycleInfo.h"

namespace llvm {
class Loop;
class PHINode;

namespace AMDGPU {

/// Make all cycles of \p F reducible, and keep \p CI up to date. \p UniformPhis
/// share nothing with other phis. Return true if
/// there was anything to do.
bool dispatchIrreducibleCycles(Function &F, CycleInfo &CI,
                               const DenseSet<const PHINode *> &UniformPhis);

/// Let the lanes that leave \p L for \p Exits meet in one block first. \p L
/// must be in LCSSA form.
void dispatchExits(const Loop &L, ArrayRef<BasicBlock *> Exits);

} // namespace AMDGPU
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_AMDGPUCYCLEDISPATCH_H
