//===- SPIRVModuleScope.h - Types, constants and variables ------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Each machine function has its own copies of the types, constants and global
// variables that it uses. The module has each of them once, after all that it
// refers to, and two copies share an id only if they say the same.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_SPIRVMODULESCOPE_H
#define LLVM_LIB_TARGET_SPIRV_SPIRVMODULESCOPE_H

#include "llvm/ADT/ArrayRef.h"

namespace llvm {
class MachineFunction;

namespace SPIRV {
class DTSortableEntry;
struct ModuleAnalysisInfo;

/// Numbers the types, constants and global variables of \p Functions, and moves
/// them to their section of \p MAI. Those in \p Tracked come first.
void collectModuleScope(ArrayRef<MachineFunction *> Functions,
                        ArrayRef<DTSortableEntry *> Tracked,
                        ModuleAnalysisInfo &MAI);

} // namespace SPIRV
} // namespace llvm

#endif // LLVM_LIB_TARGET_SPIRV_SPIRVMODULESCOPE_H
