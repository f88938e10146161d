//===- Dialect.cpp - The spellings of later releases ----------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Wave/Dialect.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace llvm::wavesim::gcn;

/// Turns v1.l and v1.h into v1. \p Copy is the copy of \p Statement to edit.
static SmallVector<RegisterPart, 4> removeHalves(StringRef Statement,
                                                 char *Copy) {
  SmallVector<RegisterPart, 4> Parts;
  for (size_t At = 1; At < Statement.size(); ++At) {
    StringRef Rest = Statement.substr(At);
    if (isAlnum(Statement[At - 1]) || !Rest.consume_front("v") ||
        Rest.empty() || !(isDigit(Rest[0]) || Rest[0] == '['))
      continue;
    Rest = Rest.drop_while(isDigit);
    if (!Rest.starts_with(".l") && !Rest.starts_with(".h")) {
      Parts.push_back(RegisterPart::Whole);
      continue;
    }
    Parts.push_back(Rest[1] == 'l' ? RegisterPart::Low : RegisterPart::High);
    std::fill_n(Copy + (Rest.data() - Statement.data()), 2, ' ');
  }
  if (count(Parts, RegisterPart::Whole) == ssize_t(Parts.size()))
    Parts.clear();
  return Parts;
}

/// Puts a number in the place of a symbol. \p Copy is as above.
static StringRef removeSymbol(StringRef Statement, char *Copy) {
  std::string Number = "0x" + utohexstr(SymbolPlaceholder);
  StringRef Symbol;
  for (size_t At = Statement.find('@'); At != StringRef::npos;) {
    size_t First = Statement.find_last_of(" ,\t", At) + 1;
    StringRef Word =
        Statement.slice(First, Statement.find_first_of(" ,\t+", At));
    // The assembler will refuse an instruction of that name.
    if (!Word.ends_with("@abs32@lo") || (!Symbol.empty() && Word != Symbol)) {
      Copy[0] = 'x';
      return {};
    }
    Symbol = Word;
    std::fill(copy(Number, Copy + First), Copy + First + Word.size(), ' ');
    At = Statement.find('@', First + Word.size());
  }
  return Symbol;
}

AdaptedSource wavesim::gcn::adaptSource(StringRef Text) {
  AdaptedSource Source;
  Source.Text = Text.str();
  for (StringRef Line : split(Text, '\n')) {
    StringRef Statement = Line.split(';').first.trim();
    Source.Lines.push_back({Statement, {}});
    if (Statement.empty())
      continue;
    char *Copy = &Source.Text[Statement.data() - Text.data()];
    auto [Word, Operands] = getToken(Statement);

    // The triple is spelled differently from one release to the next.
    bool NamesTarget = Word == ".amdgcn_target" || Word == ".amd_amdgpu_isa";
    if (NamesTarget)
      Source.StatedTarget = Operands.trim().trim('"');
    if (NamesTarget || Word == ".amdhsa_inst_pref_size")
      std::fill_n(Copy, Statement.size(), ' ');
    // Later releases have longer names for the hardware registers of gfx12.
    if (size_t At = Statement.find("hwreg(HW_REG_WAVE_"); At != StringRef::npos)
      copy(StringRef("hwreg(     HW_REG_"), Copy + At);
    if (!Word.starts_with("v_"))
      continue;
    if (Word.starts_with("v_dual_"))
      Source.Lines.back().Symbol = removeSymbol(Statement, Copy);
    Source.Lines.back().Parts = removeHalves(Statement, Copy);
    // The two that exist only with halves become moves of fields.
    if (!Source.Lines.back().Parts.empty() &&
        (Word.starts_with("v_mov_b16") || Word == "v_swap_b16"))
      std::copy_n("32", 2, Copy + Word.find("16"));
  }
  return Source;
}
