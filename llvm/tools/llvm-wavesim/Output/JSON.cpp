//===- JSON.cpp - Verdicts for scripts ------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Scripts rely on the names of the fields, so fields are only ever added.
///
//===----------------------------------------------------------------------===//

#include "Output/JSON.h"
#include "Wave/Inst.h"
#include "llvm/IR/Function.h"
#include "llvm/Support/JSON.h"

using namespace llvm;
using namespace llvm::wavesim;

static void addText(json::OStream &J, StringRef Key, StringRef Text) {
  if (!Text.empty())
    J.attribute(Key, json::isUTF8(Text) ? Text.str() : json::fixUTF8(Text));
}

static void addSource(json::OStream &J, const SourceLocation &Source) {
  if (!Source)
    return;
  J.attributeObject("source", [&] {
    addText(J, "file", Source.File);
    J.attribute("line", Source.Line);
    J.attribute("column", Source.Column);
    J.attribute("nearby", Source.IsNearby);
  });
}

static void addInst(json::OStream &J, StringRef Key, const gcn::Inst *I) {
  if (!I || I->Act == gcn::Action::FunctionEnd)
    return;
  J.attributeObject(Key, [&] {
    addText(J, "text", I->Text);
    J.attribute(I->InFile ? "address" : "line", I->InFile.value_or(I->Line));
    addSource(J, I->Source);
  });
}

static void addVerdict(json::OStream &J, const Verdict &V, const Tally &Done) {
  addText(J, "verdict", V.getWord());
  if (V.K != Verdict::Right)
    addText(J, "cause", V.getSummary());
  J.attribute("launches", Done.Launches);
  J.attribute("instructions", Done.Steps);
  J.attribute("accesses", Done.MemorySteps);
  J.attribute("skipped", Done.Skipped);
  J.attribute("ran", Done.InstsRun);
  J.attribute("size", Done.Insts);
  J.attribute("bits", Done.Bits);
}

static void addEvidence(json::OStream &J, const Evidence &E) {
  if (E.Lane)
    J.attribute("lane", *E.Lane);
  addText(J, "what", E.What);
  addText(J, "wanted", E.Wanted);
  addText(J, "got", E.Got);
  addInst(J, "instruction", E.At.I);
  addInst(J, "exec_writer", E.ExecWriter);
  addText(J, "launch", E.Launch);
  addText(J, "launch_lines", E.LaunchLines);
}

static StringRef getWord(ReferenceError::Kind K) {
  switch (K) {
  case ReferenceError::UndefinedBehavior:
    return "undefined";
  case ReferenceError::OutsideBuffers:
    return "outside-buffers";
  case ReferenceError::Nondeterministic:
    return "nondeterministic";
  case ReferenceError::Unsupported:
    return "unsupported";
  case ReferenceError::LimitExceeded:
    return "limit";
  }
  llvm_unreachable("unknown kind of refusal");
}

static void addFinding(json::OStream &J, const Finding &Found) {
  addText(J, "name", Found.F->getName());
  addVerdict(J, Found.V, Found.Done);
  addText(J, "report", Found.V.Cause);
  if (Found.V.isFault())
    J.attributeObject("fault", [&] { addEvidence(J, Found.V.Shown); });
  if (Found.Broken.any())
    J.attributeArray("rules", [&] {
      for (size_t N = 0; N != Found.Broken.size(); ++N)
        if (Found.Broken[N])
          J.value(gcn::getRuleName(gcn::Rule(N)));
    });
  if (Found.Skipped)
    J.attributeObject("skip", [&] {
      addText(J, "kind", getWord(Found.Skipped->K));
      addText(J, "cause", Found.Skipped->Message);
      addSource(J, Found.Skipped->Source);
    });
}

void wavesim::printJSON(raw_ostream &OS, const Verdict &V, const Tally &Total,
                        ArrayRef<Finding> Findings) {
  json::OStream J(OS, /*IndentSize=*/2);
  J.object([&] {
    addVerdict(J, V, Total);
    J.attributeArray("functions", [&] {
      for (const Finding &Found : Findings)
        J.object([&] { addFinding(J, Found); });
    });
  });
  OS << '\n';
}
