//===- SIPseudoExpansion.h - Hold a pseudo to its operands ------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Passes see only the operands of a pseudo instruction. So its expansion
/// changes SCC, vcc or m0 only if those say that it does.
///
/// Several pseudos become loops that overwrite SCC and do not declare it, and
/// MIR files that spell them would not load if they did. Before register
/// allocation a live SCC is therefore carried around such an expansion. Any
/// other hidden write fails an assertion.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_SIPSEUDOEXPANSION_H
#define LLVM_LIB_TARGET_AMDGPU_SIPSEUDOEXPANSION_H

#include "llvm/ADT/STLFunctionalExtras.h"

namespace llvm {

class MachineInstr;

namespace AMDGPU {

/// Call \p Expand, which replaces \p Pseudo, and establish the above.
void expandAsDeclared(MachineInstr &Pseudo, function_ref<void()> Expand);

} // namespace AMDGPU
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_SIPSEUDOEXPANSION_H
