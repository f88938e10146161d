//===- HTML.h - Launches as a page ------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The page is one file that loads nothing and has no script. Whatever comes
/// from the input is escaped, and stands only in the text of an element.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_WAVESIM_OUTPUT_HTML_H
#define LLVM_TOOLS_LLVM_WAVESIM_OUTPUT_HTML_H

#include "Judge/Finding.h"

namespace llvm::wavesim {

/// \p V is the verdict on the file called \p Name.
void printHTML(raw_ostream &OS, StringRef Name, const Verdict &V,
               ArrayRef<Finding> Findings);

} // namespace llvm::wavesim

#endif // LLVM_TOOLS_LLVM_WAVESIM_OUTPUT_HTML_H
