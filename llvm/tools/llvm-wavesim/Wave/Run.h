//===- Run.h - What the waves of a launch did -------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A Run records events and judges none of them, except those that break a rule
/// of the hardware. Each value comes with the instruction that last wrote it,
/// which is null if none did.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_WAVESIM_WAVE_RUN_H
#define LLVM_TOOLS_LLVM_WAVESIM_WAVE_RUN_H

#include "Launch.h"
#include "Wave/ExecHistory.h"
#include "Wave/Inst.h"
#include "Wave/Memory.h"
#include "Wave/Rules.h"
#include "llvm/ADT/APInt.h"
#include "llvm/ADT/BitVector.h"
#include "llvm/ADT/SmallVector.h"

namespace llvm::wavesim::gcn {

/// Why a simulation ended early.
struct Stop {
  enum Kind { Hang, BrokenRule, MissingWait, StepLimit, Unsupported };
  Kind K;
  std::string Message;
  Moment At = {};
};

struct TracedValue {
  APInt Bits;
  Moment Writer;
};

struct LaneExport {
  unsigned Target = 0;
  unsigned Channel = 0;
  TracedValue Value;
};

struct LaneRun {
  SmallVector<LaneExport, 0> Exports;
  SmallVector<TracedValue, 0> Returned;
};

/// An instruction that hands lanes on: an export or a return.
struct Handover {
  const Inst *I = nullptr;
  uint64_t Exec = 0;
  /// The instruction that last changed exec.
  const Inst *ExecWriter = nullptr;
  uint64_t Step = 0;
};

struct TracedTexel {
  std::array<uint32_t, 4> Words;
  Moment Writer;
};

struct TracedEvent {
  Event What;
  Moment At;
};

/// A step, with the state of its wave as it begins.
struct LoggedStep {
  Moment At;
  unsigned Wave = 0;
  uint64_t Exec = 0;
  const Inst *ExecWriter = nullptr;
  uint32_t Mode = 0;
};

struct Run {
  std::optional<Stop> Stopped;
  Breaches Broken;
  /// Parallel to Launch::Lanes.
  std::vector<LaneRun> Lanes;
  /// Only shaders export and only they and callable functions return, so these
  /// come from one wave.
  std::vector<Handover> Exports;
  std::optional<Handover> Return;
  /// Starts parallel to Launch::Memory.
  std::vector<Region> Memory;
  /// The texels that were written.
  std::map<TexelKey, TracedTexel> Texels;
  std::vector<TracedEvent> Events;
  /// By Assembly::getIndex, the instructions that ran with a lane in exec.
  BitVector Ran;
  uint64_t Steps = 0, MemorySteps = 0;
  ExecHistory ExecChanges;
  /// The steps that were asked for.
  std::vector<LoggedStep> Log;
};

} // namespace llvm::wavesim::gcn

#endif // LLVM_TOOLS_LLVM_WAVESIM_WAVE_RUN_H
