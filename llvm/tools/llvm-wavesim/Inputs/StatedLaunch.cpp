//===- StatedLaunch.cpp - Launches stated in comments ---------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Reads and writes UNIFORM, LANE and BUFFER lines. A line that is meant as one
/// of these and does not fit its function is an error, never ignored.
///
//===----------------------------------------------------------------------===//

#include "Inputs/Inputs.h"
#include "Inputs/LaunchBuilder.h"
#include "Inputs/Random.h"
#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;
using namespace llvm::wavesim;

namespace {

struct Line {
  StringRef Keyword;
  unsigned Number = 0;
  /// The words on either side of "->".
  SmallVector<StringRef> Given, Wanted;
  bool HasArrow = false;
  unsigned NumTaken = 0;

  Error fail(const Twine &Cause) const {
    return createStringError("line " + Twine(Number) + ": " + Keyword + ": " +
                             Cause);
  }

  /// An integer is a bit pattern. A number with a point is floating-point.
  Expected<APInt> parse(StringRef Word, unsigned Width,
                        const fltSemantics *Semantics = nullptr) const;
  Expected<APInt> take(Type *Ty);
};

} // namespace

Expected<APInt> Line::parse(StringRef Word, unsigned Width,
                            const fltSemantics *Semantics) const {
  StringRef Digits = Word;
  bool Negative = Digits.consume_front("-");
  unsigned Radix = Digits.consume_front_insensitive("0x") ? 16 : 10;
  if (APInt Bits; !Digits.getAsInteger(Radix, Bits)) {
    Bits = Bits.zext(std::max(Width, Bits.getBitWidth()) + 1);
    if (Negative)
      Bits.negate();
    if (Negative ? !Bits.isSignedIntN(Width) : !Bits.isIntN(Width))
      return fail(Word + " does not fit in " + Twine(Width) + " bits");
    return Bits.trunc(Width);
  }

  if (!Semantics)
    Semantics = Width == 16   ? &APFloat::IEEEhalf()
                : Width == 32 ? &APFloat::IEEEsingle()
                : Width == 64 ? &APFloat::IEEEdouble()
                              : nullptr;
  if (Semantics) {
    APFloat V(*Semantics);
    if (!errorToBool(V.convertFromString(Word, RoundingMode::NearestTiesToEven)
                         .takeError()))
      return V.bitcastToAPInt();
  }
  return fail("'" + Word + "' is not a number");
}

Expected<APInt> Line::take(Type *Ty) {
  if (NumTaken == Given.size())
    return fail("too few numbers for the arguments");
  return parse(Given[NumTaken++], Ty->getScalarSizeInBits(),
               Ty->isFloatingPointTy() ? &Ty->getFltSemantics() : nullptr);
}

/// The lines of \p Text that belong to \p F.
static std::vector<Line> findLines(StringRef Text, const Function &F) {
  SmallVector<const Function *> Defined;
  for (const Function &G : *F.getParent())
    if (!G.isDeclaration())
      Defined.push_back(&G);
  bool HasEntryPoint = any_of(Defined, [](const Function *G) {
    return G->getCallingConv() != CallingConv::C;
  });
  auto IsRoot = [&](const Function *G) {
    return !HasEntryPoint || all_of(G->users(), [G](const User *U) {
      auto *I = dyn_cast<Instruction>(U);
      return !I || I->getFunction() == G;
    });
  };

  std::vector<Line> Lines, Pending;
  const Function *Owner = nullptr;
  auto Flush = [&] {
    if (Owner == &F)
      append_range(Lines, Pending);
    Pending.clear();
  };
  unsigned Number = 0, NumDefined = 0;
  for (StringRef Rest : split(Text, '\n')) {
    ++Number;
    Rest = Rest.trim();
    if (Rest.starts_with("define ") && NumDefined != Defined.size() &&
        IsRoot(Defined[NumDefined++])) {
      Owner = Defined[NumDefined - 1];
      Flush();
    }
    if (!Rest.consume_front(";") || !Rest.contains(':'))
      continue;
    auto [Keyword, Words] = Rest.ltrim().split(':');
    if (!is_contained({"LANE", "UNIFORM", "BUFFER"}, Keyword))
      continue;
    Line &New = Pending.emplace_back();
    New.Keyword = Keyword;
    New.Number = Number;
    New.HasArrow = Words.contains("->");
    SplitString(Words.split("->").first, New.Given);
    SplitString(Words.split("->").second, New.Wanted);
  }
  Flush();
  return Lines;
}

static Error readResult(const Line &Lane, std::optional<StatedResult> &Result) {
  if (!Lane.HasArrow)
    return Error::success();
  Result.emplace();
  Result->Killed = Lane.Wanted.size() == 1 && Lane.Wanted[0] == "killed";
  if (Result->Killed)
    return Error::success();
  for (StringRef Word : Lane.Wanted) {
    // A result is a dword, unless it is an integer that needs more.
    Expected<APInt> Bits = Lane.parse(Word, 32);
    if (!Bits) {
      consumeError(Bits.takeError());
      Bits = Lane.parse(Word, 64);
    }
    if (!Bits)
      return Bits.takeError();
    Result->Values.push_back(Bits->getZExtValue());
  }
  return Error::success();
}

static Error readBuffer(const Line &Spec, StatedLaunch &Stated) {
  unsigned Width = 0;
  if (Spec.Given.size() < 2 || !Spec.Given[1].starts_with("i") ||
      Spec.Given[1].drop_front().getAsInteger(10, Width) ||
      !is_contained({8u, 16u, 32u, 64u}, Width))
    return Spec.fail("expected a name, then i8, i16, i32 or i64");
  std::vector<Buffer> &Memory = Stated.Inputs.Memory;
  auto Found =
      find_if(Memory, [&](const Buffer &B) { return B.Name == Spec.Given[0]; });
  if (Found == Memory.end())
    return Spec.fail("there is no buffer " + Spec.Given[0]);

  auto Append = [&](StringRef Word, std::vector<uint8_t> &Bytes) -> Error {
    Expected<APInt> Bits = Spec.parse(Word, Width);
    if (!Bits)
      return Bits.takeError();
    for (unsigned Bit = 0; Bit != Width; Bit += 8)
      Bytes.push_back(Bits->extractBitsAsZExtValue(8, Bit));
    return Error::success();
  };
  Found->Bytes.clear();
  for (StringRef Word : drop_begin(Spec.Given, 2))
    if (Error E = Append(Word, Found->Bytes))
      return E;
  if (!Spec.HasArrow)
    return Error::success();
  if (Spec.Wanted.size() != Spec.Given.size() - 2)
    return Spec.fail("the two sides differ in length");

  BufferOutcome &Wanted = Stated.Memory[Found - Memory.begin()].emplace();
  for (StringRef Word : Spec.Wanted) {
    if (Error E = Append(Word == "*" ? "0" : Word, Wanted.Bytes))
      return E;
    Wanted.DontCare.resize(Wanted.Bytes.size(), Word == "*" ? 0xff : 0);
  }
  Wanted.Writer.resize(Wanted.Bytes.size(), BufferOutcome::NoWriter);
  return Error::success();
}

Expected<std::optional<StatedLaunch>>
wavesim::parseStatedLaunch(StringRef Text, const Function &F,
                           unsigned WaveSize) {
  std::vector<Line> Lines = findLines(Text, F);
  if (Lines.empty())
    return std::nullopt;
  SmallVector<Line *> Lanes;
  Line *Uniform = nullptr;
  for (Line &Next : Lines) {
    if (Next.Keyword == "LANE")
      Lanes.push_back(&Next);
    if (Next.Keyword == "UNIFORM" && std::exchange(Uniform, &Next))
      return Next.fail("@" + F.getName() + " already has such a line");
  }
  if (Lanes.empty())
    return Lines[0].fail("there is no LANE line for @" + F.getName());
  unsigned MaxLanes = isKernel(F) ? 1024 : WaveSize;
  if (Lanes.size() > MaxLanes)
    return Lanes[MaxLanes]->fail("more than " + Twine(MaxLanes) + " lanes");

  StatedLaunch Stated;
  Launch &L = Stated.Inputs;
  L.Description = "the LANE lines";
  L.WaveSize = WaveSize;
  L.Lanes.resize(alignTo(Lanes.size(), WaveSize));
  if (isKernel(F))
    L.GroupSize[0] = Lanes.size();
  Random R(/*Seed=*/0);
  auto NextNumber = [&](Type *Ty,
                        std::optional<unsigned> Lane) -> Expected<APInt> {
    if (!Lane && !Uniform)
      return Lanes[0]->fail("@" + F.getName() + " needs a UNIFORM line too");
    if (!Lane)
      return Uniform->take(Ty);
    if (*Lane < Lanes.size())
      return Lanes[*Lane]->take(Ty);
    return APInt(64, R.next()).zextOrTrunc(Ty->getScalarSizeInBits());
  };
  if (Error E = populateLaunch(L, F, NextNumber, [&] { return R.below(16); }))
    return std::move(E);

  Stated.Memory.resize(L.Memory.size());
  for (const Line &Next : Lines) {
    if (Next.Keyword == "BUFFER") {
      if (Error E = readBuffer(Next, Stated))
        return std::move(E);
    } else if (Next.NumTaken != Next.Given.size()) {
      return Next.fail("too many numbers for the arguments");
    }
  }
  for (auto [Lane, Input] : zip(Lanes, L.Lanes)) {
    Input.Active = true;
    if (Error E = readResult(*Lane, Stated.Results.emplace_back()))
      return std::move(E);
  }
  return Stated;
}

static void printNumber(raw_ostream &OS, const APInt &Bits) {
  bool Hex = Bits.ugt(0xffff);
  OS << ' ' << (Hex ? "0x" : "")
     << StringRef(toString(Bits, Hex ? 16 : 10, /*Signed=*/false)).lower();
}

static void printArguments(raw_ostream &OS, const Function &F,
                           const LaneInput &Lane, bool Uniform) {
  for (const Argument &Arg : F.args()) {
    if (isUniformArgument(Arg) != Uniform)
      continue;
    SmallVector<Type *, 1> Types = cantFail(getScalarTypes(Arg));
    for (auto [Ty, Bits] : zip_equal(Types, Lane.Args[Arg.getArgNo()]))
      if (!Ty->isPointerTy())
        printNumber(OS, Bits);
  }
}

void wavesim::printStatedLaunch(raw_ostream &OS, const Function &F,
                                const Launch &L, const Outcome &Wanted) {
  std::string Uniform;
  raw_string_ostream UniformOS(Uniform);
  printArguments(UniformOS, F, L.Lanes[0], /*Uniform=*/true);
  if (!Uniform.empty())
    OS << "; UNIFORM:" << Uniform << '\n';

  for (auto [Input, Result] : zip_equal(L.Lanes, Wanted.Lanes)) {
    if (!Input.Active)
      continue;
    OS << "; LANE:";
    printArguments(OS, F, Input, /*Uniform=*/false);
    SmallVector<Datum> Values;
    for (const ExportedValue &Export : Result.Exports)
      Values.push_back(Export.Value);
    append_range(Values, Result.Returned);
    if (Result.Killed) {
      OS << " -> killed";
    } else if (!Values.empty() && all_of(Values, [](const Datum &D) {
                 return D.DontCare.isZero();
               })) {
      OS << " ->";
      for (const Datum &D : Values)
        printNumber(OS, D.Bits);
    }
    OS << '\n';
  }
}
