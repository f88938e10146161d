//===- Contracts.h - What functions and programs promise --------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A contract holds a function only to what its callers may rely on, and a
/// program only to what its assembly declares. Whatever the IR itself asks for
/// is allowed.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_WAVESIM_WAVE_CONTRACTS_H
#define LLVM_TOOLS_LLVM_WAVESIM_WAVE_CONTRACTS_H

#include "Wave/Assembly.h"

namespace llvm {
class Constant;
class Function;
} // namespace llvm

namespace llvm::wavesim::gcn {

/// Whether code that the compiler does not see may call \p F, which then has to
/// save the registers of its calling convention.
bool hasUnknownCallers(const Function &F);

/// What a function keeps besides exec, its stack and the mode.
struct FunctionContract {
  bool SavesRegisters = false;
  ScalarSet SavedScalars;
  /// No VGPR from here on holds a result.
  uint64_t ResultVGPRs = 0;
};

/// What the hardware gives a wave. A size that is not declared has no bound.
struct Allocation {
  unsigned VGPRs = ~0U, AGPRs = ~0U;
  /// With vcc, if the wave uses it.
  unsigned SGPRs = ~0U;
  uint64_t ScratchBytes = ~uint64_t(0);
  uint64_t LDSBytes = ~uint64_t(0);
  /// The launch adds LDS behind LDSBytes.
  bool HasDynamicLDS = false;
};

struct Contracts {
  /// \p Reached are \p Entry and the constants that it refers to, directly or
  /// not.
  Contracts(const Function &Entry, ArrayRef<const Constant *> Reached,
            const Assembly &Code);

  /// By the first instruction.
  DenseMap<const Inst *, FunctionContract> Functions;
  /// The IR lets some callee return with fewer lanes, or in another mode.
  bool CalleesKill = false, CalleesSetMode = false;
  Allocation Declared;
};

} // namespace llvm::wavesim::gcn

#endif // LLVM_TOOLS_LLVM_WAVESIM_WAVE_CONTRACTS_H
