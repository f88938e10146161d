//===- SPIRVLogicalPointers.cpp - A shader's pointers ---------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A pointer in a shader is no address. It is a variable, or a path of members
// and elements into one, and it has the type of the part that it names. After
// this pass every access goes through such a path, whatever offsets the IR
// reached the part by. What would need an address is refused.
//
//   getelementptr i8, ptr %array, i32 8
//     =>  getelementptr [4 x i32], ptr %array, i32 0, i32 2
//
//===----------------------------------------------------------------------===//

#include "SPIRV.h"
#include "SPIRVUtils.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SCCIterator.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/CallGraph.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/Cloning.h"
#include "llvm/Transforms/Utils/Local.h"
#include <numeric>

using namespace llvm;

namespace {

/// A variable, and how many bytes into it a pointer is.
struct Place {
  Value *Variable;
  /// Null if the function does not show it.
  Type *Ty;
  APInt Offset;
  /// Each value is multiplied by its number and added to the offset.
  MapVector<Value *, APInt> Terms;
};

/// The members of a struct that an offset may lie in, if only the run tells.
struct Choice {
  Value *Offset = nullptr;
  StructType *Struct = nullptr;
  SmallVector<unsigned> Members;
};

class Rewriter {
  IRBuilder<> B;
  const DataLayout &DL;
  SmallVector<WeakTrackingVH> MaybeDead;

  Place locate(Value *Ptr) const;
  Value *buildPath(Value *Ptr, function_ref<bool(Type *)> IsWanted, Type *&Part,
                   ArrayRef<unsigned> Chosen = {}, Choice *Open = nullptr);
  void rewriteAccess(Instruction &I, Use &Ptr, Type *Ty,
                     ArrayRef<unsigned> Chosen = {});
  void branchOnMember(Instruction &I, unsigned PtrIndex, Type *Ty,
                      ArrayRef<unsigned> Chosen, const Choice &Open);
  void rewriteFillOrCopy(MemIntrinsic &I);
  void copyByValue(Argument &Arg);

public:
  explicit Rewriter(Function &F) : B(F.getContext()), DL(F.getDataLayout()) {}
  void run(Function &F);
};

class SPIRVLogicalPointers : public ModulePass {
public:
  static char ID;
  SPIRVLogicalPointers() : ModulePass(ID) {}

  StringRef getPassName() const override { return "SPIRV logical pointers"; }
  bool runOnModule(Module &M) override;
};

} // namespace

char SPIRVLogicalPointers::ID = 0;

static bool startsAtBase(const GetElementPtrInst &GEP) {
  auto *First =
      GEP.hasIndices() ? dyn_cast<Constant>(GEP.idx_begin()) : nullptr;
  return !GEP.hasIndices() || (First && First->isNullValue());
}

/// The type of the part that \p Ptr names. Null if it is no path, or if it is a
/// parameter that nothing indexes or accesses.
static Type *getPartType(Value *Ptr) {
  if (auto *Alloca = dyn_cast<AllocaInst>(Ptr))
    return Alloca->getAllocatedType();
  if (auto *Global = dyn_cast<GlobalVariable>(Ptr))
    return Global->getValueType();
  if (auto *GEP = dyn_cast<GetElementPtrInst>(Ptr))
    return startsAtBase(*GEP) && getPartType(GEP->getPointerOperand()) ==
                                     GEP->getSourceElementType()
               ? GEP->getResultElementType()
               : nullptr;
  auto *Arg = dyn_cast<Argument>(Ptr);
  if (!Arg || hasPointeeTypeAttr(Arg))
    return Arg ? getPointeeTypeByAttr(Arg) : nullptr;

  // The greatest type that the parameter is used as holds the others.
  const DataLayout &DL = Arg->getParent()->getDataLayout();
  Type *Greatest = nullptr;
  for (User *U : Arg->users()) {
    Type *Ty = nullptr;
    if (auto *GEP = dyn_cast<GetElementPtrInst>(U); GEP && startsAtBase(*GEP))
      Ty = GEP->getSourceElementType();
    else if (isa<LoadInst, StoreInst>(U))
      Ty = getLoadStoreType(U);
    else if (isa<AtomicRMWInst, AtomicCmpXchgInst>(U))
      Ty = U->getOperand(1)->getType();
    // An array of one is greater than its element.
    if (Ty && (!Greatest ||
               std::pair(uint64_t(DL.getTypeAllocSize(Ty)),
                         isa<GetElementPtrInst>(U)) >
                   std::pair(uint64_t(DL.getTypeAllocSize(Greatest)), false)))
      Greatest = Ty;
  }
  return Greatest;
}

Place Rewriter::locate(Value *Ptr) const {
  unsigned Width = DL.getIndexTypeSizeInBits(Ptr->getType());
  Place P{Ptr, nullptr, APInt(Width, 0), {}};
  while (auto *GEP = dyn_cast<GetElementPtrInst>(P.Variable)) {
    GEP->collectOffset(DL, Width, P.Terms, P.Offset);
    P.Variable = GEP->getPointerOperand();
  }
  P.Ty = getPartType(P.Variable);
  return P;
}

/// Builds the path to the outermost part that starts at \p Ptr and has a wanted
/// type, which is left in \p Part. Returns null if there is none. Where a
/// varying offset leaves a choice of members, it takes the next of \p Chosen,
/// or else gives up and describes the choice in \p Open.
Value *Rewriter::buildPath(Value *Ptr, function_ref<bool(Type *)> IsWanted,
                           Type *&Part, ArrayRef<unsigned> Chosen,
                           Choice *Open) {
  Place P = locate(Ptr);
  if (!P.Ty)
    return nullptr;
  // What is left of the offset, at run time if it has terms.
  int64_t Fixed = P.Offset.getSExtValue();
  Value *Varying = nullptr;
  // Varying is a multiple of this.
  uint64_t Step = 0;
  for (auto &[Index, Scale] : P.Terms) {
    Value *Term = B.CreateMul(B.CreateSExtOrTrunc(Index, B.getInt32Ty()),
                              B.getInt32(Scale.getSExtValue()));
    Varying = Varying ? B.CreateAdd(Varying, Term) : Term;
    Step = std::gcd(Step, Scale.abs().getZExtValue());
  }

  std::function<bool(Type *)> Holds = [&](Type *Ty) {
    return IsWanted(Ty) || any_of(Ty->subtypes(), Holds);
  };
  SmallVector<Value *> Indices = {B.getInt32(0)};
  for (Part = P.Ty; Varying || Fixed || !IsWanted(Part);) {
    if (auto *Struct = dyn_cast<StructType>(Part)) {
      const StructLayout *Layout = DL.getStructLayout(Struct);
      SmallVector<unsigned> Members;
      for (auto [Number, Ty] : enumerate(Struct->elements()))
        if (Varying && Holds(Ty))
          Members.push_back(Number);
      if (!Varying && uint64_t(Fixed) < Layout->getSizeInBytes())
        Members.push_back(Layout->getElementContainingOffset(Fixed));
      if (Members.size() > 1 && !Chosen.empty()) {
        Members = {Chosen.front()};
        Chosen = Chosen.drop_front();
      }
      if (Members.size() > 1 && Open)
        *Open = {B.CreateAdd(Varying, B.getInt32(Fixed)), Struct, Members};
      if (Members.size() != 1)
        return nullptr;
      const unsigned Member = Members.front();
      Fixed -= Layout->getElementOffset(Member);
      Indices.push_back(B.getInt32(Member));
      Part = Struct->getElementType(Member);
      // An offset that can only be at the start of such a member is spent.
      if (int64_t Size = DL.getTypeAllocSize(Part); Varying && IsWanted(Part) &&
                                                    Size && Step % Size == 0 &&
                                                    Fixed % Size == 0)
        break;
      continue;
    }
    if (!isa<ArrayType, VectorType>(Part))
      return nullptr;
    Part = Part->getContainedType(0);
    int64_t Stride = DL.getTypeAllocSize(Part);
    if (!Stride)
      return nullptr;
    int64_t Whole = divideFloorSigned(Fixed, Stride);
    if (!Varying) {
      Indices.push_back(B.getInt32(Whole));
    } else {
      Value *Offset = Fixed ? B.CreateAdd(Varying, B.getInt32(Fixed)) : Varying;
      Indices.push_back(B.CreateUDiv(Offset, B.getInt32(Stride)));
      if (Step % Stride == 0) {
        Varying = nullptr;
      } else {
        // The fixed part moves with it, but keeps its place within a step.
        Step = std::gcd(Step, uint64_t(Stride));
        Whole = 0;
        Fixed = mod(Fixed, Step);
        Varying = B.CreateURem(Offset, B.getInt32(Stride));
        if (Fixed)
          Varying = B.CreateSub(Varying, B.getInt32(Fixed));
      }
    }
    Fixed -= Whole * Stride;
  }
  MaybeDead.push_back(Ptr);
  if (Indices.size() == 1)
    return P.Variable;
  return B.Insert(GetElementPtrInst::CreateInBounds(P.Ty, P.Variable, Indices));
}

/// Replace \p I by one access for each member of \p Open, of which one runs.
void Rewriter::branchOnMember(Instruction &I, unsigned PtrIndex, Type *Ty,
                              ArrayRef<unsigned> Chosen, const Choice &Open) {
  ArrayRef<unsigned> Members = Open.Members;
  const StructLayout *Layout = DL.getStructLayout(Open.Struct);
  Instruction *Access = &I;
  SmallVector<Instruction *> Accesses;
  for (unsigned Next : Members.drop_front()) {
    B.SetInsertPoint(Access);
    Instruction *Low, *High;
    SplitBlockAndInsertIfThenElse(
        B.CreateICmpULT(Open.Offset,
                        B.getInt32(Layout->getElementOffset(Next))),
        Access, &Low, &High);
    for (Instruction **Side : {&Low, &High}) {
      Instruction *Clone = Access->clone();
      Clone->insertBefore(std::exchange(*Side, Clone));
    }
    if (!Access->use_empty()) {
      B.SetInsertPoint(Access);
      PHINode *Result = B.CreatePHI(Access->getType(), 2);
      Result->addIncoming(Low, Low->getParent());
      Result->addIncoming(High, High->getParent());
      Access->replaceAllUsesWith(Result);
    }
    std::exchange(Access, High)->eraseFromParent();
    Accesses.push_back(Low);
  }
  Accesses.push_back(Access);

  for (auto [Member, One] : zip_equal(Members, Accesses)) {
    SmallVector<unsigned> More(Chosen);
    More.push_back(Member);
    B.SetInsertPoint(One);
    rewriteAccess(*One, One->getOperandUse(PtrIndex), Ty, More);
  }
}

void Rewriter::rewriteAccess(Instruction &I, Use &Ptr, Type *Ty,
                             ArrayRef<unsigned> Chosen) {
  Type *Part = getPartType(Ptr);
  if (Part == Ty)
    return;

  // A part of the same size is accessed as what it is, and the value is cast.
  auto IsSame = [&](Type *T) { return T == Ty; };
  auto Serves = [&](Type *T) {
    return T == Ty ||
           (isa<LoadInst, StoreInst>(I) && CastInst::isBitCastable(T, Ty));
  };
  Value *Path = Part && Serves(Part) ? Ptr.get() : nullptr;
  if (!Path && locate(Ptr).Terms.empty())
    Path = buildPath(Ptr, IsSame, Part);
  Choice Open;
  if (!Path)
    Path = buildPath(Ptr, Serves, Part, Chosen, &Open);
  if (Open.Offset)
    return branchOnMember(I, Ptr.getOperandNo(), Ty, Chosen, Open);
  if (!Path)
    reportCannotSelect(I, *I.getFunction(),
                       "a shader can only access a whole part of a variable");
  Ptr.set(Path);
  if (Part == Ty)
    return;
  if (isa<StoreInst>(I))
    return I.setOperand(0, B.CreateBitCast(I.getOperand(0), Part));
  Instruction *Load = B.Insert(I.clone());
  Load->mutateType(Part);
  Load->dropUnknownNonDebugMetadata();
  I.replaceAllUsesWith(B.CreateBitCast(Load, Ty));
  I.eraseFromParent();
}

/// A shader copies or clears one part as a value.
void Rewriter::rewriteFillOrCopy(MemIntrinsic &I) {
  auto *Length = dyn_cast<ConstantInt>(I.getLength());
  auto IsAsLong = [&](Type *T) {
    return Length && Length->equalsInt(DL.getTypeAllocSize(T));
  };
  if (Length && Length->isZero())
    return;
  Type *Ty = nullptr, *Same = nullptr;
  Value *Dest = buildPath(I.getRawDest(), IsAsLong, Ty), *Contents = nullptr;
  auto *Copy = dyn_cast<MemTransferInst>(&I);
  if (Dest && Copy) {
    if (Value *Source = buildPath(
            Copy->getRawSource(), [&](Type *T) { return T == Ty; }, Same))
      Contents = B.CreateAlignedLoad(
          Ty, Source, Copy->getSourceAlign().valueOrOne(), I.isVolatile());
  } else if (Dest && cast<MemSetInst>(I).getValue() == B.getInt8(0)) {
    Contents = Constant::getNullValue(Ty);
  }
  if (!Contents)
    reportCannotSelect(
        I, *I.getFunction(),
        "a shader can only copy or clear a whole part of a variable");
  B.CreateAlignedStore(Contents, Dest, I.getDestAlign().valueOrOne(),
                       I.isVolatile());
}

/// Only a kernel has a decoration that asks for this copy.
void Rewriter::copyByValue(Argument &Arg) {
  B.SetInsertPoint(&Arg.getParent()->getEntryBlock().front());
  AllocaInst *Copy = B.CreateAlloca(Arg.getParamByValType());
  Arg.replaceAllUsesWith(Copy);
  B.CreateStore(B.CreateLoad(Arg.getParamByValType(), &Arg), Copy);
}

/// Whether \p Call passes a pointer that is no whole variable of the type that
/// the callee takes it for.
static bool passesOtherPart(const CallBase &Call) {
  return any_of(Call.getCalledFunction()->args(), [&](Argument &Arg) {
    Value *Passed = Call.getArgOperand(Arg.getArgNo());
    return Arg.getType()->isPointerTy() &&
           (isa<GEPOperator>(Passed) || !getPartType(&Arg) ||
            getPartType(&Arg) != getPartType(Passed) ||
            (isa<GlobalVariable>(Passed) &&
             Passed->getType()->getPointerAddressSpace() == 0));
  });
}

/// Why \p I needs an address, or null if it does not.
static const char *findProblem(Instruction &I) {
  auto IsPointer = [](Value *V) { return V->getType()->isPointerTy(); };
  if (any_of(I.operands(), [&](Value *V) {
        return IsPointer(V) &&
               V->getType()->getPointerAddressSpace() ==
                   storageClassToAddressSpace(SPIRV::StorageClass::Generic);
      }))
    return "a shader has no generic pointers";
  if (auto *GEP = dyn_cast<GetElementPtrInst>(&I))
    return startsAtBase(*GEP) ? nullptr
                              : "a shader has no arithmetic on pointers";
  if (auto *Call = dyn_cast<CallBase>(&I)) {
    if (!isa<IntrinsicInst>(I) &&
        any_of(Call->args(), IsaPred<GetElementPtrInst>))
      return "a shader can pass a pointer to a whole variable only";
    if (const Function *Callee = Call->getCalledFunction();
        Callee && !Callee->isDeclaration() && passesOtherPart(*Call))
      return "the function takes the variable for one of another type";
    return nullptr;
  }
  auto *Alloca = dyn_cast<AllocaInst>(&I);
  bool IsValue = Alloca              ? Alloca->getAllocatedType()->isPointerTy()
                 : isa<StoreInst>(I) ? IsPointer(I.getOperand(0))
                 : isa<LoadInst, AtomicRMWInst, AtomicCmpXchgInst>(I)
                     ? IsPointer(&I)
                     : IsPointer(&I) || any_of(I.operands(), IsPointer);
  return IsValue ? "a pointer is no value in a shader" : nullptr;
}

void Rewriter::run(Function &F) {
  auto Check = [&](Instruction &I) {
    if (const char *Problem = findProblem(I))
      reportCannotSelect(I, F, Problem);
  };
  for (Instruction &I : instructions(F))
    if (!isa<GetElementPtrInst>(I))
      Check(I);
  for (Argument &Arg : F.args())
    if (Arg.hasByValAttr())
      copyByValue(Arg);

  SmallVector<Instruction *> Instructions(make_pointer_range(instructions(F)));
  for (Instruction &I : make_pointee_range(Instructions)) {
    B.SetInsertPoint(&I);
    if (auto *Load = dyn_cast<LoadInst>(&I)) {
      rewriteAccess(I, I.getOperandUse(0), Load->getType());
    } else if (isa<StoreInst>(I)) {
      rewriteAccess(I, I.getOperandUse(1), I.getOperand(0)->getType());
    } else if (isa<AtomicRMWInst, AtomicCmpXchgInst>(I)) {
      rewriteAccess(I, I.getOperandUse(0), I.getOperand(1)->getType());
    } else if (auto *Mem = dyn_cast<MemIntrinsic>(&I)) {
      rewriteFillOrCopy(*Mem);
      I.eraseFromParent();
    } else if (I.isLifetimeStartOrEnd()) {
      I.eraseFromParent();
    }
  }
  RecursivelyDeleteTriviallyDeadInstructionsPermissive(MaybeDead);
  for (Instruction &I : instructions(F))
    Check(I);
}

/// Moves \p Ptr, and the paths from it, to the storage class that a variable of
/// each invocation has if it is outside a function.
static void makePrivate(Value *Ptr) {
  Ptr->mutateType(PointerType::get(
      Ptr->getContext(),
      storageClassToAddressSpace(SPIRV::StorageClass::Private)));
  for (User *U : Ptr->users()) {
    if (isa<GetElementPtrInst>(U))
      makePrivate(U);
    else if (auto *Call = dyn_cast<CallInst>(U))
      reportCannotSelect(*Call, *Call->getFunction(),
                         "a shader cannot pass a pointer to a private global");
  }
}

/// A parameter has one type, which no cast can change. Inline the other calls.
static void inlineCallsOnOtherParts(Module &M) {
  SmallSetVector<Function *, 4> Inlined;
  CallGraph Graph(M);
  SmallPtrSet<Function *, 8> Ready;
  for (auto SCC = scc_begin(&Graph); !SCC.isAtEnd(); ++SCC) {
    Function *F = SCC->front()->getFunction();
    if (!F || F->isDeclaration() || SCC.hasCycle())
      continue;
    for (Instruction *I : to_vector(make_pointer_range(instructions(*F)))) {
      auto *Call = dyn_cast<CallBase>(I);
      if (!Call || !Ready.contains(Call->getCalledFunction()) ||
          !passesOtherPart(*Call))
        continue;
      Inlined.insert(Call->getCalledFunction());
      InlineFunctionInfo Info;
      InlineFunction(*Call, Info);
    }
    Ready.insert(F);
  }
  for (Function *F : reverse(Inlined))
    if (F->hasLocalLinkage() && F->use_empty())
      F->eraseFromParent();
}

bool SPIRVLogicalPointers::runOnModule(Module &M) {
  inlineCallsOnOtherParts(M);
  for (Function &F : M)
    if (!F.isDeclaration())
      Rewriter(F).run(F);
  for (GlobalVariable &Global : M.globals()) {
    Global.removeDeadConstantUsers();
    if (Global.getAddressSpace() == 0 &&
        Global.getSection() != "llvm.metadata" &&
        all_of(Global.users(), IsaPred<Instruction>))
      makePrivate(&Global);
  }
  return true;
}

ModulePass *llvm::createSPIRVLogicalPointersPass() {
  return new SPIRVLogicalPointers();
}
