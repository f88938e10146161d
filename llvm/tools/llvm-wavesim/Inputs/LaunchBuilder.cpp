//===- LaunchBuilder.cpp - What all launches have in common ---------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Buffers lie so far apart that no 32-bit index leads from one to another. A
/// pointer that is not uniform gives each lane its own slice of one buffer.
///
//===----------------------------------------------------------------------===//

#include "Inputs/LaunchBuilder.h"
#include "Reference/Scalar.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/AMDGPUAddrSpace.h"
#include "llvm/Support/Endian.h"

using namespace llvm;
using namespace llvm::wavesim;

static constexpr uint64_t BufferSpacing = 1ULL << 37;
static constexpr unsigned MaxBuffers = 1000;
static constexpr uint64_t DefaultBufferSize = 8192;
static constexpr uint64_t MaxBufferSize = 1 << 22;
static constexpr unsigned SliceSize = DefaultBufferSize / 64;
static constexpr unsigned LDSPerArgument = 4096;

bool wavesim::isKernel(const Function &F) {
  return F.getCallingConv() == CallingConv::AMDGPU_KERNEL ||
         F.getCallingConv() == CallingConv::SPIR_KERNEL;
}

bool wavesim::isUniformArgument(const Argument &Arg) {
  return isKernel(*Arg.getParent()) || Arg.hasInRegAttr();
}

Expected<SmallVector<Type *, 1>> wavesim::getScalarTypes(const Argument &Arg) {
  Expected<Layout> Shape =
      Layout::get(Arg.hasByRefAttr() ? Arg.getParamByRefType() : Arg.getType(),
                  Arg.getParent()->getDataLayout());
  if (!Shape)
    return Shape.takeError();
  SmallVector<Type *, 1> Types;
  for (const Layout::Field &F : Shape->Fields)
    Types.push_back(F.Ty);
  return Types;
}

static Error addBuffer(Launch &L, const Twine &Name, uint64_t Size) {
  if (L.Memory.size() == MaxBuffers)
    return createStringError("more than " + Twine(MaxBuffers) + " buffers");
  if (Size > MaxBufferSize)
    return createStringError(Name + " is larger than " +
                             Twine(MaxBufferSize >> 20) + " MiB");
  // The low half is not zero, and a carry out of it is near.
  uint64_t Address = (L.Memory.size() + 1) * BufferSpacing + 0xfffff000;
  L.Memory.push_back({Name.str(), Address, std::vector<uint8_t>(Size)});
  return Error::success();
}

/// Drawing every word would take longer than most runs, so the contents repeat,
/// with a period that is no likely stride.
static void fill(Buffer &B, function_ref<uint32_t()> NextWord) {
  uint8_t Period[4 * 251];
  for (size_t I = 0; I != sizeof(Period); I += 4)
    support::endian::write32le(Period + I, NextWord());
  for (size_t I = 0; I < B.Bytes.size(); I += sizeof(Period))
    std::copy_n(Period, std::min(sizeof(Period), B.Bytes.size() - I),
                &B.Bytes[I]);
}

using AddressMap = DenseMap<const Value *, uint64_t>;

/// Returns false for a constant that holds an address outside \p Addresses.
static bool writeConstant(const Constant *C, const DataLayout &DL,
                          const AddressMap &Addresses, uint8_t *To) {
  if (C->isNullValue() || isa<UndefValue>(C))
    return true;
  Type *Ty = C->getType();
  if (Ty->isAggregateType() || Ty->isVectorTy()) {
    auto *Struct = dyn_cast<StructType>(Ty);
    for (unsigned I = 0; const Constant *Part = C->getAggregateElement(I);
         ++I) {
      uint64_t Stride = DL.getTypeAllocSize(Part->getType());
      if (Ty->isVectorTy() &&
          DL.getTypeSizeInBits(Part->getType()) != Stride * 8)
        return false;
      uint64_t Offset =
          Struct ? DL.getStructLayout(Struct)->getElementOffset(I) : I * Stride;
      if (!writeConstant(Part, DL, Addresses, To + Offset))
        return false;
    }
    return !isa<ConstantExpr>(C);
  }

  APInt Bits;
  if (auto *Int = dyn_cast<ConstantInt>(C)) {
    Bits = Int->getValue();
  } else if (auto *Float = dyn_cast<ConstantFP>(C)) {
    Bits = Float->getValue().bitcastToAPInt();
  } else if (Ty->isPointerTy()) {
    Bits = APInt(DL.getIndexTypeSizeInBits(Ty), 0);
    uint64_t Base = Addresses.lookup(C->stripAndAccumulateConstantOffsets(
        DL, Bits, /*AllowNonInbounds=*/true));
    if (!Base)
      return false;
    Bits += Base;
  } else {
    return false;
  }
  Bits = Bits.zext(alignTo(Bits.getBitWidth(), 8));
  for (unsigned I = 0; I != Bits.getBitWidth() / 8; ++I)
    To[I] = Bits.extractBitsAsZExtValue(8, 8 * I);
  return true;
}

static bool isBufferAddressSpace(unsigned AddrSpace) {
  return is_contained({AMDGPUAS::FLAT_ADDRESS, AMDGPUAS::GLOBAL_ADDRESS,
                       AMDGPUAS::CONSTANT_ADDRESS},
                      AddrSpace);
}

static Error addGlobals(Launch &L, const Module &M,
                        function_ref<uint32_t()> NextWord) {
  const DataLayout &DL = M.getDataLayout();
  AddressMap Addresses;
  SmallVector<const GlobalVariable *> Globals;
  for (const GlobalVariable &GV : M.globals()) {
    if (!isBufferAddressSpace(GV.getAddressSpace()) || GV.use_empty() ||
        !GV.hasName() || !GV.getValueType()->isSized())
      continue;
    uint64_t Size = DL.getTypeAllocSize(GV.getValueType());
    if (Error E =
            addBuffer(L, "@" + GV.getName(),
                      Size || GV.hasInitializer() ? Size : DefaultBufferSize))
      return E;
    Addresses[&GV] = L.Memory.back().Address;
    Globals.push_back(&GV);
  }
  for (auto [GV, B] : zip_equal(
           Globals, MutableArrayRef(L.Memory).take_back(Globals.size()))) {
    if (!GV->hasInitializer())
      fill(B, NextWord);
    else if (!writeConstant(GV->getInitializer(), DL, Addresses,
                            B.Bytes.data()))
      return createStringError("cannot lay out the initializer of " + B.Name);
  }
  return Error::success();
}

Error wavesim::populateLaunch(Launch &L, const Function &F,
                              NumberSource NextNumber,
                              function_ref<uint32_t()> NextWord) {
  for (LaneInput &Lane : L.Lanes)
    Lane.Args.resize(F.arg_size());
  unsigned NextLDS = DynamicLDSBase;

  for (const Argument &Arg : F.args()) {
    Expected<SmallVector<Type *, 1>> Types = getScalarTypes(Arg);
    if (!Types)
      return Types.takeError();
    bool Uniform = isUniformArgument(Arg);
    std::string Name =
        "%" + (Arg.hasName() ? Arg.getName() : Twine(Arg.getArgNo())).str();

    for (auto [Index, Ty] : enumerate(*Types)) {
      APInt Bits;
      if (Ty->isPointerTy()) {
        unsigned AddrSpace = Ty->getPointerAddressSpace();
        if (AddrSpace == AMDGPUAS::LOCAL_ADDRESS && NextLDS != LDSSize) {
          Bits = APInt(32, NextLDS);
          NextLDS += LDSPerArgument;
        } else if (isBufferAddressSpace(AddrSpace)) {
          if (Error E = addBuffer(
                  L, Types->size() == 1 ? Name : Name + "." + Twine(Index),
                  std::max(DefaultBufferSize, Arg.getDereferenceableBytes())))
            return E;
          fill(L.Memory.back(), NextWord);
          Bits = APInt(64, L.Memory.back().Address);
        } else {
          return createStringError("no memory to give to " + Name +
                                   ", a pointer in address space " +
                                   Twine(AddrSpace));
        }
      }
      for (auto [Lane, Input] : enumerate(L.Lanes)) {
        if (Ty->isPointerTy()) {
          if (!Uniform && Lane != 0)
            Bits += Bits.getBitWidth() == 64 ? SliceSize : LDSPerArgument / 64;
        } else if (!Uniform || Lane == 0) {
          std::optional<unsigned> For;
          if (!Uniform)
            For = Lane;
          if (Error E = NextNumber(Ty, For).moveInto(Bits))
            return E;
        }
        Input.Args[Arg.getArgNo()].push_back(Bits);
      }
    }
  }
  return addGlobals(L, *F.getParent(), NextWord);
}
