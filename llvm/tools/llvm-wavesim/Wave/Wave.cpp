//===- Wave.cpp - Control flow of a wave ----------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Wave/Wave.h"
#include "Wave/AddressMap.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;
using namespace llvm::wavesim;
using namespace llvm::wavesim::gcn;

std::string wavesim::gcn::drawLanes(U64 Mask, unsigned WaveSize) {
  std::string Drawing(WaveSize, '.');
  for (unsigned Lane : LanesOf(Mask))
    Drawing[Lane] = '#';
  return Drawing;
}

Wave::Wave(Machine &M, unsigned Index, const Inst &Entry)
    : M(M), C(M.Code.getChip()), Index(Index), Pending(C),
      Hazards(createHazardCheckers(C, M.Result.Broken)), Current(&Entry) {
  S.PC = &Entry;
  for (unsigned Reg = 0; Reg != NumScalarRegisters; ++Reg)
    S.Scalars[Reg] = getNoise(M.Seed, Index << 20 | Reg);
  S.SCC = getNoise(M.Seed, Index << 20 | NumScalarRegisters) & 2;
}

void Wave::stop(Stop::Kind K, const Twine &Message) {
  if (M.Result.Stopped)
    return;
  std::string Report = (Message + "\n  at " + Current->describe()).str();
  if (const Inst *Writer = M.Result.ExecChanges.findWriter(M.Result.Steps);
      Writer && Writer->Source)
    Report += "\n  exec was last written at " + Writer->describe();
  M.Result.Stopped = {K, Report, now()};
}

void Wave::noteExec() {
  M.Result.ExecChanges.note(M.Result.Steps, Index, exec(), ScalarWriters[Exec]);
}

Handover Wave::handOver() const {
  return {Current, exec(), ScalarWriters[Exec], M.Result.Steps};
}

/// Brent's algorithm: a wave that is back in an earlier state never ends.
void Wave::checkProgress() {
  auto SameValues = [](const VectorRegister &A, const VectorRegister &B) {
    return A.Values == B.Values;
  };
  if (S.PC == Past.PC && M.Mem.getNumChanges() == PastChanges &&
      S.Scalars == Past.Scalars && S.SCC == Past.SCC && S.Mode == Past.Mode &&
      S.IndexMode == Past.IndexMode &&
      std::equal(S.Vectors.begin(), S.Vectors.end(), Past.Vectors.begin(),
                 Past.Vectors.end(), SameValues))
    return stop(Stop::Hang, "the wave loops for ever, with exec = " +
                                drawLanes(exec(), C.WaveSize));
  if (++BackwardJumps >= 64 && isPowerOf2_64(BackwardJumps)) {
    Past = S;
    PastChanges = M.Mem.getNumChanges();
  }
}

void Wave::jump(U64 Address) {
  if (!Frames.empty() && Address == Frames.back().ReturnAddress &&
      Current->Act == Action::SetPC)
    leaveFunction();
  if (Address == CallerAddress) {
    M.Result.Return = handOver();
    Ended = true;
    return;
  }
  const Inst *Target = M.Code.findInst(Address, Current);
  if (!Target)
    return stop(Stop::BrokenRule, "the wave jumps to 0x" +
                                      Twine::utohexstr(Address) +
                                      ", where no instruction starts");
  S.PC = Target;
  if (Target <= Current)
    checkProgress();
}

void Wave::signalBarrier() {
  ++BarriersSignalled;
  // The other waves may change what this one goes on to read.
  Past.PC = nullptr;
  if (!M.FencedBarriers)
    return;
  const Inst *Store = Pending.findPublisher(LDSCounter);
  if (!Store && C.SplitWorkGroups)
    Store = Pending.findPublisher(StoreCounter);
  if (Store)
    stop(Stop::MissingWait,
         "missing wait: the wave reaches a barrier before a store that the "
         "fence releases is complete\n  issued at " +
             Store->describe());
}

void Wave::setFloatMode(bool KeepDenormals32, bool KeepOtherDenormals) {
  S.Mode = (KeepDenormals32 ? 0x30 : 0) | (KeepOtherDenormals ? 0xc0 : 0);
}

void Wave::accessHardwareRegister(const Inst &I) {
  enum { Mode = 1, FlatScratchLo = 20, FlatScratchHi = 21 };
  U32 Field = I.Src[0].Value;
  unsigned Id = Field & 63, Offset = Field >> 6 & 31;
  U32 Mask = maskTrailingOnes<U32>((Field >> 11 & 31) + 1) << Offset;
  U32 *Register = nullptr;
  if (Id == Mode && (Mask <= 0xff || I.Act == Action::SetHardwareRegister))
    Register = &S.Mode;
  else if (C.Generation >= 10 && (Id == FlatScratchLo || Id == FlatScratchHi))
    Register = &S.Scalars[FlatScratch + Id - FlatScratchLo];
  else
    return stop(Stop::Unsupported, "this hardware register is not simulated");

  if (I.Act == Action::GetHardwareRegister)
    return writeScalar(I.Dst, (*Register & Mask) >> Offset);
  U32 Bits = readScalar(I.Src[1]) << Offset & Mask;
  *Register = (*Register & ~Mask) | Bits;
  if (Id != Mode)
    return;
  ModeWriter = &I;
  record(Event::ModeChange, U16(Field), Bits >> Offset);
}

void Wave::record(Event::Kind K, unsigned Id, U32 Value) {
  // Such a loop would otherwise fill the memory of the host.
  if (M.Result.Events.size() == 1'000'000)
    return stop(Stop::StepLimit,
                "the wave has made a million messages and changes of mode");
  M.Result.Events.push_back(
      {{K, Id, Datum(APInt(32, Value)), Index, exec()}, now()});
}

void Wave::exportLanes(const Inst &I) {
  U64 Lanes = exec();
  for (auto [Channel, Src] : enumerate(I.Src)) {
    if (!Src)
      continue;
    checkRead(Src, Lanes);
    const VectorRegister &V = vector(Src.Reg);
    for (unsigned Lane : LanesOf(Lanes))
      M.Result.Lanes[Index * C.WaveSize + Lane].Exports.push_back(
          {I.Export.Target,
           unsigned(Channel),
           {APInt(32, V.Values[Lane]), {V.Writers[Lane], V.Steps[Lane]}}});
  }
  M.Result.Exports.push_back(handOver());
  if (Lanes && any_of(I.Src, [](const Operand &Src) { return bool(Src); }))
    record(Event::Export, I.Export.Target, 0);
  // Such a loop would otherwise fill the memory of the host.
  if (M.Result.Exports.size() > 1000)
    return stop(Stop::StepLimit, "the wave has made over 1000 exports");
  Transfer T = {&I, Pending.getExportQueue(I), Lanes};
  T.Reads = true;
  Pending.issue(ExportCounter, T);
}

void Wave::execute(const Inst &I) {
  if (Release && I.Act != Action::EndProgram)
    return stop(Stop::BrokenRule,
                "the wave goes on after giving back its VGPRs\n  released at " +
                    Release->describe());
  switch (I.Act) {
  case Action::Unknown:
    return stop(Stop::Unsupported, "unknown instruction: " + I.Problem);
  case Action::FunctionEnd:
    if (!HasEpilog)
      return stop(Stop::BrokenRule, "the wave runs off the end of its code");
    return jump(CallerAddress);
  case Action::Nop:
    return;
  case Action::ScalarALU:
  case Action::SaveExec:
  case Action::WriteExec:
    return executeScalar(I);
  case Action::VectorALU:
    return executeVector(I);
  case Action::Swap:
  case Action::ReadFirstLane:
  case Action::ReadLane:
  case Action::WriteLane:
    return accessLane(I);
  case Action::Permute16:
  case Action::PermuteAcross16:
  case Action::Permute64:
  case Action::PermuteForward:
  case Action::PermuteBackward:
  case Action::Swizzle:
    return permute(I);
  case Action::MatrixProduct:
    return multiplyMatrices(I);
  case Action::Load:
  case Action::Store:
  case Action::Atomic:
    return I.Access->K == MemoryAccess::Scalar ? loadScalar(I)
                                               : accessMemory(I);
  case Action::InvalidateScalarCache:
    return M.Mem.invalidateScalarCache();
  case Action::CountedLoad:
    return Pending.issue(LoadCounter, {&I, Queue::VectorMemory});
  case Action::CountedStore:
    return Pending.issue(StoreCounter, {&I, Queue::VectorMemory});
  case Action::Export:
    return exportLanes(I);
  case Action::Message:
    return record(Event::Message, I.Src[0].Value,
                  readScalar(Operand::reg(Operand::Scalar, M0)));
  case Action::ReleaseRegisters:
    Release = &I;
    return;
  case Action::Image:
    return accessImage(I);
  case Action::Interpolate:
    return interpolate(I);
  case Action::LoadParameter:
    return loadParameter(I);
  case Action::BranchIfZero:
  case Action::BranchIfNotZero:
    if ((readScalar(I.Src[1]) == 0) == (I.Act == Action::BranchIfZero))
      jump(I.Src[0].K == Operand::Constant
               ? I.Address + I.Size + 4 * I64(I16(I.Src[0].Value))
               : readScalar(I.Src[0]));
    return;
  case Action::GetPC:
    return writeScalar(I.Dst, I.Address + I.Size);
  case Action::SetPC: {
    U64 Target = readScalar(I.Src[0]);
    writeScalar(I.Dst, I.Address + I.Size);
    jump(Target);
    if (I.Dst)
      enterFunction(I.Address + I.Size);
    return;
  }
  case Action::EndProgram:
    Ended = true;
    return;
  case Action::Trap:
    return stop(Stop::BrokenRule, "the wave traps");
  case Action::Wait:
    for (auto [Which, Limit] : enumerate(I.Limits))
      if (Limit != ~0U)
        Pending.wait(Counter(Which), Limit);
    return;
  case Action::BarrierSignal:
    return signalBarrier();
  case Action::Barrier:
    signalBarrier();
    [[fallthrough]];
  case Action::BarrierWait:
    ++BarriersAwaited;
    return;
  case Action::SetHardwareRegister:
  case Action::GetHardwareRegister:
    return accessHardwareRegister(I);
  case Action::IndexModeOn:
    S.Scalars[M0] = (S.Scalars[M0] & ~0xf0ff) | (readScalar(I.Src[0]) & 0xff) |
                    (I.Src[1].Value & 15) << 12;
    S.IndexMode = I.Src[1].Value & 15;
    return;
  case Action::IndexModeOff:
    S.IndexMode = 0;
    return;
  }
}

void Wave::run() {
  noteExec();
  for (unsigned Awaited = BarriersAwaited;
       !Ended && Awaited == BarriersAwaited && !M.Result.Stopped;) {
    Current = S.PC++;
    if (Current->Act != Action::FunctionEnd) {
      if (M.Result.Steps == M.MaxSteps)
        return stop(
            Stop::StepLimit,
            "the wave is still running after " + Twine(M.MaxSteps) +
                " instructions, with exec = " + drawLanes(exec(), C.WaveSize));
      M.Result.Broken.setStep(++M.Result.Steps);
      M.Result.MemorySteps += Current->Access || Current->Image;
      // A scalar instruction does its work without lanes too.
      if (exec() || Current->Text.starts_with("s_"))
        M.Result.Ran.set(M.Code.getIndex(*Current));
      if (M.Trace)
        *M.Trace << drawLanes(exec(), C.WaveSize)
                 << right_justify(Current->getPlace(), Current->InFile ? 9 : 6)
                 << "  " << Current->Text << '\n';
      if (M.Result.Steps > M.LogAfter)
        M.Result.Log.push_back(
            {now(), Index, exec(), ScalarWriters[Exec], S.Mode});
      for (const std::unique_ptr<HazardChecker> &Checker : Hazards)
        Checker->step(*Current);
      checkDeclaredRegisters(Current->Uses);
    }
    execute(*Current);
  }
}
