//===- GenericUniformityReport.h --------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Says why values are divergent, in words or as a Graphviz graph.
///
/// Invariant: a report has no rules of its own. It runs the analysis again with
/// the recording of causes turned on, and shows what that recorded.
///
/// Like GenericUniformityImpl.h, this file is only for the files that
/// specialize the analysis.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_ADT_GENERICUNIFORMITYREPORT_H
#define LLVM_ADT_GENERICUNIFORMITYREPORT_H

#include "llvm/ADT/GenericUniformityImpl.h"
#include "llvm/Support/GraphWriter.h"
#include <string>

namespace llvm {

template <typename ContextT> class GenericUniformityReport {
public:
  using ImplT = GenericUniformityAnalysisImpl<ContextT>;
  using BlockT = typename ImplT::BlockT;
  using ConstValueRefT = typename ImplT::ConstValueRefT;
  using CycleInfoT = typename ImplT::CycleInfoT;
  using CycleT = typename ImplT::CycleT;
  using DominatorTreeT = typename ImplT::DominatorTreeT;
  using FunctionT = typename ImplT::FunctionT;
  using InstructionT = typename ImplT::InstructionT;

  GenericUniformityReport(const DominatorTreeT &DT, const CycleInfoT &CI,
                          const TargetTransformInfo *TTI,
                          bool HasBranchDivergence)
      : Impl(DT, CI, TTI) {
    Impl.Causes = &Causes;
    if (HasBranchDivergence) {
      Impl.initialize();
      Impl.compute();
    }
  }
  virtual ~GenericUniformityReport() = default;

  /// Prints each divergent value and branch with a shortest chain of causes.
  void printExplanations(raw_ostream &OS);

  /// Prints the CFG with its cycles, divergent branches, joins and exits.
  void printGraph(raw_ostream &OS);

protected:
  const FunctionT &getFunction() const { return Impl.getFunction(); }
  bool isDivergent(ConstValueRefT V) const { return Impl.isDivergent(V); }

  virtual void printValue(raw_ostream &OS, ConstValueRefT V) = 0;
  virtual void printBlock(raw_ostream &OS, const BlockT &B) = 0;
  virtual void printInstruction(raw_ostream &OS, const InstructionT &I) = 0;
  /// A value by which to name the divergent \p I, or null.
  virtual ConstValueRefT getOutput(const InstructionT &I) const = 0;
  /// The values that no instruction defines.
  virtual SmallVector<ConstValueRefT> getArguments() const = 0;

private:
  using Cause = typename ImplT::Cause;

  /// A longer chain is cut short, lest the output grow quadratically. The rest
  /// is the chain of the instruction at which it is cut.
  static constexpr unsigned MaxSteps = 32;

  typename ImplT::CauseMap Causes;
  ImplT Impl;
  DenseMap<const BlockT *, unsigned> BlockNumbers;

  Printable name(ConstValueRefT V) {
    return Printable([this, V](raw_ostream &OS) { printValue(OS, V); });
  }
  Printable name(const BlockT &B) {
    return Printable([this, &B](raw_ostream &OS) { printBlock(OS, B); });
  }
  Printable name(const InstructionT &I);
  Printable name(const CycleT &C);
  void printStep(raw_ostream &OS, const InstructionT &I, const Cause &Why);
  void printChain(raw_ostream &OS, const InstructionT &I);

  static std::string escape(const Printable &Text) {
    std::string Buffer;
    raw_string_ostream(Buffer) << Text;
    return DOT::EscapeString(Buffer);
  }
  void printCluster(raw_ostream &OS, const CycleT &C);
  void printNode(raw_ostream &OS, const BlockT &B, bool IsExit);
};

template <typename ContextT>
Printable GenericUniformityReport<ContextT>::name(const InstructionT &I) {
  return Printable([this, &I](raw_ostream &OS) {
    if (ConstValueRefT V = getOutput(I))
      OS << name(V);
    else if (I.isTerminator())
      OS << "the terminator of " << name(*I.getParent());
    else
      OS << "it";
  });
}

template <typename ContextT>
Printable GenericUniformityReport<ContextT>::name(const CycleT &C) {
  return Printable([this, &C](raw_ostream &OS) {
    OS << "the cycle at " << name(*C.getHeader());
  });
}

template <typename ContextT>
void GenericUniformityReport<ContextT>::printStep(raw_ostream &OS,
                                                  const InstructionT &I,
                                                  const Cause &Why) {
  switch (Why.Rule) {
  case Cause::Source:
    OS << "source: " << name(I) << " is divergent on this target";
    return;
  case Cause::UsesOperand:
    OS << "operand: " << name(I) << " uses " << name(Why.Operand);
    return;
  case Cause::AtJoin:
    OS << "join: " << name(I) << " merges the paths from";
    break;
  case Cause::AtExit:
    OS << "exit: " << name(I) << " merges the exits of " << name(*Why.Cycle)
       << ", which threads leave apart after";
    break;
  case Cause::AfterExit:
    OS << "exit: " << name(I) << " uses a value from " << name(*Why.Cycle)
       << ", which threads leave apart after";
    break;
  case Cause::InCycle:
    OS << "cycle: " << name(I) << " varies in " << name(*Why.Cycle)
       << ", which is assumed divergent because of";
    break;
  case Cause::UsesCycle:
    OS << "cycle: " << name(I) << " uses a value that varies in "
       << name(*Why.Cycle) << ", which is assumed divergent because of";
    break;
  }
  OS << " the terminator of " << name(*Why.Premise->getParent());
}

template <typename ContextT>
void GenericUniformityReport<ContextT>::printChain(raw_ostream &OS,
                                                   const InstructionT &I) {
  const InstructionT *Current = &I;
  for (unsigned Step = 0; Current; ++Step) {
    if (Step == MaxSteps) {
      OS << "    continued at " << name(*Current) << '\n';
      return;
    }
    const Cause &Why = Causes.at(Current);
    printStep(OS << "    ", *Current, Why);
    OS << '\n';
    if (Why.Rule == Cause::UsesOperand && !Why.Premise)
      OS << "    source: " << name(Why.Operand) << " is a divergent argument\n";
    Current = Why.Premise;
  }
}

template <typename ContextT>
void GenericUniformityReport<ContextT>::printExplanations(raw_ostream &OS) {
  if (Causes.empty() && !Impl.hasDivergence()) {
    OS << "ALL VALUES UNIFORM\n";
    return;
  }

  for (ConstValueRefT Arg : getArguments())
    if (isDivergent(Arg))
      OS << "  DIVERGENT: " << name(Arg) << "\n    source: " << name(Arg)
         << " is a divergent argument\n";

  for (const BlockT &B : getFunction()) {
    bool HasHeading = false;
    for (const InstructionT &I : instrs(B)) {
      if (!Causes.contains(&I))
        continue;
      if (!std::exchange(HasHeading, true))
        OS << "BLOCK " << name(B) << '\n';
      std::string Text;
      raw_string_ostream TextOS(Text);
      printInstruction(TextOS, I);
      OS << "  DIVERGENT: " << StringRef(Text).ltrim() << '\n';
      printChain(OS, I);
    }
  }
}

template <typename ContextT>
void GenericUniformityReport<ContextT>::printCluster(raw_ostream &OS,
                                                     const CycleT &C) {
  bool IsAssumed = Impl.AssumedDivergentBlocks.contains(C.getHeader());
  bool HasDivergentExit = Impl.DivergentExitCycles.contains(&C);
  OS << "  subgraph cluster_" << BlockNumbers.at(C.getHeader()) << " {\n"
     << "  label=\"" << (C.isReducible() ? "" : "irreducible ") << "cycle at "
     << escape(name(*C.getHeader()))
     << (IsAssumed ? "\\nassumed divergent" : "")
     << (HasDivergentExit ? "\\ndivergent exit" : "") << "\";\n"
     << "  color=" << (HasDivergentExit ? "red" : "gray")
     << "; bgcolor=" << (IsAssumed ? "mistyrose" : "white") << ";\n";
  for (const BlockT *B : C.blocks())
    if (Impl.CI.getCycle(B) == &C)
      OS << "  b" << BlockNumbers.at(B) << ";\n";
  for (const CycleT *Child : C.children())
    printCluster(OS, *Child);
  OS << "  }\n";
}

template <typename ContextT>
void GenericUniformityReport<ContextT>::printNode(raw_ostream &OS,
                                                  const BlockT &B,
                                                  bool IsExit) {
  bool IsJoin = Impl.JoinBlocks.contains(&B);
  bool IsBranch = Impl.hasDivergentTerminator(B) && succ_size(&B) > 1;
  unsigned Number = BlockNumbers.at(&B);
  OS << "  b" << Number << " [label=\"" << escape(name(B))
     << (IsJoin ? "\\njoin" : "") << (IsExit ? "\\ndivergent exit" : "")
     << (IsBranch ? "\\ndivergent branch" : "") << '"'
     << (IsJoin || IsExit ? ", peripheries=2" : "")
     << (IsBranch ? ", color=red" : "") << "];\n";
  for (const BlockT *Succ : successors(&B))
    OS << "  b" << Number << " -> b" << BlockNumbers.at(Succ)
       << (IsBranch ? " [color=red]" : "") << ";\n";
}

template <typename ContextT>
void GenericUniformityReport<ContextT>::printGraph(raw_ostream &OS) {
  for (const BlockT &B : getFunction())
    BlockNumbers.try_emplace(&B, BlockNumbers.size());
  DenseSet<const BlockT *> Exits;
  for (auto [Cycle, Exit] : Impl.DivergentExits)
    Exits.insert(Exit);

  std::string Title = DOT::EscapeString(getFunction().getName().str());
  OS << "digraph \"" << Title << "\" {\n"
     << "  label=\"Uniformity of '" << Title << "'\";\n"
     << "  node [shape=box];\n";
  for (const CycleT *C : Impl.CI.toplevel_cycles())
    printCluster(OS, *C);
  for (const BlockT &B : getFunction())
    printNode(OS, B, Exits.contains(&B));
  OS << "}\n";
}

} // namespace llvm

#endif // LLVM_ADT_GENERICUNIFORMITYREPORT_H
