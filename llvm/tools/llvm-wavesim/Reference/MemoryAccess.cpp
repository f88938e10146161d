//===- MemoryAccess.cpp - Instructions that use memory --------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Loads, stores, atomics, allocas and the memory intrinsics. Atomic orderings
/// are not followed: accesses that no barrier orders count as racing. Only
/// where the Latitude allows a guess do atomics take turns, in the order of the
/// lanes.
///
//===----------------------------------------------------------------------===//

#include "Reference/Evaluator.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/AMDGPUAddrSpace.h"

using namespace llvm;
using namespace llvm::wavesim;

Expected<Access> Evaluator::getAccess(unsigned Lane, const Value *Pointer,
                                      const Scalar &Address,
                                      MaybeAlign Alignment) {
  unsigned AddrSpace = Pointer->getType()->getPointerAddressSpace();
  if (Error E = Memory::checkAddressSpace(AddrSpace))
    return std::move(E);
  if (Error E = Address.requireKnown("memory access through"))
    return std::move(E);
  uint64_t Flat = Mem.toFlat(Address.Bits.getZExtValue(), AddrSpace);
  // A stray address is more likely the cause than its alignment.
  if (!isAligned(Alignment.valueOrOne(), Flat) && Mem.isMapped(Flat))
    return refuse(ReferenceError::UndefinedBehavior,
                  "the address is not aligned to " + Twine(Alignment->value()) +
                      " bytes");
  return makeAccess(Flat, Lane, Current && Current->isAtomic());
}

Access Evaluator::makeAccess(uint64_t Address, unsigned Lane, bool IsAtomic) {
  bool IsOrdered = IsAtomic && Options.Choices.K == Latitude::Usual;
  Out.Guessed |= IsOrdered;
  return {
      Address,   Lane,   States[Lane].Epoch, States[Lane].State == Life::Helper,
      IsOrdered, Current};
}

Expected<uint64_t> Evaluator::allocatePrivate(uint64_t Size) {
  Expected<uint64_t> Address = Mem.allocate(AMDGPUAS::PRIVATE_ADDRESS, Size);
  if (Address)
    Top->Allocations.push_back(*Address);
  return Address;
}

Error Evaluator::runAlloca(const AllocaInst &I, ArrayRef<unsigned> Lanes) {
  TypeSize ElementSize = Code.DL.getTypeAllocSize(I.getAllocatedType());
  if (ElementSize.isScalable())
    return refuse(ReferenceError::Unsupported, "an alloca of scalable size");
  // Lanes that ask for the same size get the same address.
  std::map<uint64_t, uint64_t> AddressForSize;
  return forEachLane(
      I, Lanes,
      [&](unsigned, OperandValues In, MutableArrayRef<Scalar> Result) -> Error {
        if (Error E = In[0][0].requireKnown("an alloca with a size of"))
          return E;
        uint64_t Size = SaturatingMultiply(In[0][0].Bits.getLimitedValue(),
                                           ElementSize.getFixedValue());
        uint64_t &Address = AddressForSize[Size];
        if (!Address)
          if (Error E = allocatePrivate(Size).moveInto(Address))
            return E;
        Result[0] = Scalar::known(Code.DL.getPointerTypeSizeInBits(I.getType()),
                                  Mem.fromFlat(Address, I.getAddressSpace()));
        return Error::success();
      });
}

Error Evaluator::load(const Access &A, Type *Ty,
                      MutableArrayRef<Scalar> Value) {
  const Layout &Shape = Code.getCheckedLayout(Ty);
  SmallVector<Byte, 16> Bytes;
  if (Error E = Mem.read(A, Shape.StoreSize, Bytes))
    return E;
  Shape.unpack(Bytes, Value);
  // A type that ends within a byte must have been stored as that type, which
  // sets no bit beyond its end.
  if (unsigned Used = Code.DL.getTypeSizeInBits(Ty) % 8;
      Used && Bytes.back().Bits >> Used)
    for (Scalar &S : Value)
      S = Scalar::open(S.getWidth(), Taint::Undef);
  return Error::success();
}

Error Evaluator::store(const Access &A, Type *Ty, ArrayRef<Scalar> Value) {
  const Layout &Shape = Code.getCheckedLayout(Ty);
  SmallVector<Scalar, 4> Visible(Value);
  if (Memory::isFixedByLaunch(A.Address))
    for (auto [F, S] : zip_equal(Shape.Fields, Visible))
      if (F.Ty->isPointerTy() && F.Width <= 64 &&
          !Memory::isFixedByLaunch(Mem.toFlat(S.Bits.getLimitedValue(),
                                              F.Ty->getPointerAddressSpace())))
        S = Scalar::open(F.Width);
  SmallVector<Byte, 16> Bytes;
  Shape.pack(Visible, Bytes);
  return Mem.write(A, Bytes);
}

static Scalar combine(const FloatRules &R, AtomicRMWInst::BinOp Op,
                      const Scalar &Old, const Scalar &Operand) {
  auto Binary = [&](unsigned Opcode) {
    return integerBinary(Opcode, Old, Operand);
  };
  Scalar Zero = Scalar::known(Old.getWidth(), 0);
  Scalar One = Scalar::known(Old.getWidth(), 1);
  switch (Op) {
  case AtomicRMWInst::Xchg:
    return Operand;
  case AtomicRMWInst::Add:
    return Binary(Instruction::Add);
  case AtomicRMWInst::Sub:
    return Binary(Instruction::Sub);
  case AtomicRMWInst::And:
    return Binary(Instruction::And);
  case AtomicRMWInst::Or:
    return Binary(Instruction::Or);
  case AtomicRMWInst::Xor:
    return Binary(Instruction::Xor);
  case AtomicRMWInst::Nand:
    return integerBinary(Instruction::Xor, Binary(Instruction::And),
                         Scalar::known(~Zero.Bits));
  case AtomicRMWInst::Max:
    return integerMinMax(CmpInst::ICMP_SGT, Old, Operand);
  case AtomicRMWInst::Min:
    return integerMinMax(CmpInst::ICMP_SLT, Old, Operand);
  case AtomicRMWInst::UMax:
    return integerMinMax(CmpInst::ICMP_UGT, Old, Operand);
  case AtomicRMWInst::UMin:
    return integerMinMax(CmpInst::ICMP_ULT, Old, Operand);
  case AtomicRMWInst::UIncWrap:
    return choose(integerCompare(CmpInst::ICMP_UGE, Old, Operand), Zero,
                  integerBinary(Instruction::Add, Old, One));
  case AtomicRMWInst::UDecWrap: {
    // Zero wraps round to a value that is no less than any operand.
    Scalar Less = integerBinary(Instruction::Sub, Old, One);
    return integerMinMax(CmpInst::ICMP_ULT, Less, Operand);
  }
  case AtomicRMWInst::FAdd:
    return floatBinary(R, Instruction::FAdd, Old, Operand);
  case AtomicRMWInst::FSub:
    return floatBinary(R, Instruction::FSub, Old, Operand);
  case AtomicRMWInst::FMax:
  case AtomicRMWInst::FMin:
    return Scalar::either(Old, Operand);
  case AtomicRMWInst::BAD_BINOP:
    break;
  }
  llvm_unreachable("invalid atomicrmw");
}

/// Updates of one family give the same total in any order. Zero is no family.
static uint8_t getFamily(AtomicRMWInst::BinOp Op) {
  switch (Op) {
  case AtomicRMWInst::Sub:
    return AtomicRMWInst::Add + 1;
  case AtomicRMWInst::Add:
  case AtomicRMWInst::And:
  case AtomicRMWInst::Or:
  case AtomicRMWInst::Xor:
  case AtomicRMWInst::Max:
  case AtomicRMWInst::Min:
  case AtomicRMWInst::UMax:
  case AtomicRMWInst::UMin:
    return Op + 1;
  default:
    return 0;
  }
}

/// A helper makes no atomic, except to private memory.
static bool isSkipped(const Access &A) {
  return A.IsHelper &&
         !Memory::isInSegment(A.Address, AMDGPUAS::PRIVATE_ADDRESS);
}

Error Evaluator::updateAtomically(AtomicRMWInst::BinOp Op, const Access &A,
                                  Type *Ty, ArrayRef<Scalar> Operand,
                                  MutableArrayRef<Scalar> Old) {
  SmallVector<Scalar, 2> New;
  auto Combine = [&] {
    for (auto [X, Y] : zip_equal(Old, Operand))
      New.push_back(combine(getRules(*Current), Op, X, Y));
  };
  auto ForgetOld = [&] {
    for (auto [S, Like] : zip_equal(Old, Operand))
      S = Scalar::open(Like.getWidth());
    return Error::success();
  };
  if (isSkipped(A))
    return ForgetOld();
  // Once the guess at their order has failed, only their total is known.
  bool Accumulates =
      Options.Choices.K == Latitude::Varied ||
      (Options.Choices.K == Latitude::Open && Current->use_empty());
  if (uint8_t Family = getFamily(Op);
      Family && Accumulates &&
      !Memory::isInSegment(A.Address, AMDGPUAS::PRIVATE_ADDRESS)) {
    const Layout &Shape = Code.getCheckedLayout(Ty);
    if (Error E = Mem.accumulate(A, Shape.StoreSize, Family,
                                 [&](SmallVectorImpl<Byte> &Bytes) {
                                   Shape.unpack(Bytes, Old);
                                   Combine();
                                   Shape.pack(New, Bytes);
                                 }))
      return E;
    return ForgetOld();
  }
  if (Error E = load(A, Ty, Old))
    return E;
  Combine();
  return store(A, Ty, New);
}

Error Evaluator::exchangeIfEqual(const Access &A, Type *Ty,
                                 const Scalar &Wanted, const Scalar &New,
                                 Scalar &Old) {
  if (isSkipped(A)) {
    Old = Scalar::open(New.getWidth());
    return Error::success();
  }
  if (Error E = load(A, Ty, Old))
    return E;
  return store(A, Ty,
               choose(integerCompare(CmpInst::ICMP_EQ, Old, Wanted), New, Old));
}

Error Evaluator::updateByName(StringRef Operation, const Access &A,
                              OperandValues In, MutableArrayRef<Scalar> Old) {
  Type *Ty = Current->getType();
  if (Operation.equals_insensitive("cmpswap"))
    return exchangeIfEqual(A, Ty, In[1][0], In[0][0], Old[0]);
  auto Op = StringSwitch<AtomicRMWInst::BinOp>(Operation)
                .CaseLower("swap", AtomicRMWInst::Xchg)
                .CaseLower("add", AtomicRMWInst::Add)
                .CaseLower("sub", AtomicRMWInst::Sub)
                .CaseLower("and", AtomicRMWInst::And)
                .CaseLower("or", AtomicRMWInst::Or)
                .CaseLower("xor", AtomicRMWInst::Xor)
                .CaseLower("smin", AtomicRMWInst::Min)
                .CaseLower("smax", AtomicRMWInst::Max)
                .CaseLower("umin", AtomicRMWInst::UMin)
                .CaseLower("umax", AtomicRMWInst::UMax)
                .CaseLower("inc", AtomicRMWInst::UIncWrap)
                .CaseLower("dec", AtomicRMWInst::UDecWrap)
                .CaseLower("fadd", AtomicRMWInst::FAdd)
                .CaseLower("fmin", AtomicRMWInst::FMin)
                .CaseLower("fmax", AtomicRMWInst::FMax)
                .Default(AtomicRMWInst::BAD_BINOP);
  if (Op == AtomicRMWInst::BAD_BINOP)
    return refuse(ReferenceError::Unsupported, "the atomic " + Operation);
  return updateAtomically(Op, A, Ty, In[0], Old);
}

Error Evaluator::accessMemory(const Instruction &I, unsigned Lane,
                              OperandValues In,
                              MutableArrayRef<Scalar> Result) {
  MaybeAlign Alignment;
  if (isa<LoadInst, StoreInst>(I))
    Alignment = getLoadStoreAlignment(const_cast<Instruction *>(&I));
  else if (auto *Update = dyn_cast<AtomicRMWInst>(&I))
    Alignment = Update->getAlign();
  else if (auto *Exchange = dyn_cast<AtomicCmpXchgInst>(&I))
    Alignment = Exchange->getAlign();
  else
    return refuse(ReferenceError::Unsupported,
                  Twine("the instruction ") + I.getOpcodeName());
  unsigned Pointer = isa<StoreInst>(I) ? 1 : 0;
  Expected<Access> A =
      getAccess(Lane, I.getOperand(Pointer), In[Pointer][0], Alignment);
  if (!A)
    return A.takeError();

  if (isa<LoadInst>(I))
    return load(*A, I.getType(), Result);
  if (isa<StoreInst>(I))
    return store(*A, I.getOperand(0)->getType(), In[0]);
  if (auto *Update = dyn_cast<AtomicRMWInst>(&I))
    return updateAtomically(Update->getOperation(), *A, I.getType(), In[1],
                            Result);

  if (Error E = exchangeIfEqual(*A, I.getOperand(1)->getType(), In[1][0],
                                In[2][0], Result[0]))
    return E;
  Result[1] = integerCompare(CmpInst::ICMP_EQ, Result[0], In[1][0]);
  return Error::success();
}

Error Evaluator::transferMemory(const CallInst &Call, unsigned Lane,
                                OperandValues In) {
  auto &Transfer = cast<MemIntrinsic>(Call);
  if (Error E = In[2][0].requireKnown("a length of"))
    return E;
  uint64_t Size = In[2][0].Bits.getLimitedValue();
  if (Size == 0)
    return Error::success();
  Expected<Access> To =
      getAccess(Lane, Transfer.getRawDest(), In[0][0], Transfer.getDestAlign());
  if (!To)
    return To.takeError();
  if (Error E = Mem.checkWrite(*To, Size))
    return E;
  // The wave copies in a loop, so a long transfer is many steps.
  Out.Steps += Size / L.WaveSize;

  SmallVector<Byte, 64> Bytes;
  if (auto *Copy = dyn_cast<MemTransferInst>(&Call)) {
    Expected<Access> From =
        getAccess(Lane, Copy->getRawSource(), In[1][0], Copy->getSourceAlign());
    if (!From)
      return From.takeError();
    uint64_t Distance = std::max(From->Address, To->Address) -
                        std::min(From->Address, To->Address);
    if (isa<MemCpyInst>(Copy) && Distance != 0 && Distance < Size)
      return refuse(ReferenceError::UndefinedBehavior,
                    "memcpy between ranges that overlap");
    if (Error E = Mem.read(*From, Size, Bytes))
      return E;
  } else {
    const Scalar &Fill = In[1][0];
    Bytes.assign(Size, {uint8_t(Fill.Bits.getZExtValue()),
                        uint8_t(Fill.Open.getZExtValue()), Fill.Why});
  }
  return Mem.write(*To, Bytes);
}
