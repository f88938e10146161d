//===- Dialect.h - The spellings of later releases --------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Later releases of llc print a few things that this release's assembler does
/// not read, and this one prints symbols in dual instructions, on which it
/// crashes. They are replaced in place, so every line keeps its number.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_WAVESIM_WAVE_DIALECT_H
#define LLVM_TOOLS_LLVM_WAVESIM_WAVE_DIALECT_H

#include "Wave/Decoder.h"
#include "llvm/ADT/SmallVector.h"

namespace llvm::wavesim::gcn {

struct SourceLine {
  /// The line as written, without its comment and indentation.
  StringRef Statement;
  /// For each VGPR, the suffix that was taken off it. Empty if none had one.
  SmallVector<RegisterPart, 4> Parts;
  /// The operand, such as "lds@abs32@lo", for which SymbolPlaceholder stands.
  StringRef Symbol = {};
};

/// Any addend of the symbol is added to this.
constexpr uint32_t SymbolPlaceholder = 0x7e570000;

struct AdaptedSource {
  std::string Text;
  std::vector<SourceLine> Lines;
  /// The operand of .amdgcn_target or .amd_amdgpu_isa.
  StringRef StatedTarget;
};

/// The result refers to \p Text.
AdaptedSource adaptSource(StringRef Text);

} // namespace llvm::wavesim::gcn

#endif // LLVM_TOOLS_LLVM_WAVESIM_WAVE_DIALECT_H
