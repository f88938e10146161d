//===- Subject.h - The file under test and its code -------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A Subject hands out the code of each function, loaded for the processor
/// that the function is compiled for. llc runs once for the file, unless the
/// target's metadata cannot tell its functions apart.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_WAVESIM_JUDGE_SUBJECT_H
#define LLVM_TOOLS_LLVM_WAVESIM_JUDGE_SUBJECT_H

#include "Judge/Compiler.h"
#include "Wave/Assembly.h"
#include "llvm/IR/LLVMContext.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/MemoryBuffer.h"
#include <map>

namespace llvm::wavesim {

/// Marks the errors that are llc's.
class CompileError : public ErrorInfo<CompileError, StringError> {
public:
  static char ID;
  explicit CompileError(const Twine &Message)
      : ErrorInfo(Message, inconvertibleErrorCode()) {}
};

struct SubjectOptions {
  /// Each may be empty.
  std::string Triple, CPU, Features;
  /// The file of ready assembly, or the object. With either, llc is not run.
  std::string AssemblyPath, ObjectPath;
  /// The functions that will be judged, unless all may be.
  std::vector<std::string> Functions;
  /// Its arguments are those beyond the target.
  Compiler LLC;
  unsigned MaxInstructions = 0;
};

class Subject {
public:
  /// Reads and verifies the IR, and the object if there is one. With an object
  /// and no \p Path, the module holds stand-ins for its kernels.
  static Expected<std::unique_ptr<Subject>> open(StringRef Path,
                                                 SubjectOptions Options);

  ~Subject();

  const Module &getModule() const { return *M; }
  /// Empty for bitcode.
  StringRef getText() const;
  Expected<gcn::Chip> getChip(const Function &F) const;
  Expected<const gcn::Assembly &> getCode(const Function &F);

private:
  Subject();
  Error readObject();
  Error readIR();
  Expected<std::unique_ptr<gcn::Assembly>>
  loadText(const Function &F, const gcn::Chip &C, bool Alone);
  Expected<std::string> getAssemblyText(const Function *Only);

  SubjectOptions Options;
  std::string Path;
  std::unique_ptr<MemoryBuffer> Source, ObjectFile;
  std::unique_ptr<gcn::CodeObject> Object;
  LLVMContext Context;
  std::unique_ptr<Module> M;
  std::optional<std::string> WholeText;
  std::optional<gcn::ScalarSet> SavedScalars;
  /// By processor and features.
  std::map<std::string, std::unique_ptr<gcn::Assembly>> Loaded;
};

} // namespace llvm::wavesim

#endif // LLVM_TOOLS_LLVM_WAVESIM_JUDGE_SUBJECT_H
