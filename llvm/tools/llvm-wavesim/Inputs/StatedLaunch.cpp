//===- StatedLaunch.cpp - Launches stated in comments ---------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Reads UNIFORM, LANE, BUFFER and LAUNCH lines. A line that is meant as one
/// of these and does not fit its function is an error, never ignored.
///
//===----------------------------------------------------------------------===//

#include "Inputs/Inputs.h"
#include "Inputs/LaunchBuilder.h"
#include "Inputs/Random.h"
#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace llvm::wavesim;

namespace {

struct Line {
  StringRef Keyword;
  unsigned Number = 0;
  /// The words on either side of "->".
  SmallVector<StringRef> Given, Wanted;
  bool HasArrow = false;
  /// It looks like such a line, but its keyword is not followed by a colon.
  bool IsMistyped = false;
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

/// Splits \p Text at spaces. A word in double quotes may hold some.
static void splitWords(StringRef Text, Line &Into) {
  while (!(Text = Text.ltrim()).empty()) {
    if (Text.consume_front("->")) {
      Into.IsMistyped |= std::exchange(Into.HasArrow, true);
      continue;
    }
    StringRef Word;
    if (Text.consume_front("\"")) {
      std::tie(Word, Text) = Text.split('"');
    } else {
      Word = Text.take_until(isSpace).split("->").first;
      Text = Text.drop_front(Word.size());
    }
    (Into.HasArrow ? Into.Wanted : Into.Given).push_back(Word);
  }
}

/// Reads \p Comment, unless it is prose or a directive of another tool.
static std::optional<Line> readLine(StringRef Comment, unsigned Number) {
  Comment = Comment.ltrim("; \t");
  StringRef Word = Comment.take_while(isAlpha);
  StringRef Rest = Comment.drop_front(Word.size()).ltrim();
  Line New;
  New.Number = Number;
  for (StringRef Keyword : {"LANE", "UNIFORM", "BUFFER", "LAUNCH"})
    if (Word.equals_insensitive(Keyword) ||
        Word.equals_insensitive((Keyword + "S").str()))
      New.Keyword = Keyword;
  if (New.Keyword.empty())
    return std::nullopt;
  New.IsMistyped =
      Word.size() != New.Keyword.size() || !Rest.consume_front(":");
  splitWords(Rest, New);
  if (!New.IsMistyped || Rest.data()[-1] == ':')
    return New;

  auto IsValue = [](StringRef Value) {
    Value = Value.ltrim(":;=-");
    return Value.empty() || isDigit(Value[0]) ||
           StringRef("%@*").contains(Value[0]) ||
           is_contained({"killed", "file", "grid", "group", "lds", "i8", "i16",
                         "i32", "i64"},
                        Value);
  };
  if (Rest.empty() ||
      !all_of(concat<StringRef>(New.Given, New.Wanted), IsValue) ||
      (!New.HasArrow && Word != Word.upper()))
    return std::nullopt;
  return New;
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
    // A comment may follow code, unless its semicolon is in a string.
    auto [Code, Comment] = Rest.split(';');
    if (std::optional<Line> New = readLine(Comment, Number);
        New && Code.count('"') % 2 == 0) {
      New->IsMistyped |= !Code.empty();
      if (Code.empty() || New->HasArrow || Comment.contains(New->Keyword))
        Pending.push_back(*New);
    }
  }
  Flush();
  return Lines;
}

static Error readResult(const Line &Lane, std::optional<StatedResult> &Result) {
  if (!Lane.HasArrow)
    return Error::success();
  Result.emplace();
  Result->Killed =
      Lane.Wanted.size() == 1 && Lane.Wanted[0].equals_insensitive("killed");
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
    Result->Values.push_back(
        {Bits->getZExtValue(), cantFail(Lane.parse(Word, 64)).getZExtValue()});
  }
  return Error::success();
}

static Expected<std::vector<uint8_t>>
readFile(const Line &Spec, ArrayRef<StringRef> Words, StringRef Directory) {
  constexpr uint64_t MaxSize = 64 << 20;
  if (Words.size() != 2 || !Words[0].equals_insensitive("file"))
    return Spec.fail(
        "expected 'file' and one path, in quotes if it has spaces");
  SmallString<128> Path(Words[1]);
  if (!Directory.empty())
    sys::fs::make_absolute(Directory, Path);
  uint64_t Size = 0;
  if (std::error_code EC = sys::fs::file_size(Path, Size))
    return Spec.fail("cannot read '" + Path + "': " + EC.message());
  if (Size > MaxSize)
    return Spec.fail("'" + Path + "' exceeds the limit of 64 MiB");
  auto File = MemoryBuffer::getFile(Path);
  if (!File)
    return Spec.fail("cannot read '" + Path +
                     "': " + File.getError().message());
  return arrayRefFromStringRef((*File)->getBuffer()).vec();
}

/// Adds a buffer if \p Name is a new address, such as a descriptor may hold.
static std::optional<unsigned> findBuffer(StringRef Name,
                                          StatedLaunch &Stated) {
  std::vector<Buffer> &Memory = Stated.Inputs.Memory;
  uint64_t Address = 0;
  bool IsAddress = Name.starts_with("0x") && !Name.getAsInteger(0, Address);
  for (auto [Index, B] : enumerate(Memory))
    if (IsAddress ? B.Address == Address : B.Name == Name)
      return Index;
  constexpr uint64_t End = 0x7f00'0000'0000;
  if (!IsAddress || (Address >= End && Address >> 48 != 0xffff))
    return std::nullopt;
  Memory.push_back({getBufferName(Address), Address, {}});
  Stated.Memory.emplace_back();
  return Memory.size() - 1;
}

static Error readBuffer(const Line &Spec, StatedLaunch &Stated,
                        StringRef Directory) {
  unsigned Width = 0;
  StringRef Type = Spec.Given.size() < 2 ? "" : Spec.Given[1];
  bool IsFile = Type.equals_insensitive("file");
  if (!IsFile &&
      (!Type.consume_front_insensitive("i") || Type.getAsInteger(10, Width) ||
       !is_contained({8u, 16u, 32u, 64u}, Width)))
    return Spec.fail("expected a name, then i8, i16, i32, i64 or file");
  std::optional<unsigned> Index = findBuffer(Spec.Given[0], Stated);
  if (!Index)
    return Spec.fail("there is no buffer " + Spec.Given[0]);
  Stated.StatedBuffers.push_back(*Index);
  Buffer *Found = &Stated.Inputs.Memory[*Index];
  Found->Functions.clear();

  if (IsFile) {
    if (Error E = readFile(Spec, ArrayRef(Spec.Given).drop_front(), Directory)
                      .moveInto(Found->Bytes))
      return E;
    if (!Spec.HasArrow)
      return Error::success();
    BufferOutcome &Wanted = Stated.Memory[*Index].emplace();
    if (Error E = readFile(Spec, Spec.Wanted, Directory).moveInto(Wanted.Bytes))
      return E;
    if (Wanted.Bytes.size() != Found->Bytes.size())
      return Spec.fail("the two sides differ in length");
    Wanted.DontCare.resize(Wanted.Bytes.size());
    return Error::success();
  }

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

  BufferOutcome &Wanted = Stated.Memory[*Index].emplace();
  for (StringRef Word : Spec.Wanted) {
    if (Error E = Append(Word == "*" ? "0" : Word, Wanted.Bytes))
      return E;
    Wanted.DontCare.resize(Wanted.Bytes.size(), Word == "*" ? 0xff : 0);
  }
  Wanted.Writer.resize(Wanted.Bytes.size(), BufferOutcome::NoWriter);
  return Error::success();
}

/// Reads the settings of a LAUNCH line: each is a name and its numbers.
static Error readSettings(const Line &Spec, const Function &F,
                          StatedLaunch &Stated) {
  Launch &L = Stated.Inputs;
  if (Spec.HasArrow || Spec.Given.empty())
    return Spec.fail("expected settings, such as 'grid 4 2 group 8 8'");
  uint32_t Scene = 0;
  bool OnlyOne = false;
  for (ArrayRef<StringRef> Rest = Spec.Given; !Rest.empty();) {
    std::string Name = Rest[0].lower();
    MutableArrayRef<uint32_t> Fields =
        StringSwitch<MutableArrayRef<uint32_t>>(Name)
            .Case("grid", L.NumGroups)
            .Case("group", L.GroupSize)
            .Case("only", L.GroupId)
            .Case("lds", L.DynamicLDSSize)
            .Case("scene", Scene)
            .Default({});
    if (Fields.empty())
      return Spec.fail("'" + Rest[0] +
                       "' is not grid, group, only, lds or scene");
    if (Fields.size() == 3 && !isKernel(F))
      return Spec.fail("'" + Name + "' is for kernels only");
    OnlyOne |= Name == "only";
    ArrayRef<StringRef> Words = Rest.drop_front().take_until(
        [](StringRef Word) { return Word.empty() || isAlpha(Word[0]); });
    Rest = Rest.drop_front(1 + Words.size());
    if (Words.empty() || Words.size() > Fields.size())
      return Spec.fail(
          "'" + Name + "' takes " +
          (Fields.size() == 1 ? "one number" : "one to three numbers"));
    for (auto [Word, Field] : zip(Words, Fields))
      if (Word.getAsInteger(Word.starts_with_insensitive("0x") ? 0 : 10, Field))
        return Spec.fail("'" + Word + "' is not a size");
  }
  L.Scene = Scene;
  for (auto [Id, Count] : zip_equal(L.GroupId, L.NumGroups))
    if (Id >= Count || Count > UINT16_MAX)
      return Spec.fail("the grid must have 1 to 65535 groups each way, and "
                       "hold the one that 'only' names");
  if (L.DynamicLDSSize > LDSSize)
    return Spec.fail("there are only " + Twine(LDSSize) + " bytes of LDS");
  Stated.IsGrid = !OnlyOne;
  return Error::success();
}

static Expected<std::optional<StatedLaunch>> readLaunch(std::vector<Line> Lines,
                                                        const Function &F,
                                                        unsigned WaveSize,
                                                        StringRef Directory) {
  if (Lines.empty())
    return std::nullopt;
  SmallVector<Line *> Lanes;
  Line *Uniform = nullptr, *Settings = nullptr;
  for (Line &Next : Lines) {
    if (Next.IsMistyped)
      return Next.fail("expected '; " + Next.Keyword +
                       ": ...' on a line of its own, with at most one '->'");
    if (Next.Keyword == "LANE")
      Lanes.push_back(&Next);
    if ((Next.Keyword == "UNIFORM" && std::exchange(Uniform, &Next)) ||
        (Next.Keyword == "LAUNCH" && std::exchange(Settings, &Next)))
      return Next.fail("@" + F.getName() + " already has such a line");
  }
  if (Uniform && Uniform->HasArrow)
    return Uniform->fail("results belong on LANE and BUFFER lines");
  unsigned MaxLanes = isKernel(F) ? 1024 : WaveSize;
  if (Lanes.size() > MaxLanes)
    return Lanes[MaxLanes]->fail("more than " + Twine(MaxLanes) + " lanes");

  StatedLaunch Stated;
  Launch &L = Stated.Inputs;
  L.Description = "the LANE lines";
  L.WaveSize = WaveSize;
  if (isKernel(F))
    L.GroupSize[0] = Lanes.size();
  if (Settings)
    if (Error E = readSettings(*Settings, F, Stated))
      return std::move(E);
  if (Lanes.empty() && (!isKernel(F) || !Settings || !L.GroupSize[0]))
    return Lines[0].fail(
        "there is no LANE line for @" + F.getName() +
        (isKernel(F) ? ", and no LAUNCH line with 'group'" : ""));
  if (!isKernel(F))
    L.Lanes.resize(WaveSize);
  else if (Error E = addWorkItems(L))
    return Settings->fail(toString(std::move(E)));
  if (isKernel(F) && !Lanes.empty() &&
      Lanes.size() != L.GroupSize[0] * L.GroupSize[1] * L.GroupSize[2])
    return Settings->fail(
        "the group does not have one work-item for each LANE line");
  Random R(/*Seed=*/0);
  auto NextNumber = [&](Type *Ty,
                        std::optional<unsigned> Lane) -> Expected<APInt> {
    if (!Lane && !Uniform)
      return (Lanes.empty() ? Settings : Lanes[0])
          ->fail("@" + F.getName() + " needs a UNIFORM line too");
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
      if (Error E = readBuffer(Next, Stated, Directory))
        return std::move(E);
    } else if (&Next != Settings && Next.NumTaken != Next.Given.size()) {
      return Next.fail("too many numbers for the arguments");
    }
  }
  for (auto [Lane, Input] : zip(Lanes, L.Lanes)) {
    Input.Active = true;
    if (Error E = readResult(*Lane, Stated.Results.emplace_back()))
      return std::move(E);
  }
  Stated.Results.resize(
      count_if(L.Lanes, [](auto &Lane) { return Lane.Active; }));
  for (const Buffer &A : L.Memory)
    for (const Buffer &B : L.Memory)
      if (&A != &B && B.Address - A.Address < A.Bytes.size())
        return createStringError("the buffers " + A.Name + " and " + B.Name +
                                 " overlap");
  return Stated;
}

Expected<std::optional<StatedLaunch>>
wavesim::parseStatedLaunch(StringRef Text, const Function &F, unsigned WaveSize,
                           StringRef Directory) {
  return readLaunch(findLines(Text, F), F, WaveSize, Directory);
}

Expected<std::optional<StatedLaunch>>
wavesim::parseLaunchFile(StringRef Text, const Function &F, unsigned WaveSize,
                         StringRef Directory) {
  std::vector<Line> Lines;
  unsigned Number = 0;
  for (StringRef Next : split(Text, '\n')) {
    Next = Next.trim();
    if (std::optional<Line> New = readLine(Next, ++Number))
      Lines.push_back(*New);
    else if (!Next.empty() && !Next.starts_with(";"))
      return createStringError(
          "line " + Twine(Number) +
          ": expected UNIFORM:, LANE:, BUFFER: or LAUNCH:");
  }
  if (Lines.empty())
    return createStringError("the launch file states nothing");
  return readLaunch(std::move(Lines), F, WaveSize, Directory);
}
