//===- Loader.cpp - Reads assembly through the MC layer -------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// LLVM's assembler parses the file, and the streamer here lays out what it
/// emits. Sizes come from the real encoder, so code that computes with the
/// program counter sees true distances. An object comes as a Listing, which
/// gives each instruction its place and size.
///
//===----------------------------------------------------------------------===//

#include "MCTargetDesc/AMDGPUMCKernelDescriptor.h"
#include "MCTargetDesc/AMDGPUTargetStreamer.h"
#include "SIDefines.h"
#include "Utils/AMDKernelCodeTUtils.h"
#include "Wave/AddressMap.h"
#include "Wave/Assembly.h"
#include "Wave/Dialect.h"
#include "Wave/Listing.h"
#include "llvm/BinaryFormat/ELF.h"
#include "llvm/IR/Module.h"
#include "llvm/MC/MCAsmInfo.h"
#include "llvm/MC/MCCodeEmitter.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCInst.h"
#include "llvm/MC/MCInstrInfo.h"
#include "llvm/MC/MCObjectFileInfo.h"
#include "llvm/MC/MCParser/MCAsmParser.h"
#include "llvm/MC/MCParser/MCTargetAsmParser.h"
#include "llvm/MC/MCRegisterInfo.h"
#include "llvm/MC/MCSectionELF.h"
#include "llvm/MC/MCStreamer.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Support/SourceMgr.h"

using namespace llvm;
using namespace llvm::wavesim::gcn;

static constexpr uint64_t MaxDataSize = 64 << 20;

/// Owns the symbols and expressions that instructions refer to.
struct Assembly::MCLayer {
  explicit MCLayer(const Chip &C)
      : MRI(C.TheTarget->createMCRegInfo(C.TT.str())),
        MAI(C.TheTarget->createMCAsmInfo(*MRI, C.TT.str(), Options)),
        MII(C.TheTarget->createMCInstrInfo()),
        Context(C.TT, MAI.get(), MRI.get(), C.STI.get(), &Sources),
        MOFI(C.TheTarget->createMCObjectFileInfo(Context, /*PIC=*/false)) {
    Context.setObjectFileInfo(MOFI.get());
  }

  MCTargetOptions Options;
  SourceMgr Sources;
  std::unique_ptr<MCRegisterInfo> MRI;
  std::unique_ptr<MCAsmInfo> MAI;
  std::unique_ptr<MCInstrInfo> MII;
  MCContext Context;
  std::unique_ptr<MCObjectFileInfo> MOFI;
};

Assembly::Assembly(const Chip &C) : C(C), MC(std::make_unique<MCLayer>(C)) {}
Assembly::~Assembly() = default;

namespace {

/// Collects the settings of entry functions, from each ABI's own directives.
class SettingsStreamer : public AMDGPUTargetStreamer {
public:
  using AMDGPUTargetStreamer::AMDGPUTargetStreamer;

  /// The values may use symbols that are defined later.
  using Settings = SmallVector<std::pair<EntryField, const MCExpr *>>;
  StringMap<Settings> Functions;

  /// .AMDGPU.config holds pairs of register and value, ahead of the function.
  void addConfigWord(const MCExpr *Word) {
    if (!Register) {
      Register = Word;
      return;
    }
    int64_t Number = 0;
    std::exchange(Register, nullptr)->evaluateAsAbsolute(Number);
    if (EntryField Field = findConfigField(Number))
      Next.emplace_back(Field, Word);
  }

  void beginFunction(StringRef Name) {
    Current = Name;
    Functions.try_emplace(Name, std::exchange(Next, {}));
  }

  void EmitAMDKernelCodeT(AMDGPU::AMDGPUMCKernelCodeT &Header) override {
    Functions[Current].append(
        {{&EntryInfo::KernelProperties,
          MCConstantExpr::create(Header.code_properties, getContext())},
         {&EntryInfo::ComputeResources,
          Header.compute_pgm_resource2_registers}});
  }

  void EmitAmdhsaKernelDescriptor(const MCSubtargetInfo &, StringRef Name,
                                  const AMDGPU::MCKernelDescriptor &KD,
                                  const MCExpr *, const MCExpr *,
                                  const MCExpr *, const MCExpr *) override {
    Functions[Name] = {
        {&EntryInfo::ComputeResources, KD.compute_pgm_rsrc2},
        {&EntryInfo::KernelProperties, KD.kernel_code_properties},
        {&EntryInfo::Registers, KD.compute_pgm_rsrc1},
        {&EntryInfo::RegisterSplit, KD.compute_pgm_rsrc3},
        {&EntryInfo::ScratchPerLane, KD.private_segment_fixed_size},
        {&EntryInfo::LDSBytes, KD.group_segment_fixed_size}};
  }

  /// Like a loader, puts such variables behind those that llc has placed.
  void emitAMDGPULDS(MCSymbol *Symbol, unsigned Size, Align To) override {
    NextLDS = alignTo(NextLDS, To) % wavesim::LDSSize;
    LDSVariables[Symbol] = std::exchange(NextLDS, NextLDS + Size);
  }
  DenseMap<const MCSymbol *, uint64_t> LDSVariables;

  bool EmitHSAMetadataV3(StringRef) override { return true; }

private:
  const MCExpr *Register = nullptr;
  uint64_t NextLDS = wavesim::DynamicLDSBase;
  Settings Next;
  StringRef Current;
};

} // namespace

namespace llvm::wavesim::gcn {

class Loader : public MCStreamer {
public:
  /// The text is either the code of \p M, or that of \p Listed.
  Loader(Assembly &A, const Module *M, const Listing *Listed)
      : MCStreamer(A.MC->Context), A(A), M(M), Listed(Listed),
        Source(adaptSource(A.Text)), Decode(A.C, *A.MC->MII, *A.MC->MRI),
        Encoder(A.C.TheTarget->createMCCodeEmitter(*A.MC->MII, getContext())),
        // The streamer owns its target streamer.
        Settings(*new SettingsStreamer(*this)) {}

  Error run();

  void emitInstruction(const MCInst &MI, const MCSubtargetInfo &STI) override {
    MCStreamer::emitInstruction(MI, STI);
    SmallVector<char, 16> Bytes;
    SmallVector<MCFixup, 2> Fixups;
    Encoder->encodeInstruction(MI, Bytes, Fixups, STI);
    if (A.MC->Sources.FindBufferContainingLoc(MI.getLoc()) != 1)
      return fail("macros and included files are not supported");
    Inst &I = append(A.MC->Sources.FindLineNumber(MI.getLoc()), Bytes.size());
    const SourceLine &Line = Source.Lines[I.Line - 1];
    Decode.decode(Line.Symbol.empty() ? MI : restoreSymbol(MI, Line.Symbol),
                  Line.Parts, I);
  }

  void emitLabel(MCSymbol *Symbol, SMLoc Loc) override {
    MCStreamer::emitLabel(Symbol, Loc);
    if (Listed) {
      if (Loc.isValid())
        endFunction();
    } else if (isInData()) {
      A.Labels[Symbol] = DataBase + A.Data.size();
    } else if (isInCode()) {
      StringRef Name = Symbol->getName();
      if (Symbol->isTemporary())
        Name.consume_front(".L");
      if (M->getFunction(Name)) {
        endFunction();
        A.Functions[Name] = Address;
        Settings.beginFunction(Name);
      }
      A.Labels[Symbol] = Address;
    }
  }

  void emitELFSize(MCSymbol *Symbol, const MCExpr *) override {
    if (A.Functions.contains(Symbol->getName()))
      endFunction();
  }

  Expected<unsigned>
  tryEmitDwarfFileDirective(unsigned Number, StringRef Directory,
                            StringRef Name, std::optional<MD5::MD5Result> Sum,
                            std::optional<StringRef> Contents,
                            unsigned Unit) override {
    SourceFiles[Number] = SourceLocation::getPath(Directory, Name);
    return MCStreamer::tryEmitDwarfFileDirective(Number, Directory, Name, Sum,
                                                 Contents, Unit);
  }

  void emitDwarfFile0Directive(StringRef Directory, StringRef Name,
                               std::optional<MD5::MD5Result> Sum,
                               std::optional<StringRef> Contents,
                               unsigned Unit) override {
    SourceFiles[0] = SourceLocation::getPath(Directory, Name);
    MCStreamer::emitDwarfFile0Directive(Directory, Name, Sum, Contents, Unit);
  }

  void emitDwarfLocDirective(unsigned File, unsigned Line, unsigned Column,
                             unsigned, unsigned, unsigned, StringRef) override {
    Location.advance({SourceFiles[File], Line, Column});
  }

  void emitBytes(StringRef Bytes) override {
    if (reserve(Bytes.size()))
      copy(Bytes, A.Data.end() - Bytes.size());
  }

  void emitIntValue(uint64_t Value, unsigned Size) override {
    emitValueImpl(MCConstantExpr::create(Value, getContext()), Size, {});
  }

  void emitValueImpl(const MCExpr *Value, unsigned Size, SMLoc) override {
    if (getCurrentSectionOnly()->getName() == ".AMDGPU.config")
      Settings.addConfigWord(Value);
    else if (reserve(Size))
      A.Fixups.push_back({A.Data.size() - Size, Size, Value});
  }

  void emitFill(const MCExpr &NumBytes, uint64_t Value, SMLoc) override {
    int64_t Size = 0;
    if (NumBytes.evaluateAsAbsolute(Size) && reserve(Size))
      std::fill_n(A.Data.end() - Size, Size, Value);
  }

  void emitFill(const MCExpr &, int64_t, int64_t, SMLoc) override {
    if (isInData())
      fail(".fill is not supported in data");
    reserve(0);
  }

  void emitValueToAlignment(Align To, int64_t, unsigned, unsigned) override {
    if (isInData())
      reserve(offsetToAlignment(A.Data.size(), To));
  }

  void visitUsedSymbol(const MCSymbol &Symbol) override {
    if (isInCode() && !Symbol.isTemporary())
      A.OffsetTable.insert(&Symbol);
  }

  bool emitSymbolAttribute(MCSymbol *, MCSymbolAttr) override { return true; }
  void emitCommonSymbol(MCSymbol *, uint64_t, Align) override {}
  void emitZerofill(MCSection *, MCSymbol *, uint64_t, Align, SMLoc) override {}

private:
  bool hasSectionFlag(unsigned Flag) const {
    return cast<MCSectionELF>(getCurrentSectionOnly())->getFlags() & Flag;
  }
  bool isInCode() const { return hasSectionFlag(ELF::SHF_EXECINSTR); }
  bool isInData() const {
    return hasSectionFlag(ELF::SHF_ALLOC) && !isInCode();
  }

  void fail(const Twine &Message) {
    if (Failure.empty())
      Failure = Message.str();
  }

  Inst &append(unsigned Line, unsigned Size) {
    Inst &I = A.Insts.emplace_back();
    I.Address = std::exchange(Address, Address + Size);
    I.Size = Size;
    I.Line = Line;
    I.Text = Source.Lines[Line - 1].Statement;
    I.Source = Location;
    if (Listed) {
      const Listing::Line &Place = Listed->Lines[Line - 1];
      I.Address = Place.Address;
      I.Size = Place.Size;
      I.InFile = Place.InFile;
      I.Source = Place.Source;
    }
    return I;
  }

  void endFunction() {
    Inst &End = append(A.Insts.empty() ? 1 : A.Insts.back().Line, 4);
    End.Act = Action::FunctionEnd;
    End.Address += Listed ? End.Size : 0;
    Location = {};
  }

  /// Makes room for data. Returns whether the bytes are wanted.
  bool reserve(uint64_t Size) {
    if (isInCode())
      append(A.MC->Sources.FindLineNumber(getStartTokLoc()), 4).Problem =
          Listed ? "the disassembler does not know it"
                 : "data among the instructions is not decoded";
    if (!isInData())
      return false;
    if (Size > MaxDataSize - A.Data.size()) {
      fail("its data exceed the limit of 64 MiB");
      return false;
    }
    A.Data.resize(A.Data.size() + Size);
    return true;
  }

  MCInst restoreSymbol(MCInst MI, StringRef Symbol);
  void handleDiagnostic(const SMDiagnostic &D);
  void readPipeline();

  Assembly &A;
  const Module *M;
  const Listing *Listed;
  AdaptedSource Source;
  Decoder Decode;
  std::unique_ptr<MCCodeEmitter> Encoder;
  SettingsStreamer &Settings;
  uint64_t Address = CodeBase;
  std::map<unsigned, std::string> SourceFiles;
  SourceLocation Location;
  std::string Failure;
};

} // namespace llvm::wavesim::gcn

MCInst Loader::restoreSymbol(MCInst MI, StringRef Symbol) {
  MCContext &Context = getContext();
  const MCExpr *Address = MCSymbolRefExpr::create(
      Symbol.split('@').first, MCSymbolRefExpr::VK_AMDGPU_ABS32_LO, Context);
  for (MCOperand &MO : MI)
    if (MO.isImm() && isUInt<16>(MO.getImm() - SymbolPlaceholder))
      MO = MCOperand::createExpr(MCBinaryExpr::createAdd(
          Address,
          MCConstantExpr::create(MO.getImm() - SymbolPlaceholder, Context),
          Context));
  return MI;
}

void Loader::handleDiagnostic(const SMDiagnostic &D) {
  if (D.getKind() != SourceMgr::DK_Error)
    return;
  if (D.getLineNo() <= 0 || D.getFilename() != "assembly")
    return fail(D.getMessage());
  StringRef Statement = Source.Lines[D.getLineNo() - 1].Statement;
  if (Statement.starts_with(".") || !isInCode() || A.Functions.empty())
    return fail("line " + Twine(D.getLineNo()) + ": " + D.getMessage());
  append(D.getLineNo(), 4).Problem =
      ("the assembler says: " + D.getMessage()).str();
}

void Loader::readPipeline() {
  AMDGPUPALMetadata &PAL = *Settings.getPALMetadata();
  if (unsigned Value = PAL.getRegister(R_00B84C_COMPUTE_PGM_RSRC2 / 4))
    A.Pipeline.ComputeResources = Value;
  if (unsigned Value = PAL.getRegister(R_0286D0_SPI_PS_INPUT_ADDR / 4))
    A.Pipeline.PixelInputs = Value;
}

Error Loader::run() {
  SourceMgr &Sources = A.MC->Sources;
  Sources.AddNewSourceBuffer(
      MemoryBuffer::getMemBuffer(Source.Text, "assembly"), SMLoc());
  Sources.setDiagHandler(
      [](const SMDiagnostic &D, void *Self) {
        static_cast<Loader *>(Self)->handleDiagnostic(D);
      },
      this);
  getContext().setDiagnosticHandler(
      [this](const SMDiagnostic &D, bool, const SourceMgr &,
             std::vector<const MDNode *> &) { handleDiagnostic(D); });

  std::unique_ptr<MCAsmParser> Parser(
      createMCAsmParser(Sources, getContext(), *this, *A.MC->MAI));
  std::unique_ptr<MCTargetAsmParser> TargetParser(
      A.C.TheTarget->createMCAsmParser(*A.C.STI, *Parser, *A.MC->MII,
                                       A.MC->Options));
  Parser->setTargetParser(*TargetParser);
  // An undefined label matters only to the function that branches to it.
  Parser->Run(/*NoInitialTextSection=*/false, /*NoFinalize=*/true);
  endFunction();
  A.StatedTarget = Source.StatedTarget;
  A.LDSVariables = std::move(Settings.LDSVariables);

  for (const auto &Entry : Settings.Functions) {
    for (auto [Field, Word] : Entry.second) {
      int64_t Value = 0;
      if (!Word)
        continue;
      if (!Word->evaluateAsAbsolute(Value))
        fail("the register settings of " + Entry.first() + " are not known");
      A.Entries[Entry.first()].*Field = Value;
    }
  }
  readPipeline();
  if (!Failure.empty())
    return createStringError("cannot load the assembly: " + Failure);
  return Error::success();
}

Expected<std::unique_ptr<Assembly>>
Assembly::load(const Chip &C, StringRef Text, const Module &M) {
  std::unique_ptr<Assembly> A(new Assembly(C));
  A->Text = Text.str();
  if (Error E = Loader(*A, &M, nullptr).run())
    return E;
  return A;
}

Expected<std::unique_ptr<Assembly>> Assembly::load(const Chip &C,
                                                   const CodeObject &Object) {
  Expected<Listing> Listed = disassemble(C, Object);
  if (!Listed)
    return Listed.takeError();
  std::unique_ptr<Assembly> A(new Assembly(C));
  A->Object = &Object;
  A->Text = std::move(Listed->Text);
  A->Pipeline = Object.Pipeline;
  for (const ObjectFunction &F : Object.Functions) {
    // An empty function must not be taken for the one that follows it.
    if (!F.Size && any_of(Object.Functions, [&](const ObjectFunction &G) {
          return G.Address == F.Address && G.Size;
        }))
      continue;
    A->Functions.try_emplace(F.Name, F.getEntry());
    A->Entries.try_emplace(F.Name, F.Info);
  }
  if (Error E = Loader(*A, nullptr, &*Listed).run())
    return E;
  return A;
}
