//===- Convention.h - Where a function finds its inputs ---------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The calling conventions, as the hardware and a driver would follow them. A
/// register that the convention does not define is left holding noise.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_WAVESIM_WAVE_CONVENTION_H
#define LLVM_TOOLS_LLVM_WAVESIM_WAVE_CONVENTION_H

#include "Wave/Wave.h"

namespace llvm {
class Function;
} // namespace llvm

namespace llvm::wavesim::gcn {

/// A kernel with this attribute gets the implicit arguments of code object
/// version 4, which are all zero.
constexpr StringLiteral OldImplicitArguments = "wavesim-old-implicit-arguments";

class Convention {
public:
  /// Fails if \p F passes something in a way that is not simulated.
  static Expected<Convention> create(const Function &F, const Assembly &Code);

  bool isCallable() const { return K == Callable; }
  /// Some arguments name registers that the hardware fills. Gives them those
  /// values in \p L.
  void setSystemArguments(Launch &L, bool OnlyUnused) const;
  /// Maps the memory that the convention adds to the launch's buffers.
  void prepare(Machine &M) const;
  /// Loads the registers of wave number \p Index.
  void enter(Wave &W, unsigned Index, const Machine &M) const;
  /// Reads what \p Lane has returned.
  SmallVector<TracedValue, 0> getReturned(Wave &W, unsigned Lane) const;
  /// Whether scalar number \p Index of the result comes back in an SGPR.
  bool returnsInSGPR(unsigned Index) const;

private:
  /// Up to 32 bits of one scalar of a value, and their place in a register.
  struct Piece {
    unsigned Scalar = 0;
    unsigned ScalarBits = 0;
    unsigned Offset = 0;
    Operand Place;
  };
  struct RegisterFiles;
  enum Kind { Kernel, Shader, Callable };

  Convention(const Function &F, const Chip &C) : F(&F), C(&C) {}

  // Convention.cpp
  bool isMerged() const;
  Error assignArguments();
  Error assignResult();
  void loadArguments(Wave &W, const Launch &L) const;
  void enterShader(Wave &W) const;
  void enterCallable(Wave &W, const Launch &L) const;
  void setScratchDescriptor(Wave &W, unsigned Reg, U64 Base) const;

  // KernelConvention.cpp
  Error describeKernel();
  void mapKernelInputs(Machine &M) const;
  void enterKernel(Wave &W, unsigned Index, const Launch &L) const;

  const Function *F;
  const Chip *C;
  Kind K = Kernel;
  EntryInfo Info;
  /// By argument number. An input that has no register has no pieces.
  std::vector<SmallVector<Piece, 2>> Arguments;
  SmallVector<Piece, 4> Result;
  unsigned FirstFreeSGPR = 0;
};

} // namespace llvm::wavesim::gcn

#endif // LLVM_TOOLS_LLVM_WAVESIM_WAVE_CONVENTION_H
