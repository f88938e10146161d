//===- Evaluator.h - One run of the reference -------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Converged lanes execute each instruction together, in ascending order. All
/// waves of a work-group run as one, and are told apart only by the operations
/// that look across lanes.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_WAVESIM_REFERENCE_EVALUATOR_H
#define LLVM_TOOLS_LLVM_WAVESIM_REFERENCE_EVALUATOR_H

#include "Reference/Arithmetic.h"
#include "Reference/Memory.h"
#include "Reference/Program.h"
#include "llvm/IR/Instructions.h"
#include <deque>

namespace llvm::wavesim {

class Evaluator {
public:
  Evaluator(Program &Code, const Function &Entry, const Launch &L,
            const ReferenceOptions &Options);

  Expected<Outcome> run();

private:
  /// In ascending order.
  using LaneList = SmallVector<unsigned, 64>;

  /// The scalars of one value in every lane.
  struct Column {
    Scalar *First = nullptr;
    unsigned Size = 0;
    /// Zero for a constant.
    unsigned Stride = 0;

    MutableArrayRef<Scalar> operator[](unsigned Lane) const {
      return {First + Lane * Stride, Size};
    }
  };
  using Columns = SmallVector<Column, 4>;

  struct Frame {
    FunctionPlan &Plan;
    std::vector<Scalar> Storage;
    Column Result;
    /// The lanes that wait at each position.
    std::map<unsigned, LaneList> Waiting;
    SmallVector<uint64_t> Allocations;
    /// Whether lanes have gone different ways in this call.
    bool Diverged = false;
    /// Whether the call was made where convergence is open.
    bool CalledInDoubt = false;
  };

  enum class Life : uint8_t { Off, Live, Helper };
  struct LaneState {
    Life State = Life::Off;
    unsigned Epoch = 0;
  };

  // Reference.cpp: control flow.
  Error start();
  Error call(const Function &F, ArrayRef<Column> Args, Column Result,
             ArrayRef<unsigned> Lanes, bool InDoubt);
  Error bindArgument(const Argument &Arg, Column From,
                     ArrayRef<unsigned> Lanes);
  Error runBlock(const BasicBlock &BB, LaneList Lanes);
  Error runTerminator(const Instruction &I, ArrayRef<unsigned> Lanes);
  Error takeEdge(const BasicBlock *From, const BasicBlock *To,
                 ArrayRef<unsigned> Lanes);
  Error runCall(const CallInst &Call, ArrayRef<unsigned> Lanes);
  Error finishValue(const Instruction &I, ArrayRef<unsigned> Lanes);
  /// Whether the IR leaves open which lanes execute \p I together.
  bool isConvergenceOpen(const Instruction &I) const;

  // Values.cpp: constants, and instructions that only compute.
  Column getSlot(const Value *V);
  Expected<Column> get(const Value *V);
  Error getAll(iterator_range<const Use *> Uses, Columns &Result);
  Error evaluateConstant(const Constant &C, MutableArrayRef<Scalar> Result);
  Expected<uint64_t> getAddress(const GlobalValue &GV);
  Error compute(const Operator &Op, OperandValues In,
                MutableArrayRef<Scalar> Result);
  Error computeElement(const Operator &Op, OperandValues In, unsigned Index,
                       Scalar &Result);
  Scalar computeAddress(const Operator &GEP, OperandValues In, unsigned Index);
  using LaneAction = function_ref<Error(unsigned Lane, OperandValues In,
                                        MutableArrayRef<Scalar> Result)>;
  /// Calls \p Action with each lane's operands of \p I, or arguments if it is a
  /// call.
  Error forEachLane(const Instruction &I, ArrayRef<unsigned> Lanes,
                    LaneAction Action);

  // MemoryAccess.cpp: instructions that use memory.
  Expected<Access> getAccess(unsigned Lane, const Value *Pointer,
                             const Scalar &Address, MaybeAlign Alignment);
  Expected<uint64_t> allocatePrivate(uint64_t Size);
  Error runAlloca(const AllocaInst &I, ArrayRef<unsigned> Lanes);
  Error load(const Access &A, Type *Ty, MutableArrayRef<Scalar> Value);
  Error store(const Access &A, Type *Ty, ArrayRef<Scalar> Value);
  Error accessMemory(const Instruction &I, unsigned Lane, OperandValues In,
                     MutableArrayRef<Scalar> Result);
  Error updateAtomically(const AtomicRMWInst &I, const Access &A,
                         ArrayRef<Scalar> Operand, MutableArrayRef<Scalar> Old);
  Error transferMemory(const CallInst &Call, unsigned Lane, OperandValues In);

  // Intrinsics.cpp: intrinsics with effects, and those that ask about the
  // launch.
  Error runIntrinsic(const CallInst &Call, ArrayRef<unsigned> Lanes);
  std::optional<uint64_t> queryLaunch(Intrinsic::ID ID, unsigned Lane) const;
  Expected<uint64_t> getLaunchData(Intrinsic::ID ID);
  Error runInlineAsm(const CallInst &Call, ArrayRef<unsigned> Lanes);
  Error runKill(const CallInst &Call, ArrayRef<unsigned> Lanes);
  Error runExport(const CallInst &Call, ArrayRef<unsigned> Lanes);

  // CrossLane.cpp: intrinsics that look at other lanes.
  static bool isCrossLane(Intrinsic::ID ID);
  Error runCrossLane(const CallInst &Call, ArrayRef<unsigned> Lanes);

  Program &Code;
  const Function &Entry;
  const Launch &L;
  const ReferenceOptions &Options;
  Memory Mem;
  Outcome Out;
  std::vector<LaneState> States;

  Frame *Top = nullptr;
  unsigned Depth = 0;
  uint64_t StoredScalars = 0;
  /// Grows when a lane stops running, so that lists of lanes get filtered.
  unsigned Deaths = 0;

  DenseMap<const Value *, Column> Constants;
  std::deque<SmallVector<Scalar, 1>> ConstantStorage;
  std::map<uint64_t, const Function *> FunctionAt;
  DenseMap<Intrinsic::ID, uint64_t> LaunchData;

  /// Where the evaluation is, for errors.
  const Instruction *Current = nullptr;
  unsigned CurrentLane = 0;
};

} // namespace llvm::wavesim

#endif // LLVM_TOOLS_LLVM_WAVESIM_REFERENCE_EVALUATOR_H
