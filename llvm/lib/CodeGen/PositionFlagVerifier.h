//===- PositionFlagVerifier.h - Check the ends of a block -------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
/// \file
/// The target-independent rules for the Initiator and Terminator flags. A block
/// reads: initiators, body, flagged terminators, branches.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_CODEGEN_POSITIONFLAGVERIFIER_H
#define LLVM_LIB_CODEGEN_POSITIONFLAGVERIFIER_H

namespace llvm {

class MachineInstr;

/// Checks one basic block.
class PositionFlagVerifier {
  bool SeenNonInitiator = false;
  bool SeenBranch = false;

  const char *check(const MachineInstr &MI) const;

public:
  /// Call on each instruction in order, bundled ones too. Returns the rule that
  /// \p MI breaks, or null.
  const char *visit(const MachineInstr &MI);
};

} // namespace llvm

#endif // LLVM_LIB_CODEGEN_POSITIONFLAGVERIFIER_H
