//===- ObjectSettings.cpp - Descriptors and metadata ----------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Settings are read from where a driver reads them: a kernel's descriptor or
/// header, the notes, and the section .AMDGPU.config. Metadata of any shape is
/// safe to read, and what has the wrong type counts as missing.
///
//===----------------------------------------------------------------------===//

#include "AMDKernelCodeT.h"
#include "Wave/CodeObject.h"
#include "llvm/BinaryFormat/MsgPackDocument.h"
#include "llvm/Object/ELFObjectFile.h"
#include "llvm/Support/AMDHSAKernelDescriptor.h"
#include <map>

using namespace llvm;
using namespace llvm::amdhsa;
using namespace llvm::support::endian;
using namespace llvm::wavesim::gcn;

static bool isInCUMode(uint32_t Registers) {
  return !(Registers & COMPUTE_PGM_RSRC1_GFX10_PLUS_WGP_MODE);
}

static Error readDescriptor(const CodeObject &O, ObjectFunction &F) {
  std::string Name = (F.Name + ".kd").str();
  const auto *It = O.Variables.find(Name);
  if (It == O.Variables.end())
    return Error::success();
  uint64_t Address = It->second.Address;
  const uint8_t *Bytes =
      O.getBytes(Address, sizeof(kernel_descriptor_t)).data();
  if (!Bytes ||
      Address + read64le(Bytes + KERNEL_CODE_ENTRY_BYTE_OFFSET_OFFSET) !=
          F.Address)
    return createStringError("the descriptor " + Name +
                             " does not lead to its kernel");
  F.Info.LDSBytes = read32le(Bytes + GROUP_SEGMENT_FIXED_SIZE_OFFSET);
  F.Info.ScratchPerLane = read32le(Bytes + PRIVATE_SEGMENT_FIXED_SIZE_OFFSET);
  F.Info.Registers = read32le(Bytes + COMPUTE_PGM_RSRC1_OFFSET);
  F.Info.ComputeResources = read32le(Bytes + COMPUTE_PGM_RSRC2_OFFSET);
  F.Info.RegisterSplit = read32le(Bytes + COMPUTE_PGM_RSRC3_OFFSET);
  F.Info.KernelProperties = read16le(Bytes + KERNEL_CODE_PROPERTIES_OFFSET);
  F.WaveSize =
      *F.Info.KernelProperties & KERNEL_CODE_PROPERTY_ENABLE_WAVEFRONT_SIZE32
          ? 32
          : 64;
  F.IsInCUMode = isInCUMode(*F.Info.Registers);
  F.PreloadsArguments = read16le(Bytes + KERNARG_PRELOAD_OFFSET);
  return Error::success();
}

static Error readHeader(const CodeObject &O, ObjectFunction &F) {
  const uint8_t *Bytes = O.getBytes(F.Address, F.HeaderSize).data();
  if (!Bytes ||
      read64le(Bytes + offsetof(amd_kernel_code_t,
                                kernel_code_entry_byte_offset)) != F.HeaderSize)
    return createStringError("the header of " + F.Name +
                             " does not lead to its code");
  uint64_t Resources = read64le(
      Bytes + offsetof(amd_kernel_code_t, compute_pgm_resource_registers));
  F.Info.ComputeResources = Hi_32(Resources);
  F.Info.KernelProperties =
      read32le(Bytes + offsetof(amd_kernel_code_t, code_properties));
  F.WaveSize =
      Bytes[offsetof(amd_kernel_code_t, wavefront_size)] == 5 ? 32 : 64;
  F.IsInCUMode = isInCUMode(Lo_32(Resources));
  return Error::success();
}

/// The section holds pairs of register and value. Those of each function start
/// with its RSRC1, and nothing else tells whose they are.
static Error readConfig(CodeObject &O, ArrayRef<uint8_t> Bytes) {
  std::vector<EntryInfo> Records;
  for (; Bytes.size() >= 8; Bytes = Bytes.drop_front(8)) {
    EntryField Field = findConfigField(read32le(Bytes.data()));
    if (Field == &EntryInfo::Registers || Records.empty())
      Records.emplace_back();
    if (Field)
      Records.back().*Field = read32le(Bytes.data() + 4);
  }
  // An empty function has the address of the next.
  std::map<std::pair<uint64_t, uint64_t>, SmallVector<ObjectFunction *, 1>>
      Aliases;
  for (ObjectFunction &F : O.Functions)
    Aliases[{F.Address, F.Size}].push_back(&F);
  if (Records.size() != Aliases.size())
    return createStringError(".AMDGPU.config has the settings of " +
                             Twine(Records.size()) + " functions, and " +
                             Twine(Aliases.size()) + " have symbols");
  for (auto [Record, Names] : zip_equal(Records, Aliases))
    for (ObjectFunction *F : Names.second)
      F->Info = Record;
  return Error::success();
}

namespace {

/// A node of the metadata, which may be missing.
class Node {
public:
  Node() = default;
  Node(msgpack::DocNode Value) : Value(Value) {}

  bool is(msgpack::Type Kind) const {
    return !Value.isEmpty() && Value.getKind() == Kind;
  }
  Node operator[](StringRef Key) {
    for (auto &[Name, Member] : getMembers())
      if (Name.getText() == Key)
        return Member;
    return {};
  }
  SmallVector<std::pair<Node, Node>, 0> getMembers() {
    if (!is(msgpack::Type::Map))
      return {};
    return {Value.getMap().begin(), Value.getMap().end()};
  }
  SmallVector<Node, 0> getElements() {
    if (!is(msgpack::Type::Array))
      return {};
    return {Value.getArray().begin(), Value.getArray().end()};
  }
  StringRef getText() const {
    return is(msgpack::Type::String) ? Value.getString() : "";
  }
  uint64_t getNumber() const {
    return is(msgpack::Type::UInt) ? Value.getUInt() : 0;
  }

private:
  msgpack::DocNode Value;
};

} // namespace

/// amdpal numbers registers by the dword.
static void setPipelineRegister(CodeObject &O, uint32_t Number,
                                uint32_t Value) {
  EntryField Field = findConfigField(Number * 4);
  if (Value && (Field == &EntryInfo::ComputeResources ||
                Field == &EntryInfo::PixelInputs))
    O.Pipeline.*Field = Value;
}

/// A Document cannot order keys that are maps or arrays, and asserts on them.
static bool isWellFormed(msgpack::Reader &Input, bool IsKey = false,
                         unsigned Depth = 0) {
  constexpr unsigned MaxDepth = 32;
  msgpack::Object Next;
  if (!expectedToOptional(Input.read(Next)).value_or(false))
    return false;
  bool IsMap = Next.Kind == msgpack::Type::Map;
  if (!IsMap && Next.Kind != msgpack::Type::Array)
    return true;
  if (IsKey || Depth == MaxDepth)
    return false;
  for (uint64_t N = 0; N != uint64_t(Next.Length) << IsMap; ++N)
    if (!isWellFormed(Input, IsMap && N % 2 == 0, Depth + 1))
      return false;
  return true;
}

static Error readMetadata(CodeObject &O, StringRef Blob) {
  msgpack::Document Document;
  msgpack::Reader Input(Blob);
  if (!isWellFormed(Input) || !Document.readFromBlob(Blob, /*Multi=*/false))
    return createStringError("its metadata cannot be read");
  Node Root = Document.getRoot();
  for (Node Pipeline : Root["amdpal.pipelines"].getElements())
    for (auto &[Number, Value] : Pipeline[".registers"].getMembers())
      setPipelineRegister(O, Number.getNumber(), Value.getNumber());

  for (Node Kernel : Root["amdhsa.kernels"].getElements()) {
    std::vector<KernelArgument> Arguments;
    for (Node Argument : Kernel[".args"].getElements())
      if (StringRef Kind = Argument[".value_kind"].getText();
          !Kind.starts_with("hidden_"))
        Arguments.push_back({Argument[".name"].getText().str(), Kind.str(),
                             Argument[".offset"].getNumber(),
                             Argument[".size"].getNumber()});
    StringRef Name = Kernel[".symbol"].getText();
    Name.consume_back(".kd");
    for (ObjectFunction &F : O.Functions)
      if (F.Name == Name)
        F.Arguments = Arguments;
  }
  return Error::success();
}

static Error readNote(CodeObject &O, const object::ELF64LE::Note &Note) {
  constexpr size_t Alignment = 4;
  if (Note.getName() == "AMDGPU" && Note.getType() == ELF::NT_AMDGPU_METADATA)
    return readMetadata(O, Note.getDescAsStringRef(Alignment));
  if (Note.getName() == "AMD" && Note.getType() == ELF::NT_AMD_PAL_METADATA)
    for (ArrayRef<uint8_t> Pairs = Note.getDesc(Alignment); Pairs.size() >= 8;
         Pairs = Pairs.drop_front(8))
      setPipelineRegister(O, read32le(&Pairs[0]), read32le(&Pairs[4]));
  return Error::success();
}

Error CodeObject::readSettings() {
  const auto &Typed = cast<object::ELF64LEObjectFile>(*File).getELFFile();
  for (const auto &Section : cantFail(Typed.sections())) {
    Expected<StringRef> Name = Typed.getSectionName(Section);
    if (!Name)
      return Name.takeError();
    bool IsConfig = *Name == ".AMDGPU.config";
    if (!IsConfig && Section.sh_type != ELF::SHT_NOTE)
      continue;
    Expected<ArrayRef<uint8_t>> Bytes = Typed.getSectionContents(Section);
    if (!Bytes)
      return Bytes.takeError();
    if (IsConfig) {
      if (Error E = readConfig(*this, *Bytes))
        return E;
      continue;
    }
    Error Broken = Error::success();
    std::vector<object::ELF64LE::Note> Notes;
    for (const auto &Note : Typed.notes(Section, Broken))
      Notes.push_back(Note);
    if (Broken)
      return Broken;
    for (const auto &Note : Notes)
      if (Error E = readNote(*this, Note))
        return E;
  }
  for (ObjectFunction &F : Functions)
    if (Error E =
            F.HeaderSize ? readHeader(*this, F) : readDescriptor(*this, F))
      return E;
  return Error::success();
}
