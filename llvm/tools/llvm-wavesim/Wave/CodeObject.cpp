//===- CodeObject.cpp - An object file, loaded ----------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A file is either read in full, or refused with the reason.
///
//===----------------------------------------------------------------------===//

#include "Wave/CodeObject.h"
#include "MCTargetDesc/AMDGPUTargetStreamer.h"
#include "llvm/BinaryFormat/Magic.h"
#include "llvm/Object/ELFObjectFile.h"

using namespace llvm;
using namespace llvm::wavesim::gcn;

const ObjectFunction *CodeObject::findFunction(StringRef Name) const {
  auto It = find_if(Functions, [&](auto &F) { return F.Name == Name; });
  return It == Functions.end() ? nullptr : &*It;
}

ArrayRef<uint8_t> CodeObject::getBytes(uint64_t Address, uint64_t Size) const {
  for (const ObjectSection &S : Sections)
    if (S.holds(Address, Size))
      return ArrayRef(S.Bytes).slice(Address - S.Address, Size);
  return {};
}

static StringRef getTriple(uint8_t ABI) {
  switch (ABI) {
  case ELF::ELFOSABI_NONE:
    return "amdgcn--";
  case ELF::ELFOSABI_AMDGPU_HSA:
    return "amdgcn-amd-amdhsa";
  case ELF::ELFOSABI_AMDGPU_PAL:
    return "amdgcn-amd-amdpal";
  case ELF::ELFOSABI_AMDGPU_MESA3D:
    return "amdgcn-mesa-mesa3d";
  default:
    return "";
  }
}

Expected<CodeObject> CodeObject::read(MemoryBufferRef Buffer) {
  auto Refuse = [&](const Twine &Why) {
    return createStringError("'" + Buffer.getBufferIdentifier() + "' " + Why);
  };
  auto Damaged = [&](Error E) {
    return Refuse("is truncated or damaged: " + toString(std::move(E)));
  };
  file_magic Magic = identify_magic(Buffer.getBuffer());
  if (Magic == file_magic::offload_bundle ||
      Magic == file_magic::offload_bundle_compressed)
    return Refuse("is a bundle: take the code object out of it with "
                  "clang-offload-bundler --unbundle");
  if (!Buffer.getBuffer().starts_with(ELF::ElfMagic))
    return Refuse("is not an ELF object");

  CodeObject O;
  if (Error E =
          object::ObjectFile::createELFObjectFile(Buffer).moveInto(O.File))
    return Damaged(std::move(E));
  const auto *Typed = dyn_cast<object::ELF64LEObjectFile>(O.File.get());
  if (!Typed || Typed->getELFFile().getHeader().e_machine != ELF::EM_AMDGPU)
    return Refuse("is for another target: it is " +
                  O.File->getFileFormatName() + ", not elf64-amdgpu");
  const auto &Header = Typed->getELFFile().getHeader();
  if (Header.e_type != ELF::ET_REL && Header.e_type != ELF::ET_DYN)
    return Refuse("is neither a relocatable nor a shared object");
  StringRef Environment = getTriple(Header.e_ident[ELF::EI_OSABI]);
  if (Environment.empty())
    return Refuse("is for an unknown environment");
  O.TT = Triple(Triple::normalize(Environment));
  if (O.TT.getOS() == Triple::AMDHSA &&
      Header.e_ident[ELF::EI_ABIVERSION] == ELF::ELFABIVERSION_AMDGPU_HSA_V2)
    return Refuse("is a code object of version 2, which is not supported");
  unsigned Machine = Header.e_flags & ELF::EF_AMDGPU_MACH;
  O.CPU = AMDGPUTargetStreamer::getArchNameFromElfMach(Machine);
  if (Machine && O.CPU.empty())
    return Refuse("is for processor 0x" + Twine::utohexstr(Machine) +
                  ", which this release does not know");

  if (Error E = O.readImage())
    return Refuse("cannot be loaded: " + toString(std::move(E)));
  if (none_of(O.Sections, [](const ObjectSection &S) { return S.IsCode; }))
    return Refuse("has no code");
  if (Error E = O.readSettings())
    return Refuse("cannot be loaded: " + toString(std::move(E)));
  return std::move(O);
}
