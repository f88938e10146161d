//===- Body.h - Random statements over variables ----------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A program's state is a set of variables, which are allocas until the program
/// is complete. Every variable always holds a value: no statement can make
/// poison, and every index is masked to its array.
///
/// A uniform variable is computed from uniform ones only. Control flow may
/// still make it divergent, so nothing here relies on its being uniform.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_WAVESIM_GENERATOR_BODY_H
#define LLVM_TOOLS_LLVM_WAVESIM_GENERATOR_BODY_H

#include "Generator/Generator.h"
#include "Inputs/Random.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/NoFolder.h"

namespace llvm::wavesim {

using Builder = IRBuilder<NoFolder>;

/// What a function's signature gives to its statements.
struct Environment {
  /// Values of type i32.
  SmallVector<Value *, 3> Uniform, PerLane;
  /// Less than 64, and different in each lane. Null if nothing needs it.
  Value *LaneId = nullptr;
  /// Global memory to read and write, and constant memory. May be null.
  Value *Data = nullptr, *Table = nullptr;
  /// Descriptors. May be null.
  Value *Buffer = nullptr, *Image = nullptr, *Sampler = nullptr;
};

class Body {
public:
  /// Defines the variables at the insertion point of \p B, which is in the
  /// entry block. The kind in \p Options is not Any.
  Body(Builder &B, Random &R, const GeneratorOptions &Options,
       const Environment &Env, bool Reducible);
  virtual ~Body() = default;

  /// Adds a block after the current one.
  BasicBlock *addBlock(const Twine &Name);
  /// What follows is in a node of the graph. See Graph::isTrunk.
  virtual void enterNode(bool IsTrunk) {}
  /// Emits some statements. They may start new blocks.
  virtual void emitStatements();
  /// A statement that keeps to its block and has no effect but on variables.
  void emitAssignment();
  /// Kills or demotes the lanes in which \p Keep is false. \p MustStop rules
  /// out their going on as helpers.
  void emitKill(Value *Keep, bool MustStop);

  /// Whether the next branch should be uniform.
  bool drawUniform() { return R.percent(UniformChance); }
  Value *getInteger(bool Uniform);
  Value *getCondition(bool Uniform);
  /// Folds all variables into \p Count values of type i32.
  SmallVector<Value *> getResults(unsigned Count);

  /// A variable that statements leave alone.
  AllocaInst *addVariable(Value *Initial, const Twine &Name);
  Value *load(AllocaInst *Variable);
  /// Turns the variables into SSA values.
  void finish();

protected:
  /// The layout of shared memory: each lane's words, then the counters.
  static constexpr unsigned NumLanes = 64, WordsPerLane = 4;

  /// Appends the state that is kept outside the pools, as values of type i32.
  virtual void addResults(SmallVectorImpl<Value *> &Values) {}

  /// Indexed by whether they are uniform.
  using Pool = std::array<SmallVector<AllocaInst *>, 2>;

  // Body.cpp
  Value *getConstant();
  Value *getVariable(const Pool &P, bool Uniform);
  Value *getOperand(bool Uniform);
  Value *getComparison(bool Uniform);
  Value *computeBoolean(bool Uniform);
  Value *computeInteger(bool Uniform);
  Value *computeBinary(Value *X, Value *Y);
  Value *computeWithIntrinsic(Value *X, Value *Y);
  Value *computeWithFloats(Value *X, Value *Y);
  void assign(const Pool &P, bool Uniform, Value *V);

  // Effects.cpp
  Value *initializeWords(Value *Base);
  void setUpPrivate();
  void setUpMemory();
  void setUpCrossLane();
  Value *getElement(Value *Base, unsigned PerLane, unsigned Count,
                    bool Uniform);
  void emitMemoryStatement();
  void emitCall();
  Value *computeOwnVote();
  void emitCrossLaneStatement();
  void emitWaterfall();

  Builder &B;
  Random &R;
  const GeneratorOptions &Options;
  Environment Env;
  bool Reducible;
  unsigned UniformChance, BooleanChance, KillChance = 0, DemoteChance = 0;

  SmallVector<AllocaInst *> Variables;
  Pool Integers, Booleans;
  AllocaInst *Wide = nullptr;
  /// A hash of the blocks that the lane has been through.
  AllocaInst *Path = nullptr;

  Value *Private = nullptr, *Local = nullptr;
  bool VolatilePrivate = false, WholeQuad = false;
  Function *Callee = nullptr;
};

} // namespace llvm::wavesim

#endif // LLVM_TOOLS_LLVM_WAVESIM_GENERATOR_BODY_H
