//===- ObjectImage.cpp - Sections, symbols and relocations ----------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A linked file keeps its distances, and a relocatable one is laid out as a
/// linker would. The formulas are those of "Relocation Records" in AMDGPUUsage.
/// No relocation is passed over.
///
//===----------------------------------------------------------------------===//

#include "Launch.h"
#include "Wave/AddressMap.h"
#include "Wave/CodeObject.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/Object/ELFObjectFile.h"

using namespace llvm;
using namespace llvm::wavesim;
using namespace llvm::wavesim::gcn;

using ELFT = object::ELF64LE;

static constexpr uint64_t MaxImageSize = 64 << 20;
static constexpr uint64_t MaxAddress = 1 << 30, MaxAlignment = 1 << 16;
/// Where address zero of a linked file is loaded.
static constexpr uint64_t LoadBase = alignTo(CodeBase, MaxAlignment);
static constexpr uint64_t OffsetTableBase = DataBase + (1U << 31);

namespace {

class ImageReader {
public:
  explicit ImageReader(CodeObject &O)
      : O(O), File(cast<object::ELF64LEObjectFile>(*O.File).getELFFile()),
        IsLinked(File.getHeader().e_type != ELF::ET_REL) {}

  Error run();

private:
  struct NamedSymbol {
    const ELFT::Sym *Entry;
    StringRef Name;
  };

  Error placeSections();
  Expected<std::vector<NamedSymbol>> readSymbols(const ELFT::Shdr &Table);
  void placeLDS(ArrayRef<NamedSymbol> Symbols);
  Error defineSymbol(const NamedSymbol &S);
  Expected<uint64_t> resolve(const NamedSymbol &S);
  Error relocate(const ELFT::Shdr &Table);
  Error apply(uint32_t Type, uint64_t Place, uint64_t Target,
              std::optional<int64_t> Addend);

  CodeObject &O;
  const object::ELFFile<ELFT> &File;
  bool IsLinked;
  ELFT::ShdrRange Headers;
  /// By section number, what to add to a value of a symbol or to an offset of a
  /// relocation. It is zero for a section that is not loaded.
  std::vector<uint64_t> Bases;
  std::vector<uint64_t> OffsetTable;
  DenseSet<StringRef> FunctionNames;
  unsigned NumExternals = 0;
};

} // namespace

Error ImageReader::placeSections() {
  uint64_t NextCode = CodeBase, NextData = DataBase, Total = 0;
  Bases.resize(Headers.size());
  for (auto [Index, H] : enumerate(Headers)) {
    if (!(H.sh_flags & ELF::SHF_ALLOC))
      continue;
    Total = SaturatingAdd<uint64_t>(Total, H.sh_size);
    if (Total > MaxImageSize)
      return createStringError("its sections exceed the limit of 64 MiB");
    if (H.sh_addr > MaxAddress || H.sh_addralign > MaxAlignment)
      return createStringError("section " + Twine(Index) +
                               " has too large an address or alignment");
    ObjectSection S;
    S.InFile = {IsLinked ? uint64_t(H.sh_addr) : 0, Index};
    S.IsCode = H.sh_flags & ELF::SHF_EXECINSTR;
    S.IsWritable = H.sh_flags & ELF::SHF_WRITE;
    uint64_t &Next = S.IsCode ? NextCode : NextData;
    S.Address = IsLinked ? LoadBase + H.sh_addr
                         : alignTo(Next, std::max<uint64_t>(H.sh_addralign, 4));
    Next = S.Address + H.sh_size;
    Bases[Index] = IsLinked ? LoadBase : S.Address;
    if (H.sh_type == ELF::SHT_NOBITS) {
      S.Bytes.resize(H.sh_size);
    } else {
      Expected<ArrayRef<uint8_t>> Bytes = File.getSectionContents(H);
      if (!Bytes)
        return Bytes.takeError();
      S.Bytes = *Bytes;
    }
    if (!S.Bytes.empty())
      O.Sections.push_back(std::move(S));
  }

  sort(O.Sections, [](auto &A, auto &B) { return A.Address < B.Address; });
  for (size_t N = 1; N < O.Sections.size(); ++N)
    if (O.Sections[N - 1].holds(O.Sections[N].Address, 1))
      return createStringError("its sections overlap");
  return Error::success();
}

Expected<std::vector<ImageReader::NamedSymbol>>
ImageReader::readSymbols(const ELFT::Shdr &Table) {
  Expected<StringRef> Names = File.getStringTableForSymtab(Table);
  if (!Names)
    return Names.takeError();
  Expected<ELFT::SymRange> Entries = File.symbols(&Table);
  if (!Entries)
    return Entries.takeError();
  std::vector<NamedSymbol> Symbols;
  for (const ELFT::Sym &Entry : *Entries) {
    Expected<StringRef> Name = Entry.getName(*Names);
    if (!Name)
      return Name.takeError();
    Symbols.push_back({&Entry, *Name});
  }
  return Symbols;
}

/// Puts the LDS that is left to a loader behind what llc has placed. The value
/// of such a symbol is its alignment.
void ImageReader::placeLDS(ArrayRef<NamedSymbol> Symbols) {
  uint64_t Next = DynamicLDSBase;
  for (const auto &[Entry, Name] : Symbols) {
    if (Entry->st_shndx != ELF::SHN_AMDGPU_LDS)
      continue;
    Next = alignTo(Next, std::max<uint64_t>(Entry->st_value, 16)) % LDSSize;
    O.Variables.insert({Name, {ObjectVariable::LDS, Next, Entry->st_size}});
    Next += Entry->st_size ? uint64_t(Entry->st_size) : Launch().DynamicLDSSize;
  }
}

Error ImageReader::defineSymbol(const NamedSymbol &S) {
  const ELFT::Sym &Entry = *S.Entry;
  unsigned Index = Entry.st_shndx, Type = Entry.getType();
  if (S.Name.empty() || Index >= Bases.size() || !Bases[Index] ||
      Type == ELF::STT_SECTION ||
      (Type == ELF::STT_NOTYPE && !Entry.isExternal()))
    return Error::success();
  uint64_t Address = Bases[Index] + Entry.st_value;
  if (Entry.st_size && O.getBytes(Address, Entry.st_size).empty())
    return createStringError("the symbol " + S.Name +
                             " lies outside its section");
  if (!(Headers[Index].sh_flags & ELF::SHF_EXECINSTR)) {
    O.Variables.insert(
        {S.Name, {ObjectVariable::Defined, Address, Entry.st_size}});
    return Error::success();
  }
  constexpr unsigned KernelHeaderSize = 256;
  O.Functions.push_back(
      {FunctionNames.insert(S.Name).second ? S.Name : "", Address,
       Entry.st_size,
       Type == ELF::STT_AMDGPU_HSA_KERNEL ? KernelHeaderSize : 0});
  return Error::success();
}

Expected<uint64_t> ImageReader::resolve(const NamedSymbol &S) {
  unsigned Index = S.Entry->st_shndx;
  if (Index == ELF::SHN_ABS || (Index == ELF::SHN_UNDEF && S.Name.empty()))
    return S.Entry->st_value;
  if (Index < Bases.size() && Bases[Index])
    return Bases[Index] + S.Entry->st_value;
  if (Index != ELF::SHN_UNDEF && Index != ELF::SHN_COMMON &&
      Index != ELF::SHN_AMDGPU_LDS)
    return createStringError("the symbol '" + S.Name +
                             "' is in no section that is loaded");
  if (std::optional<uint32_t> Word = findDriverSymbol(S.Name))
    return *Word;
  auto [It, IsNew] = O.Variables.insert(
      {S.Name,
       {ObjectVariable::External, ExternalBase + Make_64(NumExternals, 0)}});
  NumExternals += IsNew;
  return It->second.Address;
}

/// Without \p Addend, the field holds it.
Error ImageReader::apply(uint32_t Type, uint64_t Place, uint64_t Target,
                         std::optional<int64_t> Addend) {
  using namespace ELF;
  if (Type == R_AMDGPU_NONE)
    return Error::success();
  unsigned Size = Type == R_AMDGPU_REL16 ? 2 : 4;
  if (is_contained({R_AMDGPU_ABS64, R_AMDGPU_REL64, R_AMDGPU_RELATIVE64}, Type))
    Size = 8;
  auto In = find_if(O.Sections, [&](auto &S) { return S.holds(Place, Size); });
  if (In == O.Sections.end())
    return createStringError("a relocation lies outside its section");
  uint8_t *Field = &In->Bytes[Place - In->Address];
  if (!Addend) {
    uint64_t Bits = 0;
    for (unsigned N = 0; N != Size; ++N)
      Bits |= uint64_t(Field[N]) << N * 8;
    Addend = SignExtend64(Bits, Size * 8);
  }

  if (is_contained(
          {R_AMDGPU_GOTPCREL, R_AMDGPU_GOTPCREL32_LO, R_AMDGPU_GOTPCREL32_HI},
          Type)) {
    if (!is_contained(OffsetTable, Target))
      OffsetTable.push_back(Target);
    Target =
        OffsetTableBase + 8 * (find(OffsetTable, Target) - OffsetTable.begin());
  }
  uint64_t Value = Target + *Addend;
  bool Fits = true;
  switch (Type) {
  case R_AMDGPU_ABS32_LO:
  case R_AMDGPU_ABS64:
    break;
  case R_AMDGPU_ABS32:
    Fits = isUInt<32>(Value) || isInt<32>(Value);
    break;
  case R_AMDGPU_ABS32_HI:
    Value = Hi_32(Value);
    break;
  case R_AMDGPU_REL32_LO:
  case R_AMDGPU_GOTPCREL32_LO:
  case R_AMDGPU_REL64:
    Value -= Place;
    break;
  case R_AMDGPU_REL32:
  case R_AMDGPU_GOTPCREL:
    Fits = isInt<32>(Value -= Place);
    break;
  case R_AMDGPU_REL32_HI:
  case R_AMDGPU_GOTPCREL32_HI:
    Value = Hi_32(Value - Place);
    break;
  case R_AMDGPU_RELATIVE64:
    Value = LoadBase + *Addend;
    break;
  case R_AMDGPU_REL16:
    Fits = isInt<16>(Value = int64_t(Value - Place - 4) / 4);
    break;
  default:
    return createStringError("the relocation type " + Twine(Type) +
                             " is not known");
  }
  if (!Fits)
    return createStringError(File.getRelocationTypeName(Type) +
                             " does not reach its symbol");
  for (unsigned N = 0; N != Size; ++N)
    Field[N] = Value >> N * 8;
  return Error::success();
}

Error ImageReader::relocate(const ELFT::Shdr &Table) {
  if (Table.sh_link >= Headers.size() || Table.sh_info >= Headers.size())
    return createStringError("a table of relocations names no section");
  // A linker has applied all but the dynamic ones.
  if (IsLinked ? !(Table.sh_flags & ELF::SHF_ALLOC) : !Bases[Table.sh_info])
    return Error::success();
  auto Symbols = readSymbols(Headers[Table.sh_link]);
  if (!Symbols)
    return Symbols.takeError();
  auto Apply = [&](const auto &R, std::optional<int64_t> Addend) -> Error {
    if (R.getSymbol(false) >= Symbols->size())
      return createStringError("a relocation names no symbol");
    Expected<uint64_t> Target = resolve((*Symbols)[R.getSymbol(false)]);
    if (!Target)
      return Target.takeError();
    return apply(R.getType(false),
                 (IsLinked ? LoadBase : Bases[Table.sh_info]) + R.r_offset,
                 *Target, Addend);
  };

  ELFT::RelaRange Explicit;
  ELFT::RelRange Implicit;
  if (Error E = Table.sh_type == ELF::SHT_RELA
                    ? File.relas(Table).moveInto(Explicit)
                    : File.rels(Table).moveInto(Implicit))
    return E;
  for (const ELFT::Rela &R : Explicit)
    if (Error E = Apply(R, R.r_addend))
      return E;
  for (const ELFT::Rel &R : Implicit)
    if (Error E = Apply(R, std::nullopt))
      return E;
  return Error::success();
}

Error ImageReader::run() {
  if (Error E = File.sections().moveInto(Headers))
    return E;
  if (Error E = placeSections())
    return E;

  // A stripped file has only the symbols that it exports.
  std::vector<NamedSymbol> Symbols;
  for (unsigned Type : {ELF::SHT_SYMTAB, ELF::SHT_DYNSYM})
    for (const ELFT::Shdr &H : Headers)
      if (H.sh_type == Type && Symbols.empty())
        if (Error E = readSymbols(H).moveInto(Symbols))
          return E;
  placeLDS(Symbols);
  // The global symbols come last, and hide local ones of the same name.
  for (const NamedSymbol &S : reverse(Symbols))
    if (Error E = defineSymbol(S))
      return E;
  sort(O.Functions, [](auto &A, auto &B) {
    return std::tie(A.Address, B.Size, A.Name) <
           std::tie(B.Address, A.Size, B.Name);
  });

  for (const ELFT::Shdr &H : Headers) {
    if (is_contained({ELF::SHT_RELR, ELF::SHT_CREL, ELF::SHT_ANDROID_REL,
                      ELF::SHT_ANDROID_RELA, ELF::SHT_ANDROID_RELR},
                     uint32_t(H.sh_type)))
      return createStringError("packed relocations are not supported");
    if (H.sh_type == ELF::SHT_RELA || H.sh_type == ELF::SHT_REL)
      if (Error E = relocate(H))
        return E;
  }
  ObjectSection &Table = O.Sections.emplace_back();
  Table.Address = OffsetTableBase;
  Table.Bytes.resize(8 * OffsetTable.size());
  for (auto [Slot, Address] : enumerate(OffsetTable))
    support::endian::write64le(&Table.Bytes[8 * Slot], Address);
  return Error::success();
}

Error CodeObject::readImage() { return ImageReader(*this).run(); }
