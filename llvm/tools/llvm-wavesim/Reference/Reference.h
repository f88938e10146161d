//===- Reference.h - The meaning of the IR, lane by lane --------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The reference says what a launch must produce. A bit that the IR leaves open
/// is marked as such, and a launch whose course depends on one, or that has
/// undefined behavior, is refused with the cause. It guesses only if a Latitude
/// asks it to, and then the outcome says so.
///
/// Lanes are maximally converged, in the sense of ConvergenceAnalysis.rst: they
/// execute a block together if they are in the same iteration of every cycle
/// around it and came through the same calls together. Convergence tokens part
/// them further.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_WAVESIM_REFERENCE_REFERENCE_H
#define LLVM_TOOLS_LLVM_WAVESIM_REFERENCE_REFERENCE_H

#include "Launch.h"
#include "SourceLocation.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/Support/Error.h"
#include <memory>

namespace llvm {
class BasicBlock;
class Function;
class Instruction;
class Value;
} // namespace llvm

namespace llvm::wavesim {

/// Why the reference has no outcome for a launch.
class ReferenceError : public ErrorInfo<ReferenceError> {
public:
  enum Kind {
    /// The program has undefined behavior on these inputs.
    UndefinedBehavior,
    /// An access misses the launch's buffers: undefined behavior too, but the
    /// fault of the inputs if these were made up.
    OutsideBuffers,
    /// The IR allows several courses: there is a data race, or a branch or an
    /// address depends on a value that is left open.
    Nondeterministic,
    /// The reference does not know an instruction, intrinsic or callee.
    Unsupported,
    /// The program runs too long, calls too deep or allocates too much.
    LimitExceeded,
  };

  static char ID;

  ReferenceError(Kind K, std::string Message, SourceLocation Source = {})
      : K(K), Message(std::move(Message)), Source(std::move(Source)) {}

  Kind getKind() const { return K; }
  /// The message, without the words that name the kind.
  const std::string &getCause() const { return Message; }
  const SourceLocation &getSource() const { return Source; }
  void log(raw_ostream &OS) const override;
  std::error_code convertToErrorCode() const override;

private:
  Kind K;
  std::string Message;
  SourceLocation Source;
};

/// Watches an evaluation. The calls for one lane come in its program order.
class Observer {
public:
  virtual ~Observer();
  /// \p Lanes, in ascending order, enter \p BB together.
  virtual void enterBlock(const BasicBlock &BB, ArrayRef<unsigned> Lanes) {}
  /// \p Lane has computed the scalars of \p I, which may be a phi.
  virtual void computeValue(const Instruction &I, unsigned Lane,
                            ArrayRef<Datum> Scalars) {}
};

/// Completes a made-up launch while the reference runs it. It may add buffers,
/// lengthen them, and change bytes that have not been touched.
class Supplier {
public:
  virtual ~Supplier();
  /// The \p Size bytes at \p Address lie in no buffer. Returns if they now do.
  virtual bool provide(uint64_t Address, uint64_t Size) = 0;
  /// \p By is about to access buffer number \p Index. The bytes are those from
  /// \p First on of its value. Returns whether the launch has changed.
  virtual bool touch(const Instruction *By, unsigned First, unsigned Index,
                     uint64_t Offset, uint64_t Size) = 0;
};

/// What to do where the IR lets the compiler choose how to round, or lets the
/// hardware choose the order of atomics.
struct Latitude {
  enum Kind {
    /// Leave the result open.
    Open,
    /// Guess: take llc's usual formula, and the order of the lanes.
    Usual,
    /// Move each result that may be rounded otherwise by up to Ulps. Leave the
    /// other choices open.
    Varied,
  };
  Kind K = Open;
  /// Two runs that differ only in the sign of this err in opposite directions.
  int Ulps = 0;
  /// Move even the results that are exact as the IR spells them.
  bool VaryExact = false;
  /// The usual formula for fmuladd is fused even where denormals are flushed.
  bool FusesWhenFlushing = false;
};

/// What an evaluation did, whether or not it was refused.
struct Trail {
  /// The blocks that were entered, the kills that were reached, and the
  /// instruction after each kill that a lane survived.
  DenseSet<const Value *> Points;
  /// Instructions executed, counted for each lane.
  uint64_t Work = 0;
};

struct ReferenceOptions {
  /// The limit on Outcome::Steps.
  uint64_t MaxSteps = 200000;
  Observer *Watcher = nullptr;
  Supplier *Supply = nullptr;
  Trail *Record = nullptr;
  Latitude Choices = {};
  /// 9 for gfx9, and so on. It decides how buffers are checked.
  unsigned Generation = 9;
};

class Program;

/// Evaluates one function, which must have passed the verifier and must not
/// change meanwhile. Its module needs AMDGPU's data layout.
class Reference {
public:
  explicit Reference(const Function &F);
  ~Reference();

  /// Every error is a ReferenceError.
  Expected<Outcome> run(const Launch &L, const ReferenceOptions &Options = {});

private:
  const Function &Entry;
  std::unique_ptr<Program> Code;
};

} // namespace llvm::wavesim

#endif // LLVM_TOOLS_LLVM_WAVESIM_REFERENCE_REFERENCE_H
