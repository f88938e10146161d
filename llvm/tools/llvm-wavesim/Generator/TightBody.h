//===- TightBody.h - Statements that depend on exec -------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The statements of a tight function. Three rules keep its result defined,
/// given that lanes are maximally converged:
///
/// - A lane reads its quad only where the whole quad runs, and a wave sends a
///   message or changes its mode only where the whole wave does. Elsewhere the
///   statement takes a form that needs no other lane, or is left out.
/// - A result depends on the set of active lanes only if the plan knows it.
/// - What a helper lane gets from memory or from other lanes is open. So where
///   helpers run, such a value goes only into a hash that no statement reads.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_WAVESIM_GENERATOR_TIGHTBODY_H
#define LLVM_TOOLS_LLVM_WAVESIM_GENERATOR_TIGHTBODY_H

#include "Generator/Body.h"
#include "Generator/TightPlan.h"

namespace llvm::wavesim {

/// A function that statements may call.
struct TightCallee {
  Function *F = nullptr;
  TightPlan Plan;
};

class TightBody final : public Body {
public:
  TightBody(Builder &B, Random &R, const GeneratorOptions &Options,
            const Environment &Env, bool Reducible, const TightPlan &Plan,
            const TightCallee &Called);

  void enterNode(bool IsTrunk) override { InTrunk = IsTrunk; }
  void emitStatements() override;

private:
  // TightBody.cpp
  void addResults(SmallVectorImpl<Value *> &Values) override;
  void emitTopic();
  void emitUnder(Value *Condition, function_ref<void()> Emit);
  void emitManyExits();
  void emitDiscard();
  void emitKillStatement();
  void emitDemote();
  void emitCallStatement();
  void emitWaveEvent(Topic T);
  /// Whether a branch or kill within a statement has to be on uniform values.
  bool keepsQuads() const { return Plan.Branches == Agreement::Quad; }
  bool runsWholeQuads() const;
  bool runsWholeWave() const;
  /// Takes a result of type i1 or i32 that is defined in helper lanes too.
  void define(Value *V);
  /// Takes one that may not be.
  void observe(Value *V);

  // TightLanes.cpp
  Value *readQuad(Value *X, unsigned Pattern);
  Value *getCoordinate();
  Value *computeFromOthers();
  void emitDerivative();
  void emitSample();
  void emitWholeQuad();
  void emitWholeWave();
  void emitBallot();

  // TightData.cpp
  Value *getOwnOffset();
  void emitAccess();
  void emitAtomic();
  void setUpBooleans();
  void emitBooleanVector();
  void emitBooleanRecord();
  Value *packBooleans();

  const TightPlan &Plan;
  const TightCallee &Called;
  /// The node is run once, and by every lane that lives.
  bool InTrunk = false;
  /// How many statements with branches enclose the insertion point.
  unsigned Depth = 0;
  /// A kill has been emitted. None that comes later can precede the trunk here.
  bool HasKilled = false;
  AllocaInst *Observed = nullptr, *Vector = nullptr, *Record = nullptr;
};

} // namespace llvm::wavesim

#endif // LLVM_TOOLS_LLVM_WAVESIM_GENERATOR_TIGHTBODY_H
