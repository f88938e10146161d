//===- UniformityPrinter.h --------------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Printers that say why a value is divergent. They analyze the function
/// themselves, so that UniformityInfoAnalysis need not keep any reasons.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_ANALYSIS_UNIFORMITYPRINTER_H
#define LLVM_ANALYSIS_UNIFORMITYPRINTER_H

#include "llvm/IR/PassManager.h"

namespace llvm {

/// The passes print<uniformity;explain> and print<uniformity;dot>.
class UniformityReportPass : public PassInfoMixin<UniformityReportPass> {
public:
  enum ReportKind { Explain, Graph };

  UniformityReportPass(raw_ostream &OS, ReportKind Kind) : OS(OS), Kind(Kind) {}

  PreservedAnalyses run(Function &F, FunctionAnalysisManager &AM);

  void printPipeline(raw_ostream &Out, function_ref<StringRef(StringRef)>) {
    Out << "print<uniformity;" << (Kind == Graph ? "dot" : "explain") << '>';
  }

  static bool isRequired() { return true; }

private:
  raw_ostream &OS;
  ReportKind Kind;
};

} // namespace llvm

#endif // LLVM_ANALYSIS_UNIFORMITYPRINTER_H
