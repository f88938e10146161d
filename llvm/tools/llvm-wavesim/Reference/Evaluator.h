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

#include "Models/Scene.h"
#include "Reference/Arithmetic.h"
#include "Reference/Memory.h"
#include "Reference/Program.h"
#include "llvm/ADT/SmallPtrSet.h"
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
    /// For a token and a lane, the execution that last defined it.
    std::map<std::pair<const Value *, unsigned>, uint64_t> Tokens = {};
    /// Laid out like Storage, but with values for inactive lanes. Those of the
    /// instructions in InWholeWave were computed under the present exec.
    std::vector<Scalar> WholeWaveStorage = {};
    SmallPtrSet<const Value *, 4> InWholeWave = {};
  };

  enum class Life : uint8_t { Off, Live, Helper };
  struct LaneState {
    Life State = Life::Off;
    unsigned Epoch = 0;
    /// A helper whose quad has died. The code may keep it running.
    bool Lingers = false;
    /// It has taken part in a done export, which no later kill takes back.
    bool HandedOver = false;
  };

  // Reference.cpp: control flow.
  Error start();
  Error call(const Function &F, ArrayRef<Column> Args, Column Result,
             ArrayRef<unsigned> Lanes, bool InDoubt);
  Error bindArgument(const Argument &Arg, Column From,
                     ArrayRef<unsigned> Lanes);
  Error runBlock(const BasicBlock &BB, LaneList Lanes);
  Error runInstruction(const Instruction &I, ArrayRef<unsigned> Lanes);
  Error runTerminator(const Instruction &I, ArrayRef<unsigned> Lanes);
  Error takeEdge(const BasicBlock *From, const BasicBlock *To,
                 ArrayRef<unsigned> Lanes);
  Error runControlledCall(const CallInst &Call, ArrayRef<unsigned> Lanes);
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
  Error linkFunctions();
  const FloatRules &getRules(const Value &V);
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
  Access makeAccess(uint64_t Address, unsigned Lane, bool IsAtomic = false);
  Error updateAtomically(AtomicRMWInst::BinOp Op, const Access &A, Type *Ty,
                         ArrayRef<Scalar> Operand, MutableArrayRef<Scalar> Old);
  Error exchangeIfEqual(const Access &A, Type *Ty, const Scalar &Wanted,
                        const Scalar &New, Scalar &Old);
  /// An atomic of a buffer or an image, whose operands start with its data.
  Error updateByName(StringRef Operation, const Access &A, OperandValues In,
                     MutableArrayRef<Scalar> Old);
  Error transferMemory(const CallInst &Call, unsigned Lane, OperandValues In);

  // Intrinsics.cpp: intrinsics with effects, and those that ask about the
  // launch.
  Error runIntrinsic(const CallInst &Call, ArrayRef<unsigned> Lanes);
  std::optional<uint64_t> queryLaunch(Intrinsic::ID ID, unsigned Lane) const;
  Expected<uint64_t> getLaunchData(Intrinsic::ID ID);
  Error runInlineAsm(const CallInst &Call, ArrayRef<unsigned> Lanes);
  Error runKill(const CallInst &Call, ArrayRef<unsigned> Lanes);

  // Events.cpp: what a wave does once for all of its lanes.
  void recordEvent(Event::Kind K, unsigned Id, ArrayRef<unsigned> Lanes,
                   function_ref<Scalar(unsigned Lane)> GetValue);
  Error runExport(const CallInst &Call, ArrayRef<unsigned> Lanes);
  Error runScalarEffect(const CallInst &Call, ArrayRef<unsigned> Lanes);

  // Buffers.cpp: accesses through descriptors. \p Name follows "llvm.amdgcn.".
  Error runBufferAccess(const CallInst &Call, StringRef Name,
                        ArrayRef<unsigned> Lanes);

  // Graphics.cpp: images and interpolation.
  Error runImage(const CallInst &Call, const ImageForm &Form,
                 ArrayRef<unsigned> Lanes);
  Error accessTexel(const CallInst &Call, const ImageForm &Form,
                    const TexelKey &Key, unsigned DMask, unsigned Lane,
                    OperandValues In, MutableArrayRef<Scalar> Result);
  Error runInterpolation(const CallInst &Call, ArrayRef<unsigned> Lanes);

  // WholeWave.cpp: instructions that inactive lanes run too.
  Error runInWholeWave(const Instruction &I, ArrayRef<unsigned> Lanes);

  // CrossLane.cpp: intrinsics that look at other lanes.
  static bool isCrossLane(Intrinsic::ID ID);
  bool isCertainToRun(const Instruction &I, unsigned Lane,
                      ArrayRef<unsigned> Lanes) const;
  Error runMatrixProduct(const CallInst &Call, ArrayRef<unsigned> Lanes);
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
  uint64_t NumTokens = 0;

  DenseMap<const Value *, Column> Constants;
  std::deque<SmallVector<Scalar, 1>> ConstantStorage;
  std::map<uint64_t, const Function *> FunctionAt;
  DenseMap<Intrinsic::ID, uint64_t> LaunchData;
  uint64_t DynamicLDS = 0;

  /// The address of each texel that has been accessed.
  std::map<TexelKey, uint64_t> Texels;
  /// Those of the latest instruction that asked.
  std::optional<FloatRules> Rules;
  /// Every lane takes part in the present instruction.
  bool AllLanesRun = false;

  /// Where the evaluation is, for errors.
  const Instruction *Current = nullptr;
  unsigned CurrentLane = 0;
};

} // namespace llvm::wavesim

#endif // LLVM_TOOLS_LLVM_WAVESIM_REFERENCE_EVALUATOR_H
