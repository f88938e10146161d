//===- Reference.cpp - Control flow of the reference ----------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Calls, blocks and edges. A lane's phis get their values when it takes an
/// edge, so lanes that wait at one block may have come from anywhere.
///
//===----------------------------------------------------------------------===//

#include "Reference/Evaluator.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/IR/ConstantRange.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Operator.h"
#include "llvm/Support/AMDGPUAddrSpace.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;
using namespace llvm::wavesim;

static constexpr unsigned MaxCallDepth = 200;
/// The most scalars, over all lanes, that the calls in progress may hold.
static constexpr uint64_t MaxStoredScalars = 1 << 24;

char ReferenceError::ID;

void ReferenceError::log(raw_ostream &OS) const {
  switch (K) {
  case UndefinedBehavior:
  case OutsideBuffers:
    OS << "undefined behavior: ";
    break;
  case Nondeterministic:
    OS << "no single right result: ";
    break;
  case Unsupported:
    OS << "the reference does not support ";
    break;
  case LimitExceeded:
    OS << "limit passed: ";
    break;
  }
  OS << Message;
}

std::error_code ReferenceError::convertToErrorCode() const {
  return inconvertibleErrorCode();
}

Observer::~Observer() = default;
Supplier::~Supplier() = default;

Reference::Reference(const Function &F)
    : Entry(F), Code(std::make_unique<Program>(F.getDataLayout())) {}

Reference::~Reference() = default;

Expected<Outcome> Reference::run(const Launch &L,
                                 const ReferenceOptions &Options) {
  return Evaluator(*Code, Entry, L, Options).run();
}

Evaluator::Evaluator(Program &Code, const Function &Entry, const Launch &L,
                     const ReferenceOptions &Options)
    : Code(Code), Entry(Entry), L(L), Options(Options),
      Mem(L,
          Entry.getFnAttributeAsParsedInteger("amdgpu-32bit-address-high-bits"),
          Options.Supply),
      States(L.Lanes.size()) {
  Out.Lanes.resize(L.Lanes.size());
}

static SourceLocation findSource(const Instruction *I) {
  const DILocation *At = I ? I->getDebugLoc().get() : nullptr;
  if (!At)
    return {};
  return {SourceLocation::getPath(At->getDirectory(), At->getFilename()),
          At->getLine(), At->getColumn()};
}

Expected<Outcome> Evaluator::run() {
  if (Error E = start())
    return handleErrors(std::move(E), [&](const ReferenceError &Cause) {
      std::string Where;
      if (Current) {
        raw_string_ostream(Where) << *Current;
        Where = (" (lane " + Twine(CurrentLane) + ", at '" +
                 StringRef(Where).split('\n').first.trim() + "' in @" +
                 Current->getFunction()->getName() + ")")
                    .str();
      }
      SourceLocation Source = findSource(Current);
      if (Source)
        Where += " [" + Source.str() + "]";
      return make_error<ReferenceError>(Cause.getKind(),
                                        Cause.getCause() + Where, Source);
    });
  for (const Buffer &B : L.Memory)
    Out.Memory.push_back(Mem.getContents(B));
  for (const auto &[Key, Address] : Texels)
    if (std::optional<BufferOutcome> Written = Mem.getTexel(Address))
      Out.Texels[Key] = std::move(*Written);
  return std::move(Out);
}

Error Evaluator::start() {
  Expected<FunctionPlan &> Plan = Code.getPlan(Entry);
  if (!Plan)
    return Plan.takeError();
  bool HasHelpers = Entry.getCallingConv() == CallingConv::AMDGPU_PS &&
                    Plan->usesWholeQuadMode();
  LaneList Lanes;
  for (auto [Lane, Input] : enumerate(L.Lanes)) {
    if (Input.Active)
      States[Lane].State = Life::Live;
    else if (HasHelpers && any_of(ArrayRef(L.Lanes).slice(Lane & ~3, 4),
                                  [](auto &Peer) { return Peer.Active; }))
      States[Lane].State = Life::Helper;
    else
      continue;
    Lanes.push_back(Lane);
  }
  if (Lanes.empty())
    return Error::success();

  if (Error E = linkFunctions())
    return E;

  std::deque<std::vector<Scalar>> Storage;
  auto MakeColumn = [&](unsigned Size) {
    return Column{Storage.emplace_back(Size * L.Lanes.size()).data(), Size,
                  Size};
  };
  Columns Args;
  for (const Argument &Arg : Entry.args()) {
    unsigned ArgNo = Arg.getArgNo();
    Column C = MakeColumn(L.Lanes[0].Args[ArgNo].size());
    for (unsigned Lane : Lanes)
      transform(L.Lanes[Lane].Args[ArgNo], C[Lane].begin(),
                [](const APInt &Bits) { return Scalar::known(Bits); });
    if (Arg.hasByRefAttr()) {
      Expected<const Layout &> Pointee =
          Code.getLayout(Arg.getParamByRefType());
      if (!Pointee)
        return Pointee.takeError();
      SmallVector<Byte> Bytes;
      Pointee->pack(C[Lanes[0]], Bytes);
      Expected<uint64_t> Address =
          Mem.allocate(AMDGPUAS::CONSTANT_ADDRESS, Bytes.size(), Bytes);
      if (!Address)
        return Address.takeError();
      C = {Storage.emplace_back(1, Scalar::known(64, *Address)).data(), 1, 0};
    }
    Args.push_back(C);
  }

  Expected<const Layout &> Returned = Code.getLayout(Entry.getReturnType());
  if (!Returned)
    return Returned.takeError();
  Column Result = MakeColumn(Returned->Fields.size());
  if (Error E = call(Entry, Args, Result, Lanes, /*InDoubt=*/false))
    return E;
  for (unsigned Lane : Lanes)
    if (States[Lane].State == Life::Live)
      for (const Scalar &S : Result[Lane])
        Out.Lanes[Lane].Returned.push_back(S.toDatum());
  return Error::success();
}

static void requireInRange(const ConstantRange &Range,
                           MutableArrayRef<Scalar> Value) {
  for (Scalar &S : Value)
    if (S.isKnown() && !Range.contains(S.Bits))
      S = Scalar::poison(S.getWidth());
}

static Error requireDefined(ArrayRef<Scalar> Value) {
  for (const Scalar &S : Value)
    if (S.Why != Taint::None)
      return S.requireKnown("a noundef value is");
  return Error::success();
}

Error Evaluator::bindArgument(const Argument &Arg, Column From,
                              ArrayRef<unsigned> Lanes) {
  Column To = getSlot(&Arg);
  std::optional<ConstantRange> Range = Arg.getRange();
  bool NoUndef = Arg.hasAttribute(Attribute::NoUndef);
  for (unsigned Lane : Lanes) {
    CurrentLane = Lane;
    copy(From[Lane], To[Lane].begin());
    if (Range)
      requireInRange(*Range, To[Lane]);
    if (NoUndef)
      if (Error E = requireDefined(To[Lane]))
        return E;
  }
  if (!Arg.hasByValAttr())
    return Error::success();

  uint64_t Size = Code.DL.getTypeAllocSize(Arg.getParamByValType());
  Expected<uint64_t> Copy = allocatePrivate(Size);
  if (!Copy)
    return Copy.takeError();
  for (unsigned Lane : Lanes) {
    CurrentLane = Lane;
    Scalar &Pointer = To[Lane][0];
    Expected<Access> A = getAccess(Lane, &Arg, Pointer, std::nullopt);
    if (!A)
      return A.takeError();
    SmallVector<Byte> Bytes;
    if (Error E = Mem.read(*A, Size, Bytes))
      return E;
    A->Address = *Copy;
    if (Error E = Mem.write(*A, Bytes))
      return E;
    Pointer = Scalar::known(
        Pointer.getWidth(),
        Mem.fromFlat(*Copy, Arg.getType()->getPointerAddressSpace()));
  }
  return Error::success();
}

Error Evaluator::call(const Function &F, ArrayRef<Column> Args, Column Result,
                      ArrayRef<unsigned> Lanes, bool InDoubt) {
  Expected<FunctionPlan &> Plan = Code.getPlan(F);
  if (!Plan)
    return Plan.takeError();
  if (Depth == MaxCallDepth)
    return refuse(ReferenceError::LimitExceeded,
                  "calls nested more than " + Twine(MaxCallDepth) + " deep");
  uint64_t Size = uint64_t(Plan->getNumScalars()) * L.Lanes.size();
  if (StoredScalars + Size > MaxStoredScalars)
    return refuse(ReferenceError::LimitExceeded,
                  "the IR has more than " +
                      Twine(MaxStoredScalars / L.Lanes.size()) + " values");

  Frame Callee{*Plan, {}, Result, {}, {}, /*Diverged=*/false, InDoubt};
  if (!Plan->SpareStorage.empty()) {
    Callee.Storage = std::move(Plan->SpareStorage.back());
    Plan->SpareStorage.pop_back();
  }
  if (Callee.Storage.size() < Size)
    Callee.Storage.resize(Size);
  SaveAndRestore SavedTop(Top, &Callee);
  SaveAndRestore SavedDepth(Depth, Depth + 1);
  SaveAndRestore SavedScalars(StoredScalars, StoredScalars + Size);

  for (const Argument &Arg : F.args())
    if (Error E = bindArgument(Arg, Args[Arg.getArgNo()], Lanes))
      return E;
  Callee.Waiting[0].assign(Lanes.begin(), Lanes.end());
  while (!Callee.Waiting.empty()) {
    auto Next = Callee.Waiting.extract(Callee.Waiting.begin());
    if (Error E =
            runBlock(*Plan->getBlock(Next.key()), std::move(Next.mapped())))
      return E;
  }

  for (uint64_t Address : Callee.Allocations)
    Mem.release(Address);
  Plan->SpareStorage.push_back(std::move(Callee.Storage));
  return Error::success();
}

Error Evaluator::runBlock(const BasicBlock &BB, LaneList Lanes) {
  auto DropStoppedLanes = [&] {
    erase_if(Lanes,
             [&](unsigned Lane) { return States[Lane].State == Life::Off; });
    return Deaths;
  };
  unsigned DeathsSeen = DropStoppedLanes();
  if (Options.Watcher && !Lanes.empty())
    Options.Watcher->enterBlock(BB, Lanes);
  if (Options.Record && !Lanes.empty())
    Options.Record->Points.insert(&BB);
  Top->InWholeWave.clear();

  for (const Instruction &I : BB) {
    if (Deaths != DeathsSeen) {
      DeathsSeen = DropStoppedLanes();
      Top->InWholeWave.clear();
    }
    if (Lanes.empty())
      break;
    Current = &I;
    CurrentLane = Lanes[0];
    Out.Steps += divideCeil(Lanes.size(), L.WaveSize);
    if (Options.Record)
      Options.Record->Work += Lanes.size();
    if (Out.Steps > Options.MaxSteps)
      return refuse(ReferenceError::LimitExceeded,
                    "the IR has not ended after " + Twine(Options.MaxSteps) +
                        " steps");
    if (I.isTerminator())
      return runTerminator(I, Lanes);

    if (Error E = Top->Plan.runsInWholeWave(&I) ? runInWholeWave(I, Lanes)
                                                : runInstruction(I, Lanes))
      return E;
    Current = &I;
    if (Error E = finishValue(I, Lanes))
      return E;
  }
  return Error::success();
}

Error Evaluator::runInstruction(const Instruction &I,
                                ArrayRef<unsigned> Lanes) {
  if (isa<PHINode, FenceInst>(I))
    return Error::success();
  if (auto *Call = dyn_cast<CallInst>(&I))
    return runControlledCall(*Call, Lanes);
  if (auto *Alloca = dyn_cast<AllocaInst>(&I))
    return runAlloca(*Alloca, Lanes);
  bool UsesMemory = I.mayReadOrWriteMemory();
  return forEachLane(
      I, Lanes,
      [&](unsigned Lane, OperandValues In, MutableArrayRef<Scalar> Result) {
        return UsesMemory ? accessMemory(I, Lane, In, Result)
                          : compute(cast<Operator>(I), In, Result);
      });
}

/// Applies what attributes and metadata promise about the value of \p I, and
/// shows it to the observer.
Error Evaluator::finishValue(const Instruction &I, ArrayRef<unsigned> Lanes) {
  std::optional<ConstantRange> Range;
  bool NoUndef = I.hasMetadata(LLVMContext::MD_noundef);
  if (auto *Call = dyn_cast<CallInst>(&I)) {
    Range = Call->getRange();
    NoUndef = Call->hasRetAttr(Attribute::NoUndef);
  }
  if (const MDNode *Node = I.getMetadata(LLVMContext::MD_range))
    Range = getConstantRangeFromMetadata(*Node);
  if ((!Range && !NoUndef && !Options.Watcher) || I.getType()->isVoidTy())
    return Error::success();

  Column Values = getSlot(&I);
  for (unsigned Lane : Lanes) {
    if (States[Lane].State == Life::Off)
      continue;
    CurrentLane = Lane;
    if (Range)
      requireInRange(*Range, Values[Lane]);
    // Front ends compute the unset elements of a vector with the others, and
    // llc draws nothing from the promise on an intrinsic.
    bool IsHarmless =
        isa<IntrinsicInst>(I) &&
        none_of(Values[Lane], [](auto &S) { return S.isPoison(); });
    if (NoUndef && !IsHarmless)
      if (Error E = requireDefined(Values[Lane]))
        return E;
    if (Options.Watcher) {
      SmallVector<Datum, 4> Data;
      for (const Scalar &S : Values[Lane])
        Data.push_back(S.toDatum());
      Options.Watcher->computeValue(I, Lane, Data);
    }
  }
  return Error::success();
}

Error Evaluator::runTerminator(const Instruction &I, ArrayRef<unsigned> Lanes) {
  if (isa<UnreachableInst>(I))
    return refuse(ReferenceError::UndefinedBehavior, "unreachable is reached");
  if (!isa<ReturnInst, BranchInst, SwitchInst>(I))
    return refuse(ReferenceError::Unsupported,
                  Twine("the instruction ") + I.getOpcodeName());
  if (I.getNumOperands() == 0)
    return Error::success();
  auto *Branch = dyn_cast<BranchInst>(&I);
  if (Branch && Branch->isUnconditional())
    return takeEdge(I.getParent(), Branch->getSuccessor(0), Lanes);

  Expected<Column> Operand = get(I.getOperand(0));
  if (!Operand)
    return Operand.takeError();
  if (isa<ReturnInst>(I)) {
    for (unsigned Lane : Lanes)
      copy((*Operand)[Lane], Top->Result[Lane].begin());
    return Error::success();
  }

  auto GetSuccessor = [&](const APInt &Bits) -> const BasicBlock * {
    if (Branch)
      return Branch->getSuccessor(Bits.isZero());
    for (auto Case : cast<SwitchInst>(I).cases())
      if (Case.getCaseValue()->getValue() == Bits)
        return Case.getCaseSuccessor();
    return cast<SwitchInst>(I).getDefaultDest();
  };
  SmallMapVector<const BasicBlock *, LaneList, 2> Ways;
  for (unsigned Lane : Lanes) {
    CurrentLane = Lane;
    const Scalar &Condition = (*Operand)[Lane][0];
    if (Error E = Condition.requireKnown("branch on"))
      return E;
    Ways[GetSuccessor(Condition.Bits)].push_back(Lane);
  }
  Top->Diverged |= Ways.size() > 1;
  for (auto &[To, Takers] : Ways)
    if (Error E = takeEdge(I.getParent(), To, Takers))
      return E;
  return Error::success();
}

Error Evaluator::takeEdge(const BasicBlock *From, const BasicBlock *To,
                          ArrayRef<unsigned> Lanes) {
  // A phi that reads another phi of the block gets its old value, so those
  // copies are made last, from values set aside.
  SmallVector<std::pair<Column, Column>> Copies;
  std::vector<std::pair<Scalar *, Scalar>> Delayed;
  for (const PHINode &Phi : To->phis()) {
    const Value *Incoming = Phi.getIncomingValueForBlock(From);
    if (Incoming == &Phi)
      continue;
    Expected<Column> Source = get(Incoming);
    if (!Source)
      return Source.takeError();
    Column Target = getSlot(&Phi);
    auto *Peer = dyn_cast<PHINode>(Incoming);
    if (!Peer || Peer->getParent() != To) {
      Copies.emplace_back(*Source, Target);
      continue;
    }
    for (unsigned Lane : Lanes)
      for (auto [Old, New] : zip_equal(Target[Lane], (*Source)[Lane]))
        Delayed.emplace_back(&Old, New);
  }
  for (auto [Source, Target] : Copies)
    for (unsigned Lane : Lanes)
      copy(Source[Lane], Target[Lane].begin());
  for (auto &[Old, New] : Delayed)
    *Old = std::move(New);

  LaneList &Waiting = Top->Waiting[Top->Plan.getPosition(From, To)];
  LaneList Merged(Waiting.size() + Lanes.size());
  std::merge(Waiting.begin(), Waiting.end(), Lanes.begin(), Lanes.end(),
             Merged.begin());
  Waiting = std::move(Merged);
  return Error::success();
}

bool Evaluator::isConvergenceOpen(const Instruction &I) const {
  return Top->CalledInDoubt ||
         (Top->Diverged && Top->Plan.hasUncertainCycles(I.getParent()));
}

/// Lanes execute a call together only if the token that controls it comes from
/// one execution of its definition.
Error Evaluator::runControlledCall(const CallInst &Call,
                                   ArrayRef<unsigned> Lanes) {
  std::optional<OperandBundleUse> Control =
      Call.getOperandBundle(LLVMContext::OB_convergencectrl);
  if (!Control)
    return runCall(Call, Lanes);
  SmallMapVector<uint64_t, LaneList, 1> Parties;
  for (unsigned Lane : Lanes)
    Parties[Top->Tokens[{Control->Inputs[0], Lane}]].push_back(Lane);
  for (auto &[Token, Party] : Parties)
    if (Error E = runCall(Call, Party))
      return E;
  return Error::success();
}

Error Evaluator::runCall(const CallInst &Call, ArrayRef<unsigned> Lanes) {
  if (Call.isInlineAsm())
    return runInlineAsm(Call, Lanes);
  if (Call.getIntrinsicID() != Intrinsic::not_intrinsic)
    return runIntrinsic(Call, Lanes);

  Columns Args;
  if (Error E = getAll(Call.args(), Args))
    return E;
  Expected<Column> Pointers = get(Call.getCalledOperand());
  if (!Pointers)
    return Pointers.takeError();
  SmallMapVector<const Function *, LaneList, 1> Callees;
  for (unsigned Lane : Lanes) {
    CurrentLane = Lane;
    const Scalar &Pointer = (*Pointers)[Lane][0];
    if (Error E = Pointer.requireKnown("call of"))
      return E;
    auto Found = FunctionAt.find(Pointer.Bits.getLimitedValue());
    if (Found == FunctionAt.end())
      return refuse(ReferenceError::UndefinedBehavior,
                    "call of something that is not a function");
    const Function *F = Found->second;
    if (F->isDeclaration() || F->isVarArg())
      return refuse(ReferenceError::Unsupported,
                    "calling @" + F->getName() + ", which " +
                        (F->isVarArg() ? "is variadic" : "has no body"));
    if (F->getFunctionType() != Call.getFunctionType() ||
        F->getCallingConv() != Call.getCallingConv())
      return refuse(ReferenceError::UndefinedBehavior,
                    "the call does not match the type or calling convention "
                    "of @" +
                        F->getName());
    Callees[F].push_back(Lane);
  }
  for (auto &[F, Callers] : Callees)
    if (Error E =
            call(*F, Args, getSlot(&Call), Callers, isConvergenceOpen(Call)))
      return E;
  return Error::success();
}
