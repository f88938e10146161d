//===- Assembly.h - A loaded assembly file ----------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The instructions of a file in address order, each function followed by an
/// Action::FunctionEnd. A line that the assembler rejects stays in its place as
/// an Action::Unknown, so it spoils only the function that holds it.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_WAVESIM_WAVE_ASSEMBLY_H
#define LLVM_TOOLS_LLVM_WAVESIM_WAVE_ASSEMBLY_H

#include "Launch.h"
#include "Wave/Chip.h"
#include "Wave/EntryInfo.h"
#include "Wave/Inst.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringMap.h"
#include <optional>

namespace llvm {
class MCSymbol;
class Module;
} // namespace llvm

namespace llvm::wavesim::gcn {

struct CodeObject;

class Assembly {
public:
  /// Loads \p Text, the code of the functions of \p M.
  static Expected<std::unique_ptr<Assembly>> load(const Chip &C, StringRef Text,
                                                  const Module &M);
  /// Loads \p Object, which must outlive the result.
  static Expected<std::unique_ptr<Assembly>> load(const Chip &C,
                                                  const CodeObject &Object);
  ~Assembly();

  const Chip &getChip() const { return C; }
  /// The target that the file says it is for, if it does.
  StringRef getStatedTarget() const { return StatedTarget; }
  /// These return null if there is none.
  const Inst *findFunction(StringRef Name) const;
  /// In an object, one function may start where another ends. Only a branch
  /// \p From the first leads to its end.
  const Inst *findInst(uint64_t Address, const Inst *From = nullptr) const;
  /// Null if the code came as text.
  const CodeObject *getObject() const { return Object; }
  ArrayRef<Inst> getInsts() const { return Insts; }
  unsigned getNumInsts() const { return Insts.size(); }
  unsigned getIndex(const Inst &I) const { return &I - Insts.data(); }
  EntryInfo getEntryInfo(StringRef Name) const;
  /// SGPRs that the compiler of this code is known to save in a function.
  const ScalarSet &getSavedScalars() const { return SavedScalars; }
  void setSavedScalars(const ScalarSet &Saved) { SavedScalars = Saved; }

  /// Evaluates \p E as a linker would for a field at \p Place. The symbols of
  /// global variables name the buffers of \p L.
  std::optional<uint64_t> evaluate(const MCExpr &E, uint64_t Place,
                                   const Launch &L) const;
  /// Returns the bytes that belong at DataBase.
  std::vector<uint8_t> linkData(const Launch &L) const;

private:
  friend class Loader;
  struct MCLayer;
  struct DataFixup {
    uint64_t Offset;
    unsigned Size;
    const MCExpr *Value;
  };

  explicit Assembly(const Chip &C);
  std::optional<uint64_t> getAddress(const MCSymbol &Symbol,
                                     const Launch &L) const;

  Chip C;
  std::unique_ptr<MCLayer> MC;
  const CodeObject *Object = nullptr;
  std::string Text;
  StringRef StatedTarget;
  std::vector<Inst> Insts;
  StringMap<uint64_t> Functions;
  StringMap<EntryInfo> Entries;
  /// amdpal describes a pipeline, and not each function.
  EntryInfo Pipeline;
  ScalarSet SavedScalars;
  DenseMap<const MCSymbol *, uint64_t> Labels;
  /// The LDS variables that are left to a loader, and their places.
  DenseMap<const MCSymbol *, uint64_t> LDSVariables;
  std::vector<uint8_t> Data;
  std::vector<DataFixup> Fixups;
  /// The symbols of the offset table, which follows the data.
  SetVector<const MCSymbol *> OffsetTable;
};

} // namespace llvm::wavesim::gcn

#endif // LLVM_TOOLS_LLVM_WAVESIM_WAVE_ASSEMBLY_H
