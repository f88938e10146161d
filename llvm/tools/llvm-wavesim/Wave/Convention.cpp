//===- Convention.cpp - Shaders and callable functions --------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Wave/Convention.h"
#include "Wave/AddressMap.h"
#include "llvm/ADT/APFloat.h"
#include "llvm/IR/Function.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::wavesim;
using namespace llvm::wavesim::gcn;

/// The SGPR in which the hardware gives a merged shader its scratch offset.
static constexpr unsigned MergedScratchOffset = 5;

static Error refuse(const Twine &What) {
  return createStringError(What + " is not simulated");
}

/// Hands out registers to the scalars of values, in order.
struct Convention::RegisterFiles {
  const Chip &C;
  const DataLayout &DL;
  unsigned NextSGPR = 0;
  unsigned NextVGPR = 0;
  /// The number of scalars of the current value so far.
  unsigned Scalar = 0;

  /// Vectors of 16-bit elements travel two to a register.
  bool isPacked(Type *Ty) const {
    return Ty->isVectorTy() && Ty->getScalarSizeInBits() == 16 &&
           C.Generation >= 8;
  }

  /// \p InSGPR says for a scalar type which file holds it.
  Error assign(Type *Ty, function_ref<bool(Type *)> InSGPR,
               SmallVectorImpl<Piece> &Pieces) {
    if (Ty->isStructTy() || Ty->isArrayTy()) {
      uint64_t Count = Ty->isStructTy() ? Ty->getStructNumElements()
                                        : Ty->getArrayNumElements();
      for (uint64_t N = 0; N != Count; ++N)
        if (Error E = assign(Ty->getContainedType(Ty->isStructTy() ? N : 0),
                             InSGPR, Pieces))
          return E;
      return Error::success();
    }

    Type *Element = Ty->getScalarType();
    if (Ty->isScalableTy() || !Element->isSized() ||
        (Element->is16bitFPTy() && C.Generation < 8))
      return refuse("passing this type in registers");
    unsigned Bits = DL.getTypeSizeInBits(Element);
    auto *Vector = dyn_cast<FixedVectorType>(Ty);
    bool Scalars = InSGPR(Element);
    unsigned &Next = Scalars ? NextSGPR : NextVGPR;
    for (unsigned N = 0; N != (Vector ? Vector->getNumElements() : 1);
         ++N, ++Scalar) {
      for (unsigned Offset = 0; Offset < Bits; Offset += 32) {
        bool IsHigh = isPacked(Ty) && N % 2;
        Operand Place =
            Operand::reg(Scalars ? Operand::Scalar : Operand::Vector,
                         IsHigh ? Next - 1 : Next++);
        Place.Shift = IsHigh ? 16 : 0;
        Place.Width = std::min(Bits - Offset, 32U);
        Pieces.push_back({Scalar, Bits, Offset, Place});
        if (NextSGPR > 44 || NextVGPR > 136)
          return refuse("passing this many values");
      }
    }
    return Error::success();
  }
};

Expected<Convention> Convention::create(const Function &F,
                                        const Assembly &Code) {
  Convention CC(F, Code.getChip());
  CC.Info = Code.getEntryInfo(F.getName());
  switch (F.getCallingConv()) {
  case CallingConv::AMDGPU_KERNEL:
  case CallingConv::SPIR_KERNEL:
    if (Error E = CC.describeKernel())
      return E;
    return CC;
  case CallingConv::AMDGPU_PS:
  case CallingConv::AMDGPU_VS:
  case CallingConv::AMDGPU_GS:
  case CallingConv::AMDGPU_HS:
  case CallingConv::AMDGPU_ES:
  case CallingConv::AMDGPU_LS:
  case CallingConv::AMDGPU_CS:
    CC.K = Shader;
    break;
  case CallingConv::C:
  case CallingConv::Fast:
  case CallingConv::AMDGPU_Gfx:
    CC.K = Callable;
    break;
  default:
    return refuse("this calling convention");
  }
  if (Error E = CC.assignArguments())
    return E;
  if (Error E = CC.assignResult())
    return E;
  return CC;
}

Error Convention::assignArguments() {
  RegisterFiles Files = {*C, F->getDataLayout()};
  bool IsGfx = F->getCallingConv() == CallingConv::AMDGPU_Gfx;
  if (K == Callable)
    Files.NextSGPR = 4;
  else if (C->TT.getOS() == Triple::Mesa3D)
    Files.NextSGPR = 2;
  if (K == Shader && C->FlatScratch && !C->ArchitectedScratch &&
      C->TT.getOS() != Triple::AMDPAL)
    Files.NextSGPR += 2;

  // Of the first 16 inputs of a pixel shader, only those that it asks for get
  // registers. If it asks for no interpolation, it is given input 0 anyway.
  bool IsPixel = F->getCallingConv() == CallingConv::AMDGPU_PS;
  U32 Initial = F->getFnAttributeAsParsedInteger("InitialPSInputAddr");
  unsigned Input = 0;
  bool AsksForNone = !Initial && all_of(F->args(), [](const Argument &A) {
    return A.hasInRegAttr() || A.use_empty();
  });

  for (const Argument &A : F->args()) {
    if (A.hasPointeeInMemoryValueAttr() && !A.hasStructRetAttr())
      return refuse("passing an argument in memory");
    if (K == Callable && A.hasInRegAttr() && !IsGfx)
      return refuse("an inreg argument of a callable function");
    if (IsGfx && A.getType()->isIntOrIntVectorTy(1))
      return refuse("passing a boolean on the stack");
    SmallVector<Piece, 2> &Pieces = Arguments.emplace_back();

    // Each member of an aggregate is an input of its own.
    bool IsInput = IsPixel && !A.hasInRegAttr() && Input < 16;
    if (IsInput && A.getType()->isAggregateType())
      return refuse("an aggregate as a pixel shader's input");
    bool IsForced = false;
    if (IsInput) {
      U32 Bit = 1 << Input++;
      bool Asked = Initial & Bit || !A.use_empty();
      IsForced =
          Bit == 1 && !Asked && Info.PixelInputs.value_or(AsksForNone) & Bit;
      if (!IsForced && (!Asked || !(Info.PixelInputs.value_or(Bit) & Bit)))
        continue;
    }
    Files.Scalar = 0;
    if (Error E = Files.assign(
            A.getType(), [&](Type *) { return A.hasInRegAttr(); }, Pieces))
      return E;
    if (IsForced) {
      erase_if(Pieces, [](const Piece &P) { return P.Place.Reg >= 2; });
      Files.NextVGPR = 2;
    }
  }
  if (K == Callable && (Files.NextVGPR > 31 || Files.NextSGPR > 30))
    return refuse("passing arguments on the stack");
  FirstFreeSGPR = Files.NextSGPR;
  return Error::success();
}

Error Convention::assignResult() {
  if (F->getReturnType()->isVoidTy())
    return Error::success();
  // A shader returns whatever is split into integers in SGPRs.
  auto InSGPR = [&](Type *Ty) {
    return K == Shader && !Ty->isFloatTy() && !Ty->is16bitFPTy();
  };
  RegisterFiles Files = {*C, F->getDataLayout()};
  if (Error E = Files.assign(F->getReturnType(), InSGPR, Result))
    return E;
  if (K == Callable && Files.NextVGPR > 32)
    return refuse("returning a value in memory");
  return Error::success();
}

void Convention::prepare(Machine &M) const {
  if (C->TT.getOS() == Triple::AMDPAL)
    M.DescriptorTable = F->getFnAttributeAsParsedInteger("amdgpu-git-ptr-high",
                                                         Hi_32(CodeBase));
  M.IsPixelShader = F->getCallingConv() == CallingConv::AMDGPU_PS;
  mapKernelInputs(M);
}

/// A hull or geometry shader that follows another stage in its wave.
bool Convention::isMerged() const {
  CallingConv::ID CC = F->getCallingConv();
  return C->Generation >= 9 &&
         (CC == CallingConv::AMDGPU_HS || CC == CallingConv::AMDGPU_GS);
}

void Convention::setSystemArguments(Launch &L, bool OnlyUnused) const {
  if (!isMerged() || C->ArchitectedScratch)
    return;
  for (auto [A, Pieces] : zip_equal(F->args(), Arguments))
    for (const Piece &P : Pieces)
      if (P.Place.K == Operand::Scalar && P.Place.Reg == MergedScratchOffset &&
          P.Place.Width == 32 && !A.getType()->isPointerTy() &&
          (!OnlyUnused || A.use_empty()))
        for (LaneInput &Lane : L.Lanes)
          Lane.Args[A.getArgNo()][P.Scalar].insertBits(getScratchOffset(0),
                                                       P.Offset, 32);
}

void Convention::loadArguments(Wave &W, const Launch &L) const {
  for (const Argument &A : F->args()) {
    for (auto [Lane, Input] : enumerate(L.Lanes)) {
      U32 Word = 0;
      for (const Piece &P : Arguments[A.getArgNo()]) {
        APInt Bits = Input.Args[A.getArgNo()][P.Scalar].extractBits(
            P.Place.Width, P.Offset);
        // The rest of a register is defined only if the argument says so.
        U32 Value = A.hasSExtAttr() ? Bits.getSExtValue() : Bits.getZExtValue();
        if (!A.hasSExtAttr() && !A.hasZExtAttr())
          Value |= getNoise(A.getArgNo(), A.hasInRegAttr() ? 0 : Lane) &
                   ~maskTrailingOnes<U32>(P.Place.Width);
        Word = P.Place.Shift ? U16(Word) | Value << 16 : Value;
        if (P.Place.K == Operand::Vector)
          W.setVector(P.Place.Reg, Lane, Word);
        else
          W.setScalar(P.Place.Reg, Word);
      }
      if (A.hasInRegAttr())
        break;
    }
  }
}

void Convention::setScratchDescriptor(Wave &W, unsigned Reg, U64 Base) const {
  for (U32 Word : getScratchDescriptor(*C, Base, C->WaveSize))
    W.setScalar(Reg++, Word);
}

void Convention::enterShader(Wave &W) const {
  if (!Result.empty())
    W.allowEpilog();
  CallingConv::ID CC = F->getCallingConv();
  unsigned Next = 0;
  // mesa3d passes the start of the descriptor, or a pointer to it.
  if (C->TT.getOS() == Triple::Mesa3D) {
    W.setScalar(Next,
                CC == CallingConv::AMDGPU_CS
                    ? ScratchBase | U64(1) << 63
                    : PacketBase + ScratchPointerOffset,
                2);
    Next += 2;
  }
  if (C->ArchitectedScratch)
    return;
  if (C->FlatScratch && C->TT.getOS() != Triple::AMDPAL)
    W.setScalar(Next, ScratchBase, 2);
  W.setScalar(isMerged() ? MergedScratchOffset : FirstFreeSGPR,
              W.getScratchOffset());
}

void Convention::enterCallable(Wave &W, const Launch &L) const {
  constexpr unsigned ReturnAddress = 30, WorkItemIds = 31;
  constexpr unsigned CallerFrame = 256;
  if (!C->FlatScratch)
    setScratchDescriptor(W, 0, ScratchBase + W.getScratchOffset());
  // The inputs of the kernel that would have called it.
  W.setScalar(4, PacketBase, 2);
  W.setScalar(6, PacketBase + QueueOffset, 2);
  W.setScalar(8, KernargBase, 2);
  for (unsigned D = 0; D != 3; ++D)
    W.setScalar(12 + D, L.GroupId[D]);
  W.setScalar(ReturnAddress, CallerAddress, 2);
  W.setScalar(StackPointer, CallerFrame * (C->FlatScratch ? 1 : C->WaveSize));
  for (unsigned Lane = 0; Lane != C->WaveSize; ++Lane)
    W.setVector(WorkItemIds, Lane, Lane);
}

void Convention::enter(Wave &W, unsigned Index, const Machine &M) const {
  const Launch &L = M.Inputs;
  U64 Active = 0;
  for (unsigned Lane = 0; Lane != C->WaveSize; ++Lane)
    Active |= U64(L.Lanes[Index * C->WaveSize + Lane].Active) << Lane;
  W.setScalar(Exec, Active, 2);
  W.setFloatMode(F->getDenormalMode(APFloat::IEEEsingle()) !=
                     DenormalMode::getPreserveSign(),
                 F->getDenormalMode(APFloat::IEEEdouble()) !=
                     DenormalMode::getPreserveSign());
  // Where the code does not set up flat scratch, its environment must have.
  bool CodeSetsFlatScratch =
      K != Callable && !C->ArchitectedScratch &&
      (C->FlatScratch || (K == Kernel && C->hasKernelDescriptors()));
  if (!CodeSetsFlatScratch && C->Generation >= 9)
    W.setScalar(FlatScratch, ScratchBase + W.getScratchOffset(), 2);
  else if (!CodeSetsFlatScratch)
    W.setScalar(FlatScratch + 1, W.getScratchOffset() >> 8);
  if (C->Generation >= 12) {
    W.setScalar(TTMP0 + 9, L.GroupId[0]);
    W.setScalar(TTMP0 + 8, Index << 25);
    W.setScalar(TTMP0 + 7, L.GroupId[1] | L.GroupId[2] << 16);
  }

  if (K == Kernel)
    return enterKernel(W, Index, L);
  if (K == Shader)
    enterShader(W);
  else
    enterCallable(W, L);
  loadArguments(W, L);
}

SmallVector<TracedValue, 0> Convention::getReturned(Wave &W,
                                                    unsigned Lane) const {
  SmallVector<TracedValue, 0> Values;
  for (const Piece &P : Result) {
    TracedValue Word = W.getResult(P.Place.slice(0), Lane);
    if (!P.Offset)
      Values.push_back({APInt(P.ScalarBits, 0), Word.Writer});
    Values.back().Bits.insertBits(
        Word.Bits.extractBits(P.Place.Width, P.Place.Shift), P.Offset);
  }
  return Values;
}

bool Convention::returnsInSGPR(unsigned Index) const {
  return any_of(Result, [Index](const Piece &P) {
    return P.Scalar == Index && P.Place.K == Operand::Scalar;
  });
}
