//===- Buffers.cpp - Buffers as files -------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A file holds the bytes of a buffer and nothing else, so a BUFFER line can
/// name it.
///
//===----------------------------------------------------------------------===//

#include "Output/Buffers.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/Function.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace llvm::wavesim;

static std::string escape(StringRef Name) {
  std::string Escaped;
  for (char C : Name)
    Escaped += isAlnum(C) || C == '_' || C == '@'
                   ? std::string(1, C)
                   : "%" + toHex(StringRef(&C, 1));
  return Escaped;
}

Error wavesim::saveBuffers(StringRef Directory, ArrayRef<Finding> Findings) {
  if (all_of(Findings,
             [](const Finding &Found) { return Found.Memory.empty(); }))
    return createStringError(
        "-save-buffers: no stated launch with buffers has run");
  if (std::error_code EC = sys::fs::create_directories(Directory))
    return createFileError(Directory, EC);
  for (const Finding &Found : Findings) {
    for (const Buffer &B : Found.Memory) {
      StringRef Name = B.Name;
      Name.consume_front("%");
      SmallString<128> Path(Directory);
      sys::path::append(Path, escape(Found.F->getName()) + "." + escape(Name) +
                                  ".bin");
      if (Error E = writeToOutput(Path, [&](raw_ostream &OS) {
            OS << toStringRef(B.Bytes);
            return Error::success();
          }))
        return E;
    }
  }
  return Error::success();
}
