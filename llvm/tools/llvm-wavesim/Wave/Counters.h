//===- Counters.h - Operations in flight ------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Memory operations take effect when they are issued, but stay on record here
/// until a wait proves them complete on every machine. An operation is proven
/// complete by a count of zero, or by a count of N when N later operations that
/// cannot overtake it are in the same counter.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_WAVESIM_WAVE_COUNTERS_H
#define LLVM_TOOLS_LLVM_WAVESIM_WAVE_COUNTERS_H

#include "Wave/Chip.h"
#include "Wave/Inst.h"
#include "llvm/ADT/SmallVector.h"

namespace llvm::wavesim::gcn {

/// Operations in the same queue complete in order.
enum class Queue : uint8_t {
  Unordered,
  VectorMemory,
  Sample,
  LDS,
  ColorExport,
  PositionExport,
  ParameterExport,
  PrimitiveExport,
  BlendExport,
  Parameter,
  StoreData
};

struct Transfer {
  const Inst *I = nullptr;
  Queue Q = Queue::Unordered;
  uint64_t Lanes = 0;
  /// It has yet to write I->Dst, or to read I->Src.
  bool Writes = false;
  bool Reads = false;
  /// It is a store that other waves can see.
  bool Publishes = false;
  /// While it is in flight, only a count of zero proves anything.
  bool SpoilsOrder = false;
  /// It keeps the other lanes of I->Dst busy too.
  bool HoldsAllLanes = false;
  /// Tells apart the executions of I. Grows with time.
  uint64_t Step = 0;
};

class Counters {
public:
  explicit Counters(const Chip &C) : Target(C) {}

  Queue getExportQueue(const Inst &I) const;
  void issue(Counter C, const Transfer &T);
  void wait(Counter C, unsigned Limit);

  /// The following return the instruction that is in the way, or null.

  /// A load of \p Lanes of \p Op, unless it is sure to write them ahead of
  /// \p Next, which joins the queue \p Behind.
  const Inst *findWriter(const Operand &Op, uint64_t Lanes,
                         Queue Behind = Queue::Unordered,
                         const Inst *Next = nullptr) const;
  /// An export or store that has yet to read \p Lanes of \p Op.
  const Inst *findReader(const Operand &Op, uint64_t Lanes) const;
  /// An export, which reads exec late too.
  const Inst *findExport() const;
  const Inst *findPublisher(Counter C) const;
  const Inst *findWriteBack() const;

private:
  void retire(Counter C, unsigned Limit);
  bool writeInOrder(const Transfer &First, const Inst &Second) const;

  const Chip &Target;
  std::array<SmallVector<Transfer, 8>, NumCounters> InFlight;
};

} // namespace llvm::wavesim::gcn

#endif // LLVM_TOOLS_LLVM_WAVESIM_WAVE_COUNTERS_H
