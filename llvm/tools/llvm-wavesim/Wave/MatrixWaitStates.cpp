//===- MatrixWaitStates.cpp - Wait states of the matrix unit --------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The distances are those of section 7.2 in the CDNA1 and CDNA2 guides and of
/// section 7.5 in CDNA3's. Where several apply to a pair of instructions, the
/// longest is returned.
///
//===----------------------------------------------------------------------===//

#include "Wave/Hazards.h"

using namespace llvm;
using namespace llvm::wavesim::gcn;

static bool writesAGPR(const Inst &I) {
  return I.Uses.Name.starts_with("V_ACCVGPR_WRITE");
}

static bool readsAsFactor(const Inst &I, const Footprint &Writer) {
  return I.Src[0].overlaps(Writer.VectorWrites) ||
         I.Src[1].overlaps(Writer.VectorWrites);
}

static bool accumulates(const Inst &First, const Inst &Second) {
  const Operand &Sum = First.Dst, &Addend = Second.Src[2];
  return Sum.K == Addend.K && Sum.Reg == Addend.Reg &&
         Sum.Dwords == Addend.Dwords;
}

/// On CDNA1 only MFMAs and the two moves reach the AGPRs.
static Distance getOnCDNA1(const Inst &First, const Inst &Second) {
  const Footprint &A = First.Uses, &B = Second.Uses;
  if (!B.NumAGPRs)
    return {};
  bool Reads = intersect(A.VectorWrites, B.VectorReads);
  if (!A.Matrix.K) {
    if (A.WritesExec && (B.Matrix.K || writesAGPR(Second)))
      return {Rule::ExecUse, 4};
    if (!Reads)
      return {};
    if (!writesAGPR(First))
      return {Rule::MatrixSource, 2};
    return {Rule::MatrixSource, readsAsFactor(Second, A) ? 3U : 1U};
  }

  unsigned Passes = A.Matrix.Passes;
  if (Reads && !B.Matrix.K)
    return {Rule::MatrixResult, Passes + 2};
  if (Reads && readsAsFactor(Second, A))
    return {Rule::MatrixResult, 4};
  if (Reads && !accumulates(First, Second))
    return {Rule::MatrixResult, 2};
  if (writesAGPR(Second) && intersect(A.VectorWrites, B.VectorWrites))
    return {Rule::MatrixResult, Passes - 1};
  if (writesAGPR(Second) && Passes > 2 && First.Src[2].overlaps(B.VectorWrites))
    return {Rule::MatrixAddend, Passes - 3};
  return {};
}

/// The wait states until the result of an MFMA is in its registers.
static unsigned getLatency(const Chip &C, MatrixForm Form, bool ForVALU) {
  if (Form.K == MatrixForm::Double && Form.Rows == 4)
    return ForVALU ? 6 : 9;
  if (Form.K == MatrixForm::Double)
    return ForVALU ? 11 : 18;
  return Form.Passes + (C.CDNA == 3 && Form.K == MatrixForm::Single ? 2 : 3);
}

/// The wait states until another MFMA may add to the result of \p First.
static unsigned getAddendLatency(const Chip &C, const Inst &First,
                                 const Inst &Second) {
  MatrixForm A = First.Uses.Matrix, B = Second.Uses.Matrix;
  bool Same = accumulates(First, Second);
  if (A.K == MatrixForm::Double) {
    if (B.K != MatrixForm::Double)
      return 0;
    if (A.Rows == 4)
      return 4;
    return Same ? 0 : 9;
  }
  if (C.CDNA == 2)
    return Same ? 0 : A.Passes + (B.K == MatrixForm::Double);
  if (A.K == MatrixForm::Single)
    return Same ? 0 : A.Passes;
  if (Same)
    return A.Passes == 2 ? 2 : 0;
  return A.Passes + 1;
}

static Distance getAfterProduct(const Chip &C, const Inst &First,
                                const Inst &Second) {
  const Footprint &A = First.Uses, &B = Second.Uses;
  bool IsVALU = B.is(Unit::VectorALU);
  bool Reads = intersect(A.VectorWrites, B.VectorReads);
  if (B.Matrix.K && !Reads)
    return {};
  if (B.Matrix.K && !readsAsFactor(Second, A))
    return {Rule::MatrixResult, getAddendLatency(C, First, Second)};
  if (Reads || (IsVALU && intersect(A.VectorWrites, B.VectorWrites)))
    return {Rule::MatrixResult, getLatency(C, A.Matrix, IsVALU)};
  bool ReadsLate = A.Matrix.K == MatrixForm::Narrow ||
                   (C.CDNA == 2 && A.Matrix.K == MatrixForm::Single);
  if (IsVALU && ReadsLate && First.Src[2].overlaps(B.VectorWrites))
    return {Rule::MatrixAddend, A.Matrix.Passes - 1U};
  return {};
}

Distance wavesim::gcn::getMatrixDistance(const Chip &C, const Inst &First,
                                         const Inst &Second) {
  if (C.CDNA == 1)
    return getOnCDNA1(First, Second);
  const Footprint &A = First.Uses, &B = Second.Uses;
  if (A.Matrix.K)
    return getAfterProduct(C, First, Second);
  if (A.IsDot) {
    // Only the addend of the same operation is forwarded.
    bool Uses = A.Name == B.Name
                    ? readsAsFactor(Second, A)
                    : intersect(A.VectorWrites, B.VectorReads) ||
                          (C.CDNA == 3 && B.is(Unit::VectorALU) &&
                           intersect(A.VectorWrites, B.VectorWrites));
    return {Rule::DotResult, Uses ? 3U : 0U};
  }
  if (B.Matrix.K && A.WritesExec)
    return {Rule::ExecUse, 4};
  if (B.Matrix.K && intersect(A.VectorWrites, B.VectorReads))
    return {Rule::MatrixSource, 2};
  return {};
}
