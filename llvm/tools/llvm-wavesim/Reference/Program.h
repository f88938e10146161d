//===- Program.h - What is known ahead of any launch ------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The order in which blocks run, and where values are kept.
///
/// Each block has a position, and each cycle has one more after its blocks,
/// where lanes wait to go round again. Every edge leads to a higher position.
/// So if the lanes at the lowest position always run first, lanes meet wherever
/// maximal convergence says that they do.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_WAVESIM_REFERENCE_PROGRAM_H
#define LLVM_TOOLS_LLVM_WAVESIM_REFERENCE_PROGRAM_H

#include "Models/Scene.h"
#include "Reference/FloatOperation.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/IR/CycleInfo.h"

namespace llvm::wavesim {

/// The form of \p I, if it is an image intrinsic that has a model.
std::optional<ImageForm> getImageForm(const Instruction &I);

class FunctionPlan {
public:
  /// A value's scalars are numbers First to First + Size - 1 of its function's.
  struct Slot {
    unsigned First = 0;
    unsigned Size = 0;
  };

  static Expected<std::unique_ptr<FunctionPlan>> create(const Function &F,
                                                        Program &P);

  /// Where lanes wait after taking the edge from \p From to \p To.
  unsigned getPosition(const BasicBlock *From, const BasicBlock *To) const;
  /// The block that lanes at \p Position run. The entry block is at zero.
  const BasicBlock *getBlock(unsigned Position) const {
    return Blocks[Position];
  }
  /// Whether a compiler may see other cycles around \p BB: one is irreducible,
  /// or leads back from \p BB only over a branch that can be folded away.
  bool hasUncertainCycles(const BasicBlock *BB) const;
  /// Whether some paths from \p BB, but not all, lead to a message or a change
  /// of mode.
  bool mayBranchToScalarEffect(const BasicBlock *BB) const;

  Slot getSlot(const Value *V) const { return Slots.lookup(V); }
  unsigned getNumScalars() const { return NumScalars; }

  /// Whether helper lanes must compute \p I, as whole-quad mode is asked for.
  bool needsHelpers(const Instruction *I) const {
    return WholeQuad.contains(I);
  }
  bool usesWholeQuadMode() const { return !WholeQuad.empty(); }
  /// Whether strict.wwm or strict.wqm may switch on more lanes for \p I.
  bool mayRunInStrictMode(const Instruction *I) const {
    return InStrictMode.contains(I);
  }
  /// Whether inactive lanes compute \p I, and it is known what they get.
  bool runsInWholeWave(const Instruction *I) const {
    return InWholeWave.contains(I);
  }
  bool hasKills() const { return Kills; }
  const FloatEnvironment &getFloatEnvironment() const { return Floats; }

  /// Storage of earlier calls, which saves constructing it again.
  std::vector<std::vector<Scalar>> SpareStorage;

private:
  void placeBlocks(const Cycle *Region, const BasicBlock *Start);
  void findLaneModes(const Function &F);

  CycleInfo Cycles;
  mutable DenseMap<const BasicBlock *, bool> UncertainCycles;
  mutable DenseMap<const BasicBlock *, bool> BranchesToScalarEffect;
  std::vector<const BasicBlock *> Blocks;
  DenseMap<const BasicBlock *, unsigned> Positions;
  DenseMap<const Cycle *, unsigned> RepeatPositions;
  DenseMap<const Value *, Slot> Slots;
  unsigned NumScalars = 0;
  DenseSet<const Instruction *> WholeQuad;
  DenseSet<const Instruction *> InStrictMode, InWholeWave;
  bool Kills = false;
  FloatEnvironment Floats;
};

/// Makes plans and layouts on first use, and keeps them.
class Program {
public:
  explicit Program(const DataLayout &DL) : DL(DL) {}

  Expected<FunctionPlan &> getPlan(const Function &F);
  Expected<const Layout &> getLayout(Type *Ty);
  /// For the type of a value that has a slot or has been evaluated.
  const Layout &getCheckedLayout(Type *Ty) const { return *Layouts.at(Ty); }

  const DataLayout &DL;

private:
  DenseMap<const Function *, std::unique_ptr<FunctionPlan>> Plans;
  DenseMap<Type *, std::unique_ptr<Layout>> Layouts;
};

} // namespace llvm::wavesim

#endif // LLVM_TOOLS_LLVM_WAVESIM_REFERENCE_PROGRAM_H
