//===- JudgeFile.h - Judge the functions of a file --------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Chooses the functions and the launches that the command line asks for.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_WAVESIM_JUDGE_JUDGEFILE_H
#define LLVM_TOOLS_LLVM_WAVESIM_JUDGE_JUDGEFILE_H

#include "Judge/Judge.h"
#include "Judge/Subject.h"

namespace llvm::wavesim {

/// Returns the worst verdict of the functions.
/// The findings refer to \p S.
Expected<Verdict> judgeFile(const char *Argv0, std::unique_ptr<Subject> &S,
                            std::vector<Finding> &Findings);

/// A failure of llc is a crash, and any other error leaves the file unjudged.
Verdict toVerdict(Error E);

} // namespace llvm::wavesim

#endif // LLVM_TOOLS_LLVM_WAVESIM_JUDGE_JUDGEFILE_H
