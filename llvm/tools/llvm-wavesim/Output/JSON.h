//===- JSON.h - Verdicts for scripts ----------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The output is one valid JSON object, whatever bytes the names in the input
/// hold. A field without a value is left out.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_WAVESIM_OUTPUT_JSON_H
#define LLVM_TOOLS_LLVM_WAVESIM_OUTPUT_JSON_H

#include "Judge/Finding.h"

namespace llvm::wavesim {

/// \p V and \p Total are those of the file.
void printJSON(raw_ostream &OS, const Verdict &V, const Tally &Total,
               ArrayRef<Finding> Findings);

} // namespace llvm::wavesim

#endif // LLVM_TOOLS_LLVM_WAVESIM_OUTPUT_JSON_H
