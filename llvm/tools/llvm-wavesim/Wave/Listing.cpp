//===- Listing.cpp - The code of an object as text ------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Every word of code is listed, since a stripped file has functions without
/// symbols. Decoding starts afresh at each symbol.
///
//===----------------------------------------------------------------------===//

#include "Wave/Listing.h"
#include "llvm/DebugInfo/DWARF/DWARFContext.h"
#include "llvm/MC/MCAsmInfo.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCDisassembler/MCDisassembler.h"
#include "llvm/MC/MCInst.h"
#include "llvm/MC/MCInstPrinter.h"
#include "llvm/MC/MCInstrInfo.h"
#include "llvm/MC/MCRegisterInfo.h"
#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Support/CrashRecoveryContext.h"
#include "llvm/Support/Format.h"

using namespace llvm;
using namespace llvm::wavesim;
using namespace llvm::wavesim::gcn;

namespace {

class InstReader {
public:
  explicit InstReader(const Chip &C)
      : C(C), MRI(C.TheTarget->createMCRegInfo(C.TT.str())),
        MAI(C.TheTarget->createMCAsmInfo(*MRI, C.TT.str(), Options)),
        MII(C.TheTarget->createMCInstrInfo()),
        Context(C.TT, MAI.get(), MRI.get(), C.STI.get()),
        Disassembler(C.TheTarget->createMCDisassembler(*C.STI, Context)),
        Printer(C.TheTarget->createMCInstPrinter(C.TT, 0, *MAI, *MII, *MRI)) {}

  /// Takes an instruction off \p Bytes, or else one word.
  std::string take(ArrayRef<uint8_t> &Bytes);

private:
  const Chip &C;
  MCTargetOptions Options;
  std::unique_ptr<MCRegisterInfo> MRI;
  std::unique_ptr<MCAsmInfo> MAI;
  std::unique_ptr<MCInstrInfo> MII;
  MCContext Context;
  std::unique_ptr<MCDisassembler> Disassembler;
  std::unique_ptr<MCInstPrinter> Printer;
};

/// Debug information that cannot be read counts as missing.
class LineTables {
public:
  explicit LineTables(const object::ObjectFile &File);
  /// Finds no row that starts ahead of \p First.
  SourceLocation find(object::SectionedAddress At, uint64_t First) const;

private:
  std::unique_ptr<DWARFContext> Context;
  SmallVector<std::pair<const DWARFDebugLine::LineTable *, StringRef>> Tables;
};

class Lister {
public:
  Lister(const Chip &C, const CodeObject &Object)
      : Object(Object), Reader(C), Sources(*Object.File) {}

  Listing run();

private:
  void list(const ObjectSection &S, uint64_t First, uint64_t End);

  const CodeObject &Object;
  InstReader Reader;
  LineTables Sources;
  Listing Result;
};

} // namespace

std::string InstReader::take(ArrayRef<uint8_t> &Bytes) {
  MCInst MI;
  uint64_t Size = 0;
  std::string Text, Complaints;
  raw_string_ostream OS(Text), Comments(Complaints);
  if (Disassembler->getInstruction(MI, Size, Bytes, 0, Comments) ==
          MCDisassembler::Success &&
      Complaints.empty())
    Printer->printInst(&MI, 0, "", *C.STI, OS);
  // The printer puts what is invalid in a comment.
  if (Text.empty() || StringRef(Text).contains("/*")) {
    Size = 4;
    Text = ".long ";
    OS << format_hex(support::endian::read32le(Bytes.data()), 10);
  }
  Bytes = Bytes.drop_front(Size);
  return StringRef(Text).trim().str();
}

LineTables::LineTables(const object::ObjectFile &File)
    : Context(DWARFContext::create(
          File, DWARFContext::ProcessDebugRelocations::Process, nullptr, "",
          consumeError, consumeError)) {
  for (const std::unique_ptr<DWARFUnit> &Unit : Context->compile_units())
    if (const auto *Table = Context->getLineTableForUnit(Unit.get()))
      Tables.emplace_back(Table, Unit->getCompilationDir());
}

SourceLocation LineTables::find(object::SectionedAddress At,
                                uint64_t First) const {
  for (auto [Table, Directory] : Tables) {
    uint32_t Index = Table->lookupAddress(At);
    if (Index == Table->UnknownRowIndex)
      continue;
    const DWARFDebugLine::Row &Row = Table->Rows[Index];
    SourceLocation Found = {"", Row.Line, Row.Column};
    if (Row.Address.Address >= First &&
        Table->getFileNameByIndex(
            Row.File, Directory,
            DILineInfoSpecifier::FileLineInfoKind::AbsoluteFilePath,
            Found.File))
      return Found;
  }
  return {};
}

/// Lists the bytes from offset \p First to \p End of \p S as a function.
void Lister::list(const ObjectSection &S, uint64_t First, uint64_t End) {
  if (End < First + 4)
    return;
  SourceLocation Location;
  for (ArrayRef<uint8_t> Left = ArrayRef(S.Bytes).slice(First, End - First);
       Left.size() >= 4;) {
    uint64_t Offset = Left.data() - S.Bytes.data();
    uint64_t InFile = S.InFile.Address + Offset;
    Result.Text += Reader.take(Left) + '\n';
    Location.advance(Sources.find({InFile, S.InFile.SectionIndex},
                                  S.InFile.Address + First));
    Result.Lines.push_back({S.Address + Offset, uint32_t(InFile),
                            unsigned(Left.data() - &S.Bytes[Offset]),
                            Location});
  }
  Result.Text += ".Lend" + std::to_string(Result.Lines.size()) + ":\n";
  Result.Lines.emplace_back();
}

/// A function without a size runs up to the next one.
static uint64_t getEnd(const CodeObject &Object, const ObjectSection &S,
                       const ObjectFunction &F) {
  auto Next = partition_point(Object.Functions,
                              [&](auto &G) { return G.Address <= F.Address; });
  uint64_t End = S.Address + S.Bytes.size();
  if (F.Size)
    return std::min(End, F.Address + F.Size);
  return Next == Object.Functions.end() ? End : std::min(End, Next->Address);
}

Listing Lister::run() {
  for (const ObjectSection &S : Object.Sections) {
    if (!S.IsCode)
      continue;
    uint64_t Done = 0;
    for (const ObjectFunction &F : Object.Functions) {
      if (!S.holds(F.Address, 1) || F.Address - S.Address < Done)
        continue;
      list(S, Done, F.Address - S.Address);
      Done = getEnd(Object, S, F) - S.Address;
      list(S, F.getEntry() - S.Address, Done);
    }
    list(S, Done, S.Bytes.size());
  }
  return std::move(Result);
}

/// The disassembler and the reader of DWARF both crash on some damaged input.
static bool survives(function_ref<void()> Work) {
  CrashRecoveryContext::Enable();
  bool Survived = CrashRecoveryContext().RunSafely(Work);
  CrashRecoveryContext::Disable();
  return Survived;
}

Expected<Listing> gcn::disassemble(const Chip &C, const CodeObject &Object) {
  if (C.Generation < 8)
    return createStringError("LLVM has no disassembler for " + C.Name +
                             ": judge the assembly");
  Listing Result;
  if (!survives([&] { Result = Lister(C, Object).run(); }))
    return createStringError("the object's code or debug information is "
                             "damaged: LLVM crashes as it reads them");
  if (Result.Lines.empty())
    return createStringError("the object has no instruction");
  return Result;
}

static std::optional<unsigned> findExecWidth(const Chip &C,
                                             const CodeObject &Object,
                                             const ObjectFunction &F) {
  InstReader Reader(C);
  for (ArrayRef<uint8_t> Left =
           Object.getBytes(F.getEntry(), F.Size - F.HeaderSize);
       Left.size() >= 4;) {
    std::string Text = Reader.take(Left);
    auto [Name, Operands] = StringRef(Text).split(' ');
    if (!Name.starts_with("s_"))
      continue;
    if (Name.ends_with("saveexec_b64") || Operands.starts_with("exec,"))
      return 64;
    // A wave of 64 lanes may move a value to each half of exec.
    if (Name.ends_with("saveexec_b32") ||
        (Operands.starts_with("exec_lo,") && Name != "s_mov_b32"))
      return 32;
  }
  return std::nullopt;
}

std::optional<unsigned> gcn::inferWaveSize(const Chip &C,
                                           const CodeObject &Object,
                                           const ObjectFunction &F) {
  if (C.Generation < 10)
    return 64;
  std::optional<unsigned> Width;
  survives([&] { Width = findExecWidth(C, Object, F); });
  return Width;
}
