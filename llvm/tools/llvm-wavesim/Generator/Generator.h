//===- Generator.h - Random divergent programs ------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// On every input, a generated program terminates in every lane and is free of
/// undefined behavior and data races. Its results do not depend on where lanes
/// reconverge, but that a tight program takes them to be maximally converged.
/// The same options give the same program on every host.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_WAVESIM_GENERATOR_GENERATOR_H
#define LLVM_TOOLS_LLVM_WAVESIM_GENERATOR_GENERATOR_H

#include <cstdint>
#include <memory>

namespace llvm {
class LLVMContext;
class Module;
} // namespace llvm

namespace llvm::wavesim {

enum class ProgramKind {
  /// One of the next three, chosen by the seed.
  Any,
  /// A pixel shader with one return, ahead of which it exports.
  Exporting,
  /// A pixel shader with several returns of values.
  Returning,
  /// A compute kernel with several returns, ahead of which it stores.
  Kernel,
  /// A function without target intrinsics, with a main that calls it and
  /// prints UNIFORM and LANE lines, for lli.
  Portable,
  /// A shader with several returns, ahead of which it stores. Tight only.
  Storing,
};

/// What a program may use of the chip that it is for.
struct ChipFeatures {
  /// The generation, such as 9 for gfx908.
  unsigned Major = 6;
  /// Without exports and samples, a chip runs only kernels.
  bool Graphics = true;

  bool hasFlat() const { return Major >= 7; }
  bool hasDPP() const { return Major >= 8; }
};

struct GeneratorOptions {
  uint64_t Seed = 0;
  ProgramKind Kind = ProgramKind::Any;
  /// The most blocks in the random graph. A few are added around it.
  unsigned MaxBlocks = 12;
  /// Kills and demotes, also in otherwise endless loops. Pixel shaders only.
  bool Kill = false;
  /// Loads and stores of global, constant, private and (in kernels) LDS memory.
  bool Memory = false;
  /// Ballot, readfirstlane and (in pixel shaders) whole-quad mode.
  bool CrossLane = false;
  /// Many live values, under amdgpu-num-vgpr and amdgpu-num-sgpr budgets.
  bool Pressure = false;
  /// A few kinds of statement that depend on exec, in any stage. The seed then
  /// chooses the kind and the four features above.
  bool Tight = false;
  ChipFeatures Chip;
};

/// Returns a module whose function "generated" is the program. It has no data
/// layout, and a triple only if it is tight or for a chip without graphics.
std::unique_ptr<Module> generateProgram(LLVMContext &Context,
                                        const GeneratorOptions &Options);

} // namespace llvm::wavesim

#endif // LLVM_TOOLS_LLVM_WAVESIM_GENERATOR_GENERATOR_H
