//===- Compiler.cpp - Runs llc --------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Judge/Compiler.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/Signals.h"

using namespace llvm;
using namespace llvm::wavesim;

namespace {

/// A file that is removed with this object, or by a signal.
class TemporaryFile {
public:
  ~TemporaryFile() {
    if (Path.empty())
      return;
    sys::fs::remove(Path);
    sys::DontRemoveFileOnSignal(Path);
  }

  Error create(StringRef Suffix) {
    if (std::error_code EC =
            sys::fs::createTemporaryFile("wavesim", Suffix, Path))
      return createStringError("cannot create a temporary file: " +
                               EC.message());
    sys::RemoveFileOnSignal(Path);
    return Error::success();
  }

  Expected<std::string> read() const {
    auto Buffer = MemoryBuffer::getFile(Path);
    if (!Buffer)
      return createFileError(Path, Buffer.getError());
    return (*Buffer)->getBuffer().str();
  }

  SmallString<128> Path;
};

} // namespace

Expected<std::string> Compiler::compileFile(StringRef Path) const {
  TemporaryFile Output, Messages;
  if (Error E = joinErrors(Output.create("s"), Messages.create("txt")))
    return E;

  // An absolute path cannot be taken for an option.
  SmallString<128> Input(Path);
  if (std::error_code EC = sys::fs::make_absolute(Input))
    return createFileError(Path, EC);
  SmallVector<StringRef> Command = {Program};
  append_range(Command, Arguments);
  Command.append({Input, "-o", "-"});

  std::string Why;
  int Status = sys::ExecuteAndWait(
      Program, Command, std::nullopt,
      {StringRef(), Output.Path.str(), Messages.Path.str()}, TimeoutSeconds,
      /*MemoryLimit=*/0, &Why);
  if (Status == 0)
    return Output.read();

  Expected<std::string> Said = Messages.read();
  if (!Said)
    return Said.takeError();
  std::string Report =
      "llc failed: " + (Why.empty() ? "exit code " + itostr(Status) : Why);
  SmallVector<StringRef> Lines;
  StringRef(*Said).split(Lines, '\n', /*MaxSplit=*/-1, /*KeepEmpty=*/false);
  for (StringRef Line : ArrayRef(Lines).take_front(8))
    Report += "\n  " + Line.take_front(300).str();
  return createStringError(Report);
}

Expected<std::string> Compiler::compileText(StringRef IR) const {
  TemporaryFile Input;
  if (Error E = Input.create("ll"))
    return E;
  if (Error E = writeToOutput(Input.Path, [IR](raw_ostream &OS) {
        OS << IR;
        return Error::success();
      }))
    return E;
  return compileFile(Input.Path);
}
