//===- Wave.h - One wave, instruction by instruction ------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A wave changes a lane of a VGPR only as the hardware would, and every access
/// to a register by an instruction is checked against the operations in flight.
/// The first fault is recorded in the Run, and the wave then stops. It goes on
/// after a breach of a Rule.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_WAVESIM_WAVE_WAVE_H
#define LLVM_TOOLS_LLVM_WAVESIM_WAVE_WAVE_H

#include "Wave/Assembly.h"
#include "Wave/Contracts.h"
#include "Wave/Counters.h"
#include "Wave/Hazards.h"
#include "Wave/Operation.h"
#include "Wave/Run.h"
#include <deque>

namespace llvm::wavesim::gcn {

/// What the waves of a launch share.
struct Machine {
  const Assembly &Code;
  const Contracts &Promises;
  const Launch &Inputs;
  uint64_t Seed;
  Memory Mem;
  Run Result = {};
  uint64_t MaxSteps = 0;
  /// Every barrier follows a fence that releases earlier stores.
  bool FencedBarriers = false;
  bool IsPixelShader = false;
  /// Under amdpal, a scalar load from an address with these upper bits reads
  /// the scratch descriptor.
  std::optional<U32> DescriptorTable = std::nullopt;
  raw_ostream *Trace = nullptr;
  const Outcome *Wanted = nullptr;
  uint64_t LogAfter = UINT64_MAX;
};

/// The scratch descriptor for lanes that are \p Interleave to a row.
std::array<U32, 4> getScratchDescriptor(const Chip &C, U64 Base,
                                        unsigned Interleave);

/// Draws \p Mask with lane 0 on the left.
std::string drawLanes(U64 Mask, unsigned WaveSize);

/// Iterates over the set bits of a mask.
class LanesOf {
public:
  explicit LanesOf(U64 Mask) : Mask(Mask) {}
  LanesOf begin() const { return *this; }
  LanesOf end() const { return LanesOf(0); }
  unsigned operator*() const { return countr_zero(Mask); }
  void operator++() { Mask &= Mask - 1; }
  bool operator!=(LanesOf Other) const { return Mask != Other.Mask; }

private:
  U64 Mask;
};

class Wave {
public:
  Wave(Machine &M, unsigned Index, const Inst &Entry);

  /// For setting up the registers.
  void setScalar(unsigned Reg, U64 Value, unsigned Dwords = 1);
  void setVector(unsigned Reg, unsigned Lane, U32 Value);
  void setFloatMode(bool KeepDenormals32, bool KeepOtherDenormals);
  U32 getScratchOffset() const;
  /// Lets the wave run off the end of its function, as a shader returns.
  void allowEpilog() { HasEpilog = true; }

  /// Starts the wave as if a function had just called its code.
  void enterFromCaller();

  /// Runs until the wave ends, waits at a barrier or stops the launch.
  void run();
  bool hasEnded() const { return Ended; }
  /// How many barriers it has signalled, and how many it needs all to have.
  unsigned getBarriersSignalled() const { return BarriersSignalled; }
  unsigned getBarriersAwaited() const { return BarriersAwaited; }
  /// Reads a register of a wave that has returned.
  TracedValue getResult(const Operand &Op, unsigned Lane);

private:
  using LaneValues = std::array<U64, 64>;

  struct VectorRegister {
    std::array<U32, 64> Values;
    std::array<const Inst *, 64> Writers;
    std::array<uint32_t, 64> Steps;
    unsigned Number;
  };

  /// All that decides the wave's future, if memory does not change.
  struct State {
    const Inst *PC = nullptr;
    std::array<U32, NumScalarRegisters> Scalars;
    bool SCC = false;
    U32 Mode = 0;
    unsigned IndexMode = 0;
    /// The registers that have been touched; see Slots.
    std::deque<VectorRegister> Vectors;
  };

  /// The result of a vector operation that has not been written yet.
  struct VectorResult {
    U64 Lanes = 0;
    U64 Flags = 0;
    LaneValues Values;
  };

  /// What a call has to find again on its return.
  struct Frame {
    /// Null for a function that is not in the IR, such as a clone.
    const FunctionContract *Contract;
    const Inst *Entry;
    U64 ReturnAddress, Exec;
    U32 Mode;
    std::array<U32, NumScalarRegisters> Scalars;
    /// Parallel to the start of State::Vectors, if the callee saves registers.
    std::vector<std::array<U32, 64>> Vectors;
  };

  // Wave.cpp
  void stop(Stop::Kind K, const Twine &Message);
  void execute(const Inst &I);
  void jump(U64 Address);
  void checkProgress();
  void signalBarrier();
  void accessHardwareRegister(const Inst &I);
  void exportLanes(const Inst &I);
  void record(Event::Kind K, unsigned Id, U32 Value);
  Handover handOver() const;
  Moment now() const { return {Current, M.Result.Steps}; }
  void noteExec();

  // ContractChecks.cpp
  void enterFunction(U64 ReturnAddress);
  void leaveFunction();
  void requireDeclared(U64 Needed, U64 Declared, StringRef What);
  void checkDeclaredRegisters(const Footprint &F);
  void checkDeclaredMemory(U64 Address, unsigned Size);

  // Graphics.cpp
  SmallVector<Operand, 4> getImageAddress(const ImageAccess &A, U64 Resource);
  void accessImage(const Inst &I);
  void loadParameter(const Inst &I);
  void interpolate(const Inst &I);

  // Registers.cpp
  U64 exec() const;
  U32 getUnwritten(unsigned Reg, unsigned Lane) const;
  VectorRegister &vector(unsigned Reg);
  void checkRead(const Operand &Op, U64 Lanes);
  void checkWrite(const Operand &Op, U64 Lanes, Queue Q = Queue::Unordered);
  U64 readScalar(const Operand &Op);
  void writeScalar(const Operand &Op, U64 Value);
  /// Reads up to two registers of each of \p Lanes, without modifiers.
  void readLanes(const Operand &Op, U64 Lanes, LaneValues &Values);
  void writeLanes(const Operand &Op, U64 Lanes, const LaneValues &Values,
                  Queue Q = Queue::Unordered);

  // Arithmetic.cpp
  bool flushes(NumberType Type) const;
  void checkRounding(const Operation &Op);
  U64 prepareSource(U64 Bits, const Operand &Op, NumberType Type) const;
  U64 finishResult(U64 Bits, const Inst &I) const;
  Operand index(const Inst &I, Operand Op, unsigned Bit);
  void executeScalar(const Inst &I);
  void compute(const Inst &I, VectorResult &R);
  void commit(const Inst &I, const VectorResult &R);
  void executeVector(const Inst &I);

  // CrossLane.cpp
  U64 readShuffled(const Operand &Op, const LaneShuffle &S, LaneValues &Values);
  void accessLane(const Inst &I);
  void permute(const Inst &I);
  void multiplyMatrices(const Inst &I);

  // MemoryAccess.cpp
  class Addressing;
  void loadScalar(const Inst &I);
  void accessMemory(const Inst &I);
  void countAccess(const Inst &I, U64 LDSLanes, U64 PrivateLanes);
  U32 load(std::optional<U64> Address, unsigned Size, unsigned Lane);
  void store(std::optional<U64> Address, unsigned Size, U32 Value,
             unsigned Lane);

  Machine &M;
  const Chip &C;
  const unsigned Index;
  State S;
  /// For each vector register, its entry in S.Vectors, or null.
  std::array<VectorRegister *, NumVectorRegisters> Slots = {};
  std::array<const Inst *, NumScalarRegisters> ScalarWriters = {};
  std::array<uint32_t, NumScalarRegisters> ScalarSteps = {};
  /// For an SGPR that a scalar load has written, a store that it may have
  /// missed.
  std::array<const Inst *, NumScalarRegisters> UnseenStores = {};
  Counters Pending;
  HazardCheckers Hazards;
  /// The instruction that is executing.
  const Inst *Current;
  bool HasEpilog = false;
  bool Ended = false;
  /// The message that gave the VGPRs back.
  const Inst *Release = nullptr;
  unsigned BarriersSignalled = 0;
  unsigned BarriersAwaited = 0;

  SmallVector<Frame, 0> Frames;
  bool HasRecursed = false;
  const Inst *ModeWriter = nullptr;
  unsigned UsedSGPRs = 0;
  bool UsedVCC = false;

  /// A past state, with which to recognize an endless loop.
  State Past;
  U64 PastChanges = 0;
  U64 BackwardJumps = 0;
};

} // namespace llvm::wavesim::gcn

#endif // LLVM_TOOLS_LLVM_WAVESIM_WAVE_WAVE_H
