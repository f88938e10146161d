//===- Compare.cpp - Holds a run against what is wanted -------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Judge/Compare.h"
#include "Inputs/Inputs.h"
#include "Judge/Events.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/Function.h"
#include "llvm/Support/Endian.h"

using namespace llvm;
using namespace llvm::wavesim;
using namespace llvm::wavesim::gcn;

static std::string show(const APInt &Bits) {
  std::string Decimal = toString(Bits, 10, /*Signed=*/false);
  if (Bits.ult(10))
    return Decimal;
  return Decimal + " (0x" + StringRef(toString(Bits, 16, false)).lower() + ")";
}

static std::string show(const Datum &D) {
  if (D.DontCare.isZero())
    return show(D.Bits);
  return show(D.Bits) + ", but for the bits " + show(D.DontCare);
}

static std::string getChannelName(unsigned Target, unsigned Channel) {
  std::string Name = Target < 8     ? "mrt" + utostr(Target)
                     : Target == 8  ? "mrtz"
                     : Target >= 32 ? "param" + utostr(Target - 32)
                     : Target >= 12 && Target <= 16
                         ? "pos" + utostr(Target - 12)
                         : "target" + utostr(Target);
  return "export " + Name + "." + "xyzw"[Channel];
}

static std::string describeWriter(const Inst *Writer) {
  return Writer ? "last written at " + Writer->describe()
                : "not written by any instruction";
}

Comparison::Origin Comparison::writtenBy(Moment Writer) const {
  std::string Text = describeWriter(Writer.I);
  if (const Inst *Branch = Got.ExecChanges.findWriter(Writer.Step);
      Branch && Branch->Source)
    Text += "\n  exec was " + describeWriter(Branch);
  return {Text, Writer};
}

/// A store is most often missing because its lane was.
Comparison::Origin Comparison::notStored(unsigned Lane) const {
  Origin From = {
      describeWriter(nullptr),
      Got.ExecChanges.findExit(Lane / L.WaveSize, Lane % L.WaveSize)};
  if (From.At.I && From.At.I->Source)
    From.Text += "\n  the lane last left exec at " + From.At.I->describe();
  return From;
}

Verdict Comparison::differs(unsigned Lane, const Twine &What,
                            const Twine &Wanted, const Twine &Found,
                            const Origin &From) const {
  std::string Report;
  raw_string_ostream OS(Report);
  bool HasLane = Lane < L.Lanes.size();
  if (HasLane)
    OS << "lane " << Lane << ", ";
  OS << What << ": wanted " << Wanted << ", got " << Found << "\n  "
     << From.Text;
  if (HasLane && !F.arg_empty()) {
    OS << "\n  inputs:";
    for (const Argument &A : F.args()) {
      OS << (A.getArgNo() ? ", " : " ");
      A.printAsOperand(OS, /*PrintType=*/false);
      OS << " =";
      for (const APInt &Scalar : L.Lanes[Lane].Args[A.getArgNo()])
        OS << ' ' << show(Scalar);
    }
  }
  return {Verdict::Wrong,
          Report,
          {From.At, /*ExecWriter=*/nullptr,
           HasLane ? std::optional(Lane) : std::nullopt, What.str(),
           Wanted.str(), Found.str()}};
}

Verdict Comparison::checkFate(unsigned Lane, bool Killed,
                              unsigned WantedDone) const {
  const Handover *H = Rules.findHandover(Got, WantedDone);
  if (!H) {
    if (Killed || F.getReturnType()->isVoidTy())
      return {};
    return differs(Lane, "its fate", "a return", "none",
                   {"the wave ends without returning"});
  }
  bool Lives = H->Exec >> Lane & 1;
  if (Lives != Killed)
    return {};
  // The IR may have led the lane around its own done export.
  if (!Lives && !Got.Return && WantedDone && !Rules.isDoneOnAllPaths())
    return {};
  std::string Where = (Lives ? "it is in exec " : "it is not in exec ") +
                      (Got.Return ? "at the return" : "at " + H->I->describe());
  return differs(Lane, "its fate", Killed ? "killed" : "alive",
                 Lives ? "alive" : "killed",
                 {Where + "\n  exec was " + describeWriter(H->ExecWriter),
                  {H->I, H->Step}});
}

Verdict Comparison::checkValues(unsigned Lane,
                                const LaneOutcome &Wanted) const {
  // Exports to different targets may be reordered.
  auto Key = [](const auto &E) { return std::pair(E.Target, E.Channel); };
  auto Sorted = [&](const auto &Exports) {
    SmallVector<decltype(Exports.begin()), 16> Order;
    append_range(Order, make_pointer_range(Exports));
    sort(Order, [&](auto *A, auto *B) {
      return std::pair(Key(*A), A) < std::pair(Key(*B), B);
    });
    return Order;
  };
  auto Wants = Sorted(Wanted.Exports);
  auto Gots = Sorted(Got.Lanes[Lane].Exports);
  for (size_t N = 0; N != std::max(Wants.size(), Gots.size()); ++N) {
    const ExportedValue *W = N < Wants.size() ? Wants[N] : nullptr;
    const LaneExport *G = N < Gots.size() ? Gots[N] : nullptr;
    if (W && (!G || Key(*W) < Key(*G)))
      return differs(Lane, getChannelName(W->Target, W->Channel),
                     show(W->Value), "nothing",
                     {"the lane does not export it"});
    bool Expected = W && Key(*W) == Key(*G);
    if (!Expected || !W->Value.accepts(G->Value.Bits))
      return differs(Lane, getChannelName(G->Target, G->Channel),
                     Expected ? show(W->Value) : "nothing", show(G->Value.Bits),
                     writtenBy(G->Value.Writer));
  }
  for (auto [N, W, G] : enumerate(Wanted.Returned, Got.Lanes[Lane].Returned))
    if (!W.accepts(G.Bits))
      return differs(Lane, "returned value " + Twine(N), show(W), show(G.Bits),
                     writtenBy(G.Writer));
  return {};
}

Verdict Comparison::checkValues(unsigned Lane,
                                ArrayRef<StatedNumber> Wanted) const {
  SmallVector<std::pair<std::string, TracedValue>> Values;
  for (const LaneExport &E : Got.Lanes[Lane].Exports)
    Values.emplace_back(getChannelName(E.Target, E.Channel), E.Value);
  for (auto [N, Value] : enumerate(Got.Lanes[Lane].Returned))
    Values.emplace_back("returned value " + utostr(N), Value);
  if (Values.size() != Wanted.size())
    return differs(Lane, "number of results", Twine(Wanted.size()),
                   Twine(Values.size()),
                   {"exported channels and returned values count"});
  for (auto [Stated, Named] : zip(Wanted, Values)) {
    const auto &[Name, Value] = Named;
    if (Stated.get(Value.Bits.getBitWidth()) != Value.Bits)
      return differs(Lane, Name, show(Stated.get(Value.Bits.getBitWidth())),
                     show(Value.Bits), writtenBy(Value.Writer));
  }
  return {};
}

Verdict Comparison::checkInactive(unsigned Lane) const {
  for (const Handover &H : Got.Exports)
    if (H.Exec >> Lane & 1)
      return differs(Lane, "inactive on entry", "no export", "one",
                     {"it is in exec at " + H.I->describe() + "\n  exec was " +
                          describeWriter(H.ExecWriter),
                      {H.I, H.Step}});

  // A pixel shader may leave its epilog in whole-quad mode.
  bool MayHelp = F.getCallingConv() == CallingConv::AMDGPU_PS &&
                 any_of(ArrayRef(L.Lanes).slice(alignDown(Lane, 4), 4),
                        [](const LaneInput &Input) { return Input.Active; });
  if (Got.Return && Got.Return->Exec >> Lane & 1 && !MayHelp)
    return differs(Lane, "inactive on entry", "inactive", "active",
                   {"it is in exec at the return\n  exec was " +
                        describeWriter(Got.Return->ExecWriter),
                    {Got.Return->I, Got.Return->Step}});
  return {};
}

Verdict Comparison::checkBuffer(unsigned Index,
                                const BufferOutcome &Wanted) const {
  const Region &R = Got.Memory[Index];
  size_t Size = Wanted.Bytes.size();
  if (ArrayRef(Wanted.Bytes) == ArrayRef(R.Bytes).take_front(Size))
    return {};
  for (size_t At = 0; At != Size; ++At) {
    if (!((Wanted.Bytes[At] ^ R.Bytes[At]) & ~Wanted.DontCare[At]))
      continue;
    size_t First = alignDown(At, 4);
    auto GetWord = [&](ArrayRef<uint8_t> Bytes) {
      APInt Word(32, 0);
      for (size_t N = First; N != std::min(First + 4, Size); ++N)
        Word.insertBits(Bytes[N], (N - First) * 8, 8);
      return Word;
    };
    unsigned Lane =
        At < Wanted.Writer.size() ? Wanted.Writer[At] : BufferOutcome::NoWriter;
    bool IsStored = At < R.Writers.size() && R.Writers[At];
    return differs(
        Lane, "the word at " + L.Memory[Index].Name + " + " + Twine(First),
        show(Datum(GetWord(Wanted.Bytes), GetWord(Wanted.DontCare))),
        show(GetWord(R.Bytes)),
        IsStored ? writtenBy({R.Writers[At], R.Steps[At]}) : notStored(Lane));
  }
  return {};
}

Verdict Comparison::checkTexels(const Outcome &Wanted) const {
  auto Check = [&](const TexelKey &Key) -> Verdict {
    auto Want = Wanted.Texels.find(Key);
    auto Found = Got.Texels.find(Key);
    bool IsWanted = Want != Wanted.Texels.end(),
         IsFound = Found != Got.Texels.end();
    for (auto [N, Old] : enumerate(Scene(L.Scene).getTexel(Key))) {
      Datum D(APInt(32, Old));
      if (IsWanted)
        D = {APInt(32, support::endian::read32le(&Want->second.Bytes[4 * N])),
             APInt(32,
                   support::endian::read32le(&Want->second.DontCare[4 * N]))};
      APInt Word(32, IsFound ? Found->second.Words[N] : Old);
      if (!D.accepts(Word))
        return differs(IsWanted ? Want->second.Writer[4 * N]
                                : BufferOutcome::NoWriter,
                       "channel " + Twine(N) + " of the texel at (" +
                           Twine(Key.second[0]) + ", " + Twine(Key.second[1]) +
                           ", " + Twine(Key.second[2]) + ")",
                       show(D), show(Word),
                       writtenBy(IsFound ? Found->second.Writer : Moment()));
    }
    return {};
  };
  for (const auto &Texel : Wanted.Texels)
    if (Verdict V = Check(Texel.first); V.isFault())
      return V;
  for (const auto &Texel : Got.Texels)
    if (Verdict V = Check(Texel.first); V.isFault())
      return V;
  return {};
}

Verdict Comparison::against(const Outcome &Wanted) const {
  unsigned NumLanes = count_if(L.Lanes, [](auto &I) { return I.Active; });
  unsigned NumKilled = count_if(Wanted.Lanes, [](auto &O) { return O.Killed; });
  Verdict V = Rules.check(Got, Wanted.DoneExports, NumKilled, NumLanes);
  for (auto [Lane, Want] : enumerate(Wanted.Lanes)) {
    if (V.isFault())
      break;
    if (!L.Lanes[Lane].Active) {
      V.merge(checkInactive(Lane));
      continue;
    }
    V.merge(checkFate(Lane, Want.Killed, Wanted.DoneExports));
    if (!Want.Killed && !V.isFault())
      V.merge(checkValues(Lane, Want));
  }
  for (auto [Index, Buffer] : enumerate(Wanted.Memory))
    if (!V.isFault())
      V.merge(checkBuffer(Index, Buffer));
  if (!V.isFault())
    V.merge(checkTexels(Wanted));
  if (V.K == Verdict::Right)
    V.merge(checkEvents(F, Generation, L, Wanted, Got));
  return V;
}

Verdict Comparison::against(const StatedLaunch &Stated) const {
  unsigned NumKilled =
      count_if(Stated.Results, [](auto &R) { return R && R->Killed; });
  // Lines state no done exports, so the IR's paths have to tell.
  unsigned WantedDone =
      Rules.isDoneOnAllPaths()
          ? any_of(Stated.Results, [](auto &R) { return R && !R->Killed; })
          : any_of(Got.Exports, [](const Handover &H) {
              return H.I->Export.Done && H.Exec;
            });
  Verdict V = Rules.check(Got, WantedDone, NumKilled, Stated.Results.size());
  for (unsigned Lane = 0; Lane != L.Lanes.size() && !V.isFault(); ++Lane) {
    if (!L.Lanes[Lane].Active) {
      V.merge(checkInactive(Lane));
    } else if (const std::optional<StatedResult> &R = Stated.Results[Lane]) {
      V.merge(checkFate(Lane, R->Killed, WantedDone));
      if (!R->Killed && !V.isFault())
        V.merge(checkValues(Lane, R->Values));
    }
  }
  for (auto [Index, Buffer] : enumerate(Stated.Memory))
    if (Buffer && !V.isFault())
      V.merge(checkBuffer(Index, *Buffer));
  return V;
}

static uint64_t countBits(const BufferOutcome &B, bool OnlyWritten) {
  uint64_t Count = 0;
  for (size_t At = 0, End = OnlyWritten ? B.Used : B.Bytes.size(); At != End;
       ++At)
    if (!OnlyWritten || B.Writer[At] != BufferOutcome::NoWriter)
      Count += 8 - popcount(B.DontCare[At]);
  return Count;
}

uint64_t wavesim::countComparedBits(const Outcome &Wanted) {
  uint64_t Count = 0;
  auto Add = [&](const Datum &D) { Count += (~D.DontCare).popcount(); };
  for (const LaneOutcome &Lane : Wanted.Lanes) {
    for (const ExportedValue &E : Lane.Exports)
      Add(E.Value);
    for_each(Lane.Returned, Add);
  }
  for (const BufferOutcome &B : Wanted.Memory)
    Count += countBits(B, /*OnlyWritten=*/true);
  for (const auto &[Key, Texel] : Wanted.Texels)
    Count += countBits(Texel, /*OnlyWritten=*/true);
  for (const Event &E : Wanted.Events)
    if (E.K != Event::Export && !Wanted.EventsInDoubt)
      Add(E.Value);
  return Count;
}

uint64_t wavesim::countComparedBits(const StatedLaunch &Stated) {
  uint64_t Count = 0;
  for (const std::optional<StatedResult> &R : Stated.Results)
    if (R)
      Count += 1 + 32 * R->Values.size();
  for (const std::optional<BufferOutcome> &B : Stated.Memory)
    if (B)
      Count += countBits(*B, /*OnlyWritten=*/false);
  return Count;
}

Verdict wavesim::checkReference(const StatedLaunch &Stated,
                                const Outcome &Reference) {
  for (auto [Lane, Result] : enumerate(Stated.Results)) {
    if (!Result)
      continue;
    const LaneOutcome &O = Reference.Lanes[Lane];
    SmallVector<Datum> Values;
    for (const ExportedValue &E : O.Exports)
      Values.push_back(E.Value);
    append_range(Values, O.Returned);
    if (Result->Killed != O.Killed ||
        !std::equal(Values.begin(), Values.end(), Result->Values.begin(),
                    Result->Values.end(),
                    [](const Datum &D, StatedNumber Value) {
                      return D.DontCare.isZero() &&
                             D.Bits == Value.get(D.Bits.getBitWidth());
                    }))
      return {Verdict::Wrong,
              "lane " + utostr(Lane) + ": the IR does not give what is stated"};
  }
  for (auto [Index, Buffer] : enumerate(Stated.Memory)) {
    const BufferOutcome &O = Reference.Memory[Index];
    for (size_t At = 0; Buffer && At != O.Bytes.size(); ++At)
      if (((Buffer->Bytes[At] ^ O.Bytes[At]) | O.DontCare[At]) &
          ~Buffer->DontCare[At])
        return {Verdict::Wrong, Stated.Inputs.Memory[Index].Name + " + " +
                                    utostr(At) +
                                    ": the IR does not give what is stated"};
  }
  return {};
}
