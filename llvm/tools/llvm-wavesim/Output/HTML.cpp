//===- HTML.cpp - Launches as a page --------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A row shows exec as its instruction begins. The hardware has no bit for
/// whole-quad or whole-wave mode, so a row is in one only where exec shows it.
///
//===----------------------------------------------------------------------===//

#include "Output/HTML.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/Function.h"
#include "llvm/Support/Format.h"

using namespace llvm;
using namespace llvm::wavesim;
using namespace llvm::wavesim::gcn;

static constexpr char Head[] = R"(<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy"
      content="default-src 'none'; style-src 'unsafe-inline'">
<style>
body { font: 14px/1.4 system-ui, sans-serif; margin: 16px; color: #1b1f24;
       background: #fff; }
h1 { font-size: 18px; } h2 { font-size: 16px; margin: 20px 0 6px; }
h1, h2, li { overflow-wrap: anywhere; }
p { margin: 6px 0; }
pre, table { font: 12px/16px ui-monospace, monospace; }
pre { background: #f3f4f6; padding: 8px; margin: 6px 0; overflow-x: auto; }
table { border-collapse: collapse; white-space: nowrap; }
td, th { padding: 0 6px; text-align: left; }
thead th { position: sticky; top: 0; background: #fff; }
tbody th { padding-top: 6px; }
tr { scroll-margin-top: 50vh; }
tbody tr:hover { outline: 1px solid #9aa4b2; }
td:first-child, td:last-child { color: #57606a; }
i, b { display: inline-block; vertical-align: middle; font-style: normal;
       width: calc(var(--n, 1) * 9px); }
i { height: 14px; background: linear-gradient(90deg, #0000 8px, #fff 0)
    0 0 / 9px, var(--c); }
.on { --c: #2f6fb5; } .extra { --c: #e3a21a; } .off { --c: #dde1e6; }
.bad { --c: #d1121f; outline: 2px solid #000; position: relative; }
.quad { background: #fdf3d8; } .wave { background: #ebe0fa; }
.branch { background: #dcebfb; } .mark { background: #ffd9dc; }
.mark, .branch { font-weight: bold; }
p span { padding: 0 4px; }
.fault { color: #b3101b; }
</style>
)";

static constexpr char Legend[] = R"(<p><i class="on"></i> in exec &nbsp;
<i class="extra"></i> in exec, but not launched &nbsp;
<i class="off"></i> not in exec &nbsp;
<i class="bad"></i> the wrong lane &nbsp;
<span class="mark">the fault</span>
<span class="branch">the last change of exec before it</span></p>
)";

static std::string escape(StringRef Text) {
  std::string Escaped;
  raw_string_ostream OS(Escaped);
  printHTMLEscaped(Text, OS);
  return Escaped;
}

namespace {

enum class LaneMode { Exact, WholeQuad, WholeWave };

class Table {
public:
  Table(raw_ostream &OS, const Finding &Found, unsigned Number)
      : OS(OS), D(*Found.Drawn), Shown(Found.V.Shown), Number(Number),
        IsPixelShader(Found.F->getCallingConv() == CallingConv::AMDGPU_PS) {}

  void print();

private:
  LaneMode getMode(const LoggedStep &S) const;
  void printLanes(const LoggedStep &S, bool IsMarked);
  void printRow(const LoggedStep &S, const LoggedStep *Last);

  raw_ostream &OS;
  const Drawing &D;
  const Evidence &Shown;
  unsigned Number;
  bool IsPixelShader;
  /// The steps of the fault and of the change of exec ahead of it, or null.
  const LoggedStep *Mark = nullptr, *Branch = nullptr;
};

} // namespace

LaneMode Table::getMode(const LoggedStep &S) const {
  uint64_t AllLanes = maskTrailingOnes<uint64_t>(D.WaveSize);
  if (const Inst *Writer = S.ExecWriter) {
    if (Writer->Uses.Name.starts_with("S_WQM_"))
      return LaneMode::WholeQuad;
    if (Writer->Uses.is(Unit::ScalarALU) &&
        Writer->Src[0].K == Operand::Constant &&
        (Writer->Src[0].Value & AllLanes) == AllLanes)
      return LaneMode::WholeWave;
  }
  if (!(S.Exec & ~D.Launched[S.Wave]))
    return LaneMode::Exact;
  return IsPixelShader ? LaneMode::WholeQuad : LaneMode::WholeWave;
}

/// Neighbors that look the same share an element.
void Table::printLanes(const LoggedStep &S, bool IsMarked) {
  auto GetClass = [&](unsigned Lane) -> StringRef {
    if (IsMarked && Shown.Lane == S.Wave * D.WaveSize + Lane)
      return "bad";
    if (!(S.Exec >> Lane & 1))
      return "off";
    return D.Launched[S.Wave] >> Lane & 1 ? "on" : "extra";
  };
  for (unsigned First = 0, End = 0; First != D.WaveSize; First = End) {
    while (End != D.WaveSize && GetClass(End) == GetClass(First))
      ++End;
    OS << "<i class=\"" << GetClass(First) << "\" style=\"--n:" << End - First
       << "\"></i>";
  }
}

void Table::printRow(const LoggedStep &S, const LoggedStep *Last) {
  static constexpr const char *ModeCells[] = {"<td>exact",
                                              "<td class=\"quad\">whole quad",
                                              "<td class=\"wave\">whole wave"};
  bool IsSameWave = Last && Last->Wave == S.Wave;
  if (!IsSameWave && D.Launched.size() > 1)
    OS << "<tr><th colspan=\"5\">wave " << S.Wave << ", from lane "
       << S.Wave * D.WaveSize << '\n';
  if (&S == Mark)
    OS << "<tr class=\"mark\" id=\"mark" << Number << "\">";
  else
    OS << (&S == Branch ? "<tr class=\"branch\">" : "<tr>");
  const Inst &I = *S.At.I;
  OS << "<td>" << I.getPlace() << "<td>";
  printLanes(S, &S == Mark);
  OS << ModeCells[size_t(getMode(S))];
  if (IsSameWave && Last->Mode != S.Mode)
    OS << ", MODE " << format_hex(S.Mode, 4);
  OS << "<td>" << escape(I.Text) << "<td>"
     << (I.Source ? escape(I.Source.str()) : "") << '\n';
}

void Table::print() {
  if (D.Steps.empty())
    return;
  for (const LoggedStep &S : D.Steps)
    if (S.At.Step == Shown.At.Step)
      Mark = &S;
  // The writer may have run again since, and left exec as it was.
  const LoggedStep *Later = Mark;
  for (const LoggedStep &S : reverse(D.Steps))
    if (Mark && !Branch && &S < Mark && S.Wave == Mark->Wave &&
        std::exchange(Later, &S)->Exec != S.Exec)
      Branch = &S;

  OS << "<p>Steps " << D.Steps.front().At.Step << " to "
     << D.Steps.back().At.Step << " of " << D.NumSteps << " in "
     << escape(D.Title) << '.';
  if (Mark)
    OS << " <a href=\"#mark" << Number << "\">Go to the fault</a>";
  OS << "</p>\n" << Legend << "<table>\n<thead><tr><th>at<th>";
  for (unsigned Lane = 0; Lane != D.WaveSize; Lane += 8)
    OS << "<b style=\"--n:8\">" << (Lane ? "" : "lane ") << Lane << "</b>";
  OS << "<th>mode<th>instruction<th>source\n<tbody>\n";
  const LoggedStep *Last = nullptr;
  for (const LoggedStep &S : D.Steps)
    printRow(S, std::exchange(Last, &S));
  OS << "</table>\n";
}

static std::string drawVerdict(const Verdict &V) {
  return ((V.isFault() ? "<span class=\"fault\">" : "<span>") + V.getWord() +
          "</span>")
      .str();
}

void wavesim::printHTML(raw_ostream &OS, StringRef Name, const Verdict &V,
                        ArrayRef<Finding> Findings) {
  OS << Head << "<title>" << escape(Name) << ": " << V.getWord()
     << "</title>\n<h1>" << escape(Name) << ", simulated: " << drawVerdict(V)
     << "</h1>\n";
  if (Findings.empty())
    OS << "<pre>" << escape(V.Cause) << "</pre>\n";
  if (Findings.size() > 1) {
    OS << "<ul>\n";
    for (auto [Number, Found] : enumerate(Findings))
      OS << "<li><a href=\"#function" << Number << "\">@"
         << escape(Found.F->getName()) << "</a>: " << drawVerdict(Found.V)
         << '\n';
    OS << "</ul>\n";
  }

  for (auto [Number, Found] : enumerate(Findings)) {
    StringRef Report = Found.V.Cause;
    StringRef Lines = StringRef(Found.V.Shown.LaunchLines).rtrim();
    Report.consume_back(Lines);
    OS << "<h2 id=\"function" << Number << "\">@" << escape(Found.F->getName())
       << ": " << drawVerdict(Found.V) << "</h2>\n<pre>"
       << escape(Report.rtrim()) << "</pre>\n";
    if (!Lines.empty())
      OS << "<details><summary>The lines that state this launch</summary><pre>"
         << escape(Lines) << "</pre></details>\n";
    if (Found.Drawn)
      Table(OS, Found, Number).print();
  }
  OS << "</html>\n";
}
