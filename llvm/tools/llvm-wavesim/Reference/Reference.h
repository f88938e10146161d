//===- Reference.h - The meaning of the IR, lane by lane --------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The reference says what a launch must produce. It never guesses: a bit that
/// the IR leaves open is marked as such, and a launch whose course depends on
/// one, or that has undefined behavior, is refused with the cause.
///
/// Lanes are maximally converged, in the sense of ConvergenceAnalysis.rst: they
/// execute a block together if they are in the same iteration of every cycle
/// around it and came through the same calls together.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_WAVESIM_REFERENCE_REFERENCE_H
#define LLVM_TOOLS_LLVM_WAVESIM_REFERENCE_REFERENCE_H

#include "Launch.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"
#include <memory>

namespace llvm {
class BasicBlock;
class Function;
class Instruction;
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

  ReferenceError(Kind K, std::string Message)
      : K(K), Message(std::move(Message)) {}

  Kind getKind() const { return K; }
  /// The message, without the words that name the kind.
  const std::string &getCause() const { return Message; }
  void log(raw_ostream &OS) const override;
  std::error_code convertToErrorCode() const override;

private:
  Kind K;
  std::string Message;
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

struct ReferenceOptions {
  /// The limit on Outcome::Steps.
  uint64_t MaxSteps = 200000;
  Observer *Watcher = nullptr;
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
