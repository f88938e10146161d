//===- Events.h - Compares messages, mode changes and exports ---*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The wave makes the events of the IR and no others, in an order that each
/// lane could have seen. Exports to different targets may pass each other, and
/// a change of the float mode alone may be moved or left out.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_WAVESIM_JUDGE_EVENTS_H
#define LLVM_TOOLS_LLVM_WAVESIM_JUDGE_EVENTS_H

#include "Judge/Verdict.h"
#include "Wave/Run.h"

namespace llvm {
class Function;
} // namespace llvm

namespace llvm::wavesim {

/// \p Generation is 9 for gfx9, and so on.
Verdict checkEvents(const Function &F, unsigned Generation, const Launch &L,
                    const Outcome &Wanted, const gcn::Run &Got);

} // namespace llvm::wavesim

#endif // LLVM_TOOLS_LLVM_WAVESIM_JUDGE_EVENTS_H
