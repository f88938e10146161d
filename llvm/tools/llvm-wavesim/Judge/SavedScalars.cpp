//===- SavedScalars.cpp - The SGPRs that a compiler saves -----------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A function that clobbers every SGPR writes just the saved ones to lanes of a
/// VGPR.
///
//===----------------------------------------------------------------------===//

#include "Judge/SavedScalars.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace llvm::wavesim;
using namespace llvm::wavesim::gcn;

ScalarSet wavesim::findSavedScalars(const Compiler &LLC) {
  constexpr unsigned First = FramePointer + 1, End = 96;
  SmallVector<std::string, 0> Clobbers;
  for (unsigned Reg = First; Reg != End; ++Reg)
    Clobbers.push_back("~{s" + utostr(Reg) + "}");
  Compiler Plain = {
      LLC.Program, {"-mtriple=amdgcn", "-mcpu=gfx900"}, LLC.TimeoutSeconds};
  std::string Text =
      expectedToStdOptional(
          Plain.compileText(
              "define void @f() {\n  call void asm sideeffect \"\", \"" +
              join(Clobbers, ",") + "\"()\n  ret void\n}\n"))
          .value_or("");

  ScalarSet Saved;
  for (StringRef Line : split(Text, '\n'))
    if (unsigned Reg;
        Line.ltrim().starts_with("v_writelane_b32") &&
        !Line.split(", s").second.split(',').first.getAsInteger(10, Reg) &&
        Reg >= First && Reg < End)
      Saved.set(Reg);
  return Saved;
}
