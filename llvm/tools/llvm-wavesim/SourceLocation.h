//===- SourceLocation.h - A place in the source -----------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A location comes from debug information alone, and changes no verdict.
/// Without one, a report has not a character more.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_WAVESIM_SOURCELOCATION_H
#define LLVM_TOOLS_LLVM_WAVESIM_SOURCELOCATION_H

#include "llvm/ADT/Twine.h"
#include "llvm/Support/Path.h"
#include <string>

namespace llvm::wavesim {

struct SourceLocation {
  /// The whole path, as far as the debug information has it.
  std::string File;
  unsigned Line = 0;
  unsigned Column = 0;
  /// The instruction has no line. This is the last one ahead of it.
  bool IsNearby = false;

  static std::string getPath(StringRef Directory, StringRef Name) {
    if (Directory.empty() || sys::path::is_absolute(Name))
      return Name.str();
    return (Directory + "/" + Name).str();
  }

  explicit operator bool() const { return Line; }

  /// Moves on to the location of the next instruction, which may have none.
  void advance(const SourceLocation &Next) {
    if (Next)
      *this = Next;
    else
      IsNearby = true;
  }

  /// As in "near scale.cl:4:9".
  std::string str() const {
    return ((IsNearby ? "near " : "") + sys::path::filename(File) + ":" +
            Twine(Line) + (Column ? ":" + std::to_string(Column) : ""))
        .str();
  }
};

} // namespace llvm::wavesim

#endif // LLVM_TOOLS_LLVM_WAVESIM_SOURCELOCATION_H
