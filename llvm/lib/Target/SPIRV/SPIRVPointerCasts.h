//===- SPIRVPointerCasts.h - Make pointer types agree -----------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// LLVM's pointers have no pointee type. SPIRVEmitIntrinsics guesses one for
// each, and nothing may depend on the guess being good: wherever an instruction
// needs another type, a cast supplies it.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_SPIRVPOINTERCASTS_H
#define LLVM_LIB_TARGET_SPIRV_SPIRVPOINTERCASTS_H

namespace llvm {
class MachineFunction;

namespace SPIRV {

/// Inserts the casts that the selected instructions of \p MF need, and removes
/// those that change nothing. The registry then has the type that each register
/// is defined with. Memory accesses and calls are left to finalizeLowering().
void insertPointerCasts(MachineFunction &MF);

} // namespace SPIRV
} // namespace llvm

#endif // LLVM_LIB_TARGET_SPIRV_SPIRVPOINTERCASTS_H
