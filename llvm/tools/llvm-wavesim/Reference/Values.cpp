//===- Values.cpp - Constants and pure instructions -----------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Constant expressions and instructions go through the same code. An address
/// that the compiler chooses is open once it becomes an integer.
///
//===----------------------------------------------------------------------===//

#include "Reference/Evaluator.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/GetElementPtrTypeIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Operator.h"
#include "llvm/Support/AMDGPUAddrSpace.h"

using namespace llvm;
using namespace llvm::wavesim;

Evaluator::Column Evaluator::getSlot(const Value *V) {
  FunctionPlan::Slot S = Top->Plan.getSlot(V);
  return {Top->Storage.data() + S.First * L.Lanes.size(), S.Size, S.Size};
}

Expected<Evaluator::Column> Evaluator::get(const Value *V) {
  auto *C = dyn_cast<Constant>(V);
  if (!C)
    return getSlot(V);
  if (auto Found = Constants.find(C); Found != Constants.end())
    return Found->second;

  Expected<const Layout &> Shape = Code.getLayout(C->getType());
  if (!Shape)
    return Shape.takeError();
  unsigned Size = Shape->Fields.size();
  Column Result{ConstantStorage.emplace_back(Size).data(), Size, 0};
  if (Error E = evaluateConstant(*C, Result[0]))
    return std::move(E);
  return Constants[C] = Result;
}

Error Evaluator::getAll(iterator_range<const Use *> Uses, Columns &Result) {
  for (const Value *V : Uses)
    if (Error E = get(V).moveInto(Result.emplace_back()))
      return E;
  return Error::success();
}

Expected<uint64_t> Evaluator::getAddress(const GlobalValue &GV) {
  if (auto *F = dyn_cast<Function>(&GV)) {
    Expected<uint64_t> Address = Mem.allocate(AMDGPUAS::CONSTANT_ADDRESS, 0);
    if (Address)
      FunctionAt[*Address] = F;
    return Address;
  }
  if (auto *Variable = dyn_cast<GlobalVariable>(&GV)) {
    uint64_t Size = Code.DL.getTypeAllocSize(Variable->getValueType());
    std::string Name = ("@" + GV.getName()).str();
    for (const Buffer &B : L.Memory) {
      if (B.Name != Name)
        continue;
      if (Variable->isConstant())
        Mem.makeReadOnly(B.Address);
      return B.Address;
    }
    if (GV.getAddressSpace() == AMDGPUAS::LOCAL_ADDRESS) {
      if (Size)
        return Mem.allocate(AMDGPUAS::LOCAL_ADDRESS, Size);
      // All variables without a size are the same memory.
      if (!DynamicLDS)
        if (Error E = Mem.allocate(AMDGPUAS::LOCAL_ADDRESS, L.DynamicLDSSize)
                          .moveInto(DynamicLDS))
          return std::move(E);
      return DynamicLDS;
    }
  }
  return refuse(ReferenceError::Unsupported,
                "@" + GV.getName() + ", which has no memory in the launch");
}

/// Puts the addresses of functions into the tables that hold them.
Error Evaluator::linkFunctions() {
  for (const Buffer &B : L.Memory) {
    for (const auto &[Offset, Name] : B.Functions) {
      Expected<Column> Pointer = get(Entry.getParent()->getFunction(Name));
      if (!Pointer)
        return Pointer.takeError();
      Mem.link(B.Address + Offset, (*Pointer)[0][0].Bits.getZExtValue());
    }
  }
  return Error::success();
}

const FloatRules &Evaluator::getRules(const Value &V) {
  if (!Rules || &Rules->I != &V)
    Rules.emplace(cast<Instruction>(V), Top->Plan.getFloatEnvironment(),
                  Options.Choices, Out.Guessed);
  return *Rules;
}

Error Evaluator::evaluateConstant(const Constant &C,
                                  MutableArrayRef<Scalar> Result) {
  const Layout &Shape = Code.getCheckedLayout(C.getType());
  if (isa<UndefValue>(C) || C.isNullValue()) {
    for (auto [F, S] : zip_equal(Shape.Fields, Result))
      S = isa<PoisonValue>(C)  ? Scalar::poison(F.Width)
          : isa<UndefValue>(C) ? Scalar::open(F.Width, Taint::Undef)
                               : Scalar::known(F.Width, 0);
    return Error::success();
  }
  if (auto *Int = dyn_cast<ConstantInt>(&C)) {
    std::fill(Result.begin(), Result.end(), Scalar::known(Int->getValue()));
    return Error::success();
  }
  if (auto *Float = dyn_cast<ConstantFP>(&C)) {
    std::fill(Result.begin(), Result.end(),
              Scalar::known(Float->getValue().bitcastToAPInt()));
    return Error::success();
  }
  if (isa<GlobalObject>(C)) {
    auto &GV = cast<GlobalValue>(C);
    Expected<uint64_t> Address = getAddress(GV);
    if (!Address)
      return Address.takeError();
    Result[0] = Scalar::known(Shape.Fields[0].Width,
                              Mem.fromFlat(*Address, GV.getAddressSpace()));
    return Error::success();
  }

  SmallVector<const Constant *> Parts;
  if (isa<ConstantAggregate, ConstantDataSequential>(C))
    while (const Constant *Element = C.getAggregateElement(Parts.size()))
      Parts.push_back(Element);
  else if (isa<ConstantExpr, GlobalAlias>(C))
    for (const Value *Operand : C.operand_values())
      Parts.push_back(cast<Constant>(Operand));
  else
    return refuse(ReferenceError::Unsupported, "this kind of constant");

  SmallVector<ArrayRef<Scalar>> In;
  for (const Constant *Part : Parts) {
    Expected<Column> Value = get(Part);
    if (!Value)
      return Value.takeError();
    In.push_back((*Value)[0]);
  }
  if (isa<ConstantExpr>(C))
    return compute(cast<Operator>(C), In, Result);
  Scalar *Next = Result.begin();
  for (ArrayRef<Scalar> Part : In)
    Next = copy(Part, Next);
  return Error::success();
}

Error Evaluator::forEachLane(const Instruction &I, ArrayRef<unsigned> Lanes,
                             LaneAction Action) {
  auto *Call = dyn_cast<CallInst>(&I);
  Columns Operands;
  if (Error E = getAll(Call ? Call->args() : I.operands(), Operands))
    return E;
  Column Result = getSlot(&I);
  SmallVector<ArrayRef<Scalar>, 4> In(Operands.size());
  for (unsigned Lane : Lanes) {
    CurrentLane = Lane;
    for (unsigned N = 0, E = In.size(); N != E; ++N)
      In[N] = Operands[N][Lane];
    if (Error E = Action(Lane, In, Result[Lane]))
      return E;
  }
  return Error::success();
}

/// A scalar operand of a vector operation counts for every element.
static const Scalar &elementOf(ArrayRef<Scalar> Value, unsigned Index) {
  return Value[Value.size() == 1 ? 0 : Index];
}

Scalar Evaluator::computeAddress(const Operator &GEP, OperandValues In,
                                 unsigned Index) {
  Scalar Address = elementOf(In[0], Index);
  const Scalar Base = Address;
  unsigned Width = Address.getWidth(), N = 1;
  auto &Promises = cast<GEPOperator>(GEP);
  bool Wraps = false;
  for (auto It = gep_type_begin(GEP), E = gep_type_end(GEP); It != E; ++It) {
    const Scalar &Subscript = elementOf(In[N++], Index);
    Scalar Offset;
    if (StructType *Struct = It.getStructTypeOrNull()) {
      Offset = Scalar::known(Width,
                             Code.DL.getStructLayout(Struct)->getElementOffset(
                                 Subscript.Bits.getZExtValue()));
    } else {
      Scalar Count = integerCast(Instruction::SExt, Subscript, Width);
      Scalar Stride = Scalar::known(
          Width, It.getSequentialElementStride(Code.DL).getKnownMinValue());
      Offset = integerBinary(Instruction::Mul, Count, Stride);
      bool Overflow;
      (void)Count.Bits.smul_ov(Stride.Bits, Overflow);
      Wraps |= Subscript.isKnown() &&
               (Overflow || !Subscript.Bits.isSignedIntN(Width));
    }
    Address = integerBinary(Instruction::Add, Address, Offset);
  }
  if (Wraps && Promises.hasNoUnsignedSignedWrap())
    return Scalar::poison(Width);
  // The code may count on a stack address not having left its object.
  if (Promises.isInBounds() && Address.isKnown() && Base.isKnown() &&
      Promises.getPointerAddressSpace() == AMDGPUAS::PRIVATE_ADDRESS &&
      Mem.leavesObject(
          Mem.toFlat(Base.Bits.getZExtValue(), AMDGPUAS::PRIVATE_ADDRESS),
          Mem.toFlat(Address.Bits.getZExtValue(), AMDGPUAS::PRIVATE_ADDRESS)))
    return Scalar::poison(Width);
  return Address;
}

Error Evaluator::computeElement(const Operator &Op, OperandValues In,
                                unsigned Index, Scalar &Result) {
  auto Operand = [&](unsigned N) -> const Scalar & {
    return elementOf(In[N], Index);
  };
  auto GetWidth = [&] {
    return Code.DL.getTypeSizeInBits(Op.getType()->getScalarType());
  };
  auto GetFlatAddress = [&] {
    return Mem.toFlat(Operand(0).Bits.getLimitedValue(),
                      Op.getOperand(0)->getType()->getPointerAddressSpace());
  };

  switch (unsigned Opcode = Op.getOpcode()) {
  case Instruction::UDiv:
  case Instruction::SDiv:
  case Instruction::URem:
  case Instruction::SRem:
    if (Error E = checkDivision(Opcode, Operand(0), Operand(1)))
      return E;
    [[fallthrough]];
  case Instruction::Add:
  case Instruction::Sub:
  case Instruction::Mul:
  case Instruction::Shl:
  case Instruction::LShr:
  case Instruction::AShr:
  case Instruction::And:
  case Instruction::Or:
  case Instruction::Xor:
    Result = integerBinary(Opcode, Operand(0), Operand(1), &Op);
    break;
  case Instruction::ICmp:
    Result = integerCompare(cast<CmpInst>(Op).getPredicate(), Operand(0),
                            Operand(1));
    break;
  case Instruction::Trunc:
  case Instruction::ZExt:
  case Instruction::SExt:
  case Instruction::IntToPtr:
    Result = integerCast(Opcode, Operand(0), GetWidth(), &Op);
    break;
  case Instruction::PtrToInt:
    Result = Memory::isFixedByLaunch(GetFlatAddress())
                 ? integerCast(Instruction::ZExt, Operand(0), GetWidth())
                 : Scalar::open(GetWidth(), Operand(0).Why);
    break;
  case Instruction::AddrSpaceCast:
    for (Type *Ty : {Op.getOperand(0)->getType(), Op.getType()})
      if (Error E = Memory::checkAddressSpace(Ty->getPointerAddressSpace()))
        return E;
    Result = Operand(0).isKnown()
                 ? Scalar::known(
                       GetWidth(),
                       Mem.fromFlat(GetFlatAddress(),
                                    Op.getType()->getPointerAddressSpace()))
                 : Scalar::open(GetWidth(), Operand(0).Why);
    break;
  case Instruction::GetElementPtr:
    Result = computeAddress(Op, In, Index);
    break;
  case Instruction::Select:
    Result = choose(Operand(0), In[1][Index], In[2][Index]);
    if (Op.getType()->isFPOrFPVectorTy())
      Result = getRules(Op).applyFlags(Op.getType(), Result);
    break;
  case Instruction::Freeze:
    Result = In[0][Index];
    Result.Why = Taint::None;
    break;
  case Instruction::FNeg:
    Result = floatNegate(getRules(Op), Operand(0));
    break;
  case Instruction::FAdd:
  case Instruction::FSub:
  case Instruction::FMul:
  case Instruction::FDiv:
  case Instruction::FRem:
    Result = floatBinary(getRules(Op), Opcode, Operand(0), Operand(1));
    break;
  case Instruction::FCmp:
    Result = floatCompare(getRules(Op), cast<CmpInst>(Op).getPredicate(),
                          Operand(0), Operand(1));
    break;
  case Instruction::FPTrunc:
  case Instruction::FPExt:
  case Instruction::FPToUI:
  case Instruction::FPToSI:
  case Instruction::UIToFP:
  case Instruction::SIToFP:
    Result = floatCast(getRules(Op), Operand(0));
    break;
  default:
    return refuse(ReferenceError::Unsupported,
                  Twine("the instruction ") +
                      Instruction::getOpcodeName(Opcode));
  }
  return Error::success();
}

/// The number of scalars ahead of the member of \p Ty that \p Indices name.
static unsigned countScalarsBefore(Program &Code, Type *Ty,
                                   ArrayRef<unsigned> Indices) {
  auto SizeOf = [&](Type *Member) {
    return cantFail(Code.getLayout(Member)).Fields.size();
  };
  unsigned Count = 0;
  for (unsigned Index : Indices) {
    if (Ty->isArrayTy())
      Count += Index * SizeOf(Ty->getArrayElementType());
    else
      for (Type *Member : cast<StructType>(Ty)->elements().take_front(Index))
        Count += SizeOf(Member);
    Ty = ExtractValueInst::getIndexedType(Ty, Index);
  }
  return Count;
}

Error Evaluator::compute(const Operator &Op, OperandValues In,
                         MutableArrayRef<Scalar> Result) {
  auto OpenAll = [&](const Scalar &Subscript) {
    std::fill(Result.begin(), Result.end(),
              Scalar::open(In[0][0].getWidth(), Subscript.isKnown()
                                                    ? Taint::Poison
                                                    : Subscript.Why));
  };
  auto IsInside = [&](const Scalar &Subscript) {
    return Subscript.isKnown() && Subscript.Bits.ult(In[0].size());
  };

  switch (Op.getOpcode()) {
  case Instruction::BitCast: {
    if (In[0].size() == Result.size()) {
      copy(In[0], Result.begin());
      break;
    }
    SmallVector<Byte, 16> Bytes;
    Code.getCheckedLayout(Op.getOperand(0)->getType()).pack(In[0], Bytes);
    Code.getCheckedLayout(Op.getType()).unpack(Bytes, Result);
    break;
  }
  case Instruction::ExtractElement:
    if (IsInside(In[1][0]))
      Result[0] = In[0][In[1][0].Bits.getZExtValue()];
    else
      OpenAll(In[1][0]);
    break;
  case Instruction::InsertElement:
    copy(In[0], Result.begin());
    if (IsInside(In[2][0]))
      Result[In[2][0].Bits.getZExtValue()] = In[1][0];
    else
      OpenAll(In[2][0]);
    break;
  case Instruction::ShuffleVector: {
    auto *Shuffle = dyn_cast<ShuffleVectorInst>(&Op);
    ArrayRef<int> Mask = Shuffle ? Shuffle->getShuffleMask()
                                 : cast<ConstantExpr>(Op).getShuffleMask();
    for (auto [From, S] : zip_equal(Mask, Result))
      S = From < 0 ? Scalar::poison(In[0][0].getWidth())
                   : In[From / In[0].size()][From % In[0].size()];
    break;
  }
  case Instruction::ExtractValue:
    copy(
        In[0].slice(countScalarsBefore(Code, Op.getOperand(0)->getType(),
                                       cast<ExtractValueInst>(Op).getIndices()),
                    Result.size()),
        Result.begin());
    break;
  case Instruction::InsertValue:
    copy(In[0], Result.begin());
    copy(In[1], Result.begin() +
                    countScalarsBefore(Code, Op.getType(),
                                       cast<InsertValueInst>(Op).getIndices()));
    break;
  default:
    for (unsigned Index = 0, End = Result.size(); Index != End; ++Index)
      if (Error E = computeElement(Op, In, Index, Result[Index]))
        return E;
  }
  return Error::success();
}
