//===- CodeObject.h - An object file, loaded --------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A CodeObject is the memory that a loader would make of a relocatable or
/// linked ELF file: every section has its address, and every relocation is
/// applied. Nothing in it comes from the IR.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_WAVESIM_WAVE_CODEOBJECT_H
#define LLVM_TOOLS_LLVM_WAVESIM_WAVE_CODEOBJECT_H

#include "Wave/EntryInfo.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/Object/ObjectFile.h"
#include "llvm/TargetParser/Triple.h"

namespace llvm::wavesim::gcn {

struct ObjectSection {
  uint64_t Address = 0;
  /// Its address in the file's own terms.
  object::SectionedAddress InFile;
  bool IsCode = false;
  bool IsWritable = false;
  std::vector<uint8_t> Bytes;

  bool holds(uint64_t At, uint64_t Size) const {
    return At - Address <= Bytes.size() &&
           Size <= Bytes.size() - (At - Address);
  }
};

/// An explicit argument of a kernel, as the metadata lists it.
struct KernelArgument {
  /// The name may be empty. The kind is such as "by_value".
  std::string Name, Kind;
  uint64_t Offset = 0, Size = 0;
};

struct ObjectFunction {
  StringRef Name;
  /// The size is zero if it is not known.
  uint64_t Address = 0, Size = 0;
  /// mesa3d starts a kernel with its settings.
  unsigned HeaderSize = 0;
  EntryInfo Info = {};
  /// These are known only from a kernel's descriptor or header.
  std::optional<unsigned> WaveSize = std::nullopt;
  bool IsInCUMode = false;
  bool PreloadsArguments = false;
  /// Only amdhsa lists them.
  std::optional<std::vector<KernelArgument>> Arguments = std::nullopt;

  uint64_t getEntry() const { return Address + HeaderSize; }
};

struct ObjectVariable {
  /// An external one is a symbol that the file uses and does not define.
  enum Kind { Defined, External, LDS };
  Kind K = Defined;
  uint64_t Address = 0, Size = 0;
};

struct CodeObject {
  /// The result refers to \p Buffer.
  static Expected<CodeObject> read(MemoryBufferRef Buffer);

  /// These give nothing if there is none.
  const ObjectFunction *findFunction(StringRef Name) const;
  ArrayRef<uint8_t> getBytes(uint64_t Address, uint64_t Size) const;

  std::unique_ptr<object::ObjectFile> File;
  Triple TT;
  /// Empty if llc had no -mcpu, even if the functions named a processor.
  StringRef CPU;
  /// Both in address order. Sections do not overlap.
  std::vector<ObjectSection> Sections;
  std::vector<ObjectFunction> Functions;
  MapVector<StringRef, ObjectVariable> Variables;
  /// amdpal describes a pipeline, and not each function.
  EntryInfo Pipeline;

private:
  // ObjectImage.cpp
  Error readImage();
  // ObjectSettings.cpp
  Error readSettings();
};

} // namespace llvm::wavesim::gcn

#endif // LLVM_TOOLS_LLVM_WAVESIM_WAVE_CODEOBJECT_H
