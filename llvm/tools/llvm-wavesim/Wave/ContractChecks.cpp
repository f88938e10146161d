//===- ContractChecks.cpp - Holding a wave to its contracts ---------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A call records what the callee has to keep, and the jump back to the caller
/// compares it. A tail call leaves the record in place, so the function that
/// returns answers for the one that was called.
///
//===----------------------------------------------------------------------===//

#include "Wave/AddressMap.h"
#include "Wave/Wave.h"

using namespace llvm;
using namespace llvm::wavesim;
using namespace llvm::wavesim::gcn;

/// Far deeper than any launch of the IR goes.
static constexpr unsigned MaxFrames = 1024;

void Wave::enterFromCaller() {
  for (const std::unique_ptr<HazardChecker> &Checker : Hazards)
    Checker->assumeCaller();
  enterFunction(CallerAddress);
}

void Wave::enterFunction(U64 ReturnAddress) {
  auto It = M.Promises.Functions.find(S.PC);
  if (Frames.size() == MaxFrames)
    Frames.clear();
  const FunctionContract *Contract =
      It == M.Promises.Functions.end() ? nullptr : &It->second;
  HasRecursed |=
      any_of(Frames, [&](const Frame &F) { return F.Entry == S.PC; });
  Frames.push_back(
      {Contract, S.PC, ReturnAddress, exec(), S.Mode, S.Scalars, {}});
  if (Contract && Contract->SavesRegisters)
    for (const VectorRegister &V : S.Vectors)
      Frames.back().Vectors.push_back(V.Values);
}

static bool isSavedVector(unsigned Reg, const FunctionContract &Contract,
                          const Chip &C) {
  if (Reg >= 256)
    return C.CDNA >= 2 && Reg >= 256 + 32;
  return Reg >= 40 && Reg & 8 && Reg >= Contract.ResultVGPRs;
}

void Wave::leaveFunction() {
  Frame F = Frames.pop_back_val();
  if (!F.Contract)
    return;
  auto Lost = [&](const Inst *Writer, const Twine &What) {
    M.Result.Broken.note(Rule::Return, Writer, *Current, "restore " + What);
  };
  if (M.Promises.CalleesKill ? exec() & ~F.Exec : exec() != F.Exec)
    return Lost(ScalarWriters[Exec], "exec");
  if (S.Mode != F.Mode && !M.Promises.CalleesSetMode)
    return Lost(ModeWriter, "the mode");
  for (unsigned Reg = 0; Reg != NumScalarRegisters; ++Reg)
    if (S.Scalars[Reg] != F.Scalars[Reg] && F.Contract->SavedScalars[Reg])
      return Lost(ScalarWriters[Reg],
                  Reg < VCC ? "s" + std::to_string(Reg) : "flat_scratch");
  if (!F.Contract->SavesRegisters)
    return;

  for (auto [N, V] : enumerate(S.Vectors)) {
    // An MFMA writes every lane of its AGPRs.
    U64 Kept = V.Number < 256 ? ~F.Exec & maskTrailingOnes<U64>(C.WaveSize) : 0;
    if (isSavedVector(V.Number, *F.Contract, C))
      Kept |= exec();
    for (unsigned Lane : LanesOf(Kept))
      if (V.Values[Lane] != (N < F.Vectors.size()
                                 ? F.Vectors[N][Lane]
                                 : getUnwritten(V.Number, Lane)))
        return Lost(V.Writers[Lane],
                    Twine(F.Exec >> Lane & 1 ? "lane " : "the inactive lane ") +
                        Twine(Lane) + (V.Number < 256 ? " of v" : " of a") +
                        Twine(V.Number % 256));
  }
}

void Wave::requireDeclared(U64 Needed, U64 Declared, StringRef What) {
  if (Needed > Declared)
    M.Result.Broken.note(Rule::Resources, nullptr, *Current,
                         "declare at least " + Twine(Needed) + " " + What +
                             ", not " + Twine(Declared));
}

void Wave::checkDeclaredRegisters(const Footprint &F) {
  const Allocation &Declared = M.Promises.Declared;
  requireDeclared(F.NumVGPRs, Declared.VGPRs, "VGPRs");
  requireDeclared(F.NumAGPRs, Declared.AGPRs, "AGPRs");
  // vcc lies in the last two SGPRs of the wave.
  UsedSGPRs = std::max<unsigned>(UsedSGPRs, F.NumSGPRs);
  UsedVCC |= F.UsesVCC;
  requireDeclared(UsedSGPRs + 2 * UsedVCC, Declared.SGPRs, "SGPRs");
}

void Wave::checkDeclaredMemory(U64 Address, unsigned Size) {
  const Allocation &Declared = M.Promises.Declared;
  // What a launch or a loader places lies from DynamicLDSBase on.
  if (U64 Offset = Address - SharedAperture; Offset < DynamicLDSBase) {
    U64 Added = Declared.HasDynamicLDS ? M.Inputs.DynamicLDSSize : 0;
    requireDeclared(std::max(Offset + Size, Added) - Added, Declared.LDSBytes,
                    "bytes of LDS");
  }
  // No size can be declared for the stack of a recursion.
  if (U64 Offset = Address - ScratchBase - getScratchOffset();
      Offset < ScratchPerWave && !HasRecursed)
    requireDeclared(Offset + Size, Declared.ScratchBytes,
                    "bytes of scratch for a wave");
}
