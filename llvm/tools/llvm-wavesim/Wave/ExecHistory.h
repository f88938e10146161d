//===- ExecHistory.h - Who changed exec, and when ---------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The steps of a launch are numbered from 1, through all of its waves. The
/// history is complete up to a limit, and answers nothing about later steps.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_WAVESIM_WAVE_EXECHISTORY_H
#define LLVM_TOOLS_LLVM_WAVESIM_WAVE_EXECHISTORY_H

#include "llvm/ADT/STLExtras.h"
#include <cstdint>
#include <vector>

namespace llvm::wavesim::gcn {

struct Inst;

/// One execution of an instruction, or none.
struct Moment {
  const Inst *I = nullptr;
  uint64_t Step = 0;
};

class ExecHistory {
public:
  /// After \p Step, \p Wave runs with \p Exec, which \p Writer has left.
  void note(uint64_t Step, unsigned Wave, uint64_t Exec, const Inst *Writer) {
    if (Entries.size() != MaxEntries)
      Entries.push_back({Step, Wave, Exec, Writer});
  }

  /// The instruction that last changed exec ahead of \p Step, if any.
  const Inst *findWriter(uint64_t Step) const {
    auto Next =
        partition_point(Entries, [&](auto &E) { return E.Step < Step; });
    if (Next == Entries.begin() || (Next == Entries.end() && isFull()))
      return nullptr;
    return std::prev(Next)->Writer;
  }

  /// The last time that \p Lane of \p Wave was taken out of exec.
  Moment findExit(unsigned Wave, unsigned Lane) const {
    Moment Exit;
    bool WasIn = false;
    for (const Entry &E : Entries)
      if (bool IsIn = E.Exec >> Lane & 1;
          E.Wave == Wave && std::exchange(WasIn, IsIn) && !IsIn)
        Exit = {E.Writer, E.Step};
    return isFull() ? Moment() : Exit;
  }

private:
  static constexpr size_t MaxEntries = 1 << 20;
  struct Entry {
    uint64_t Step;
    unsigned Wave;
    uint64_t Exec;
    const Inst *Writer;
  };

  bool isFull() const { return Entries.size() == MaxEntries; }

  std::vector<Entry> Entries;
};

} // namespace llvm::wavesim::gcn

#endif // LLVM_TOOLS_LLVM_WAVESIM_WAVE_EXECHISTORY_H
