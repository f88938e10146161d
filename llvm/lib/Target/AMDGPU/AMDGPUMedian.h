//===- AMDGPUMedian.h - When a median is exact ------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A median instruction gives the least of its operands if one is a NaN. The
/// minimums and maximums that it stands for ignore a NaN. So it replaces them
/// only if no NaN can enter any of them: one that does not come out is not
/// enough.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_AMDGPUMEDIAN_H
#define LLVM_LIB_TARGET_AMDGPU_AMDGPUMEDIAN_H

namespace llvm {

class MachineInstr;
class MachineRegisterInfo;
class SDNode;
class SelectionDAG;

namespace AMDGPU {

/// Return true if no NaN enters \p Root, or the minimums and maximums in the
/// \p Levels below it.
bool hasNoNaNInputs(const SDNode &Root, const SelectionDAG &DAG,
                    unsigned Levels = 2);
bool hasNoNaNInputs(const MachineInstr &Root, const MachineRegisterInfo &MRI,
                    unsigned Levels = 2);

} // namespace AMDGPU
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_AMDGPUMEDIAN_H
