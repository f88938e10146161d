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
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/AMDGPUAddrSpace.h"
#include "llvm/Support/Endian.h"
#include "llvm/TargetParser/Triple.h"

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

uint32_t wavesim::getHighBits(const Function &F) {
  return F.getFnAttributeAsParsedInteger("amdgpu-32bit-address-high-bits");
}

std::string wavesim::getBufferName(uint64_t Address) {
  return "0x" + utohexstr(Address, /*LowerCase=*/true);
}

Error wavesim::addWorkItems(Launch &L) {
  uint64_t Total = SaturatingMultiply<uint64_t>(
      uint64_t(L.GroupSize[0]) * L.GroupSize[1], L.GroupSize[2]);
  if (Total == 0 || Total > 1024)
    return createStringError("a work-group must have 1 to 1024 work-items");
  L.Lanes.resize(alignTo(Total, L.WaveSize));
  for (unsigned Lane = 0; Lane != Total; ++Lane)
    L.Lanes[Lane].Active = true;
  return Error::success();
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

/// Puts the latest buffer where a 32-bit pointer reaches it.
static void moveToShortAddress(Launch &L, const Function &F) {
  L.Memory.back().Address =
      Make_64(getHighBits(F), 0x8000'0000 + L.Memory.size() * (1 << 20));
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
                          const AddressMap &Addresses, Buffer &B, uint64_t At) {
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
      if (!writeConstant(Part, DL, Addresses, B, At + Offset))
        return false;
    }
    return !isa<ConstantExpr>(C);
  }

  APInt Bits;
  if (auto *Int = dyn_cast<ConstantInt>(C)) {
    Bits = Int->getValue();
  } else if (auto *Float = dyn_cast<ConstantFP>(C)) {
    Bits = Float->getValue().bitcastToAPInt();
  } else if (auto *F = dyn_cast<Function>(C->stripPointerCasts())) {
    if (!F->hasName() || DL.getTypeStoreSize(Ty) != 8)
      return false;
    B.Functions[At] = F->getName();
    return true;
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
    B.Bytes[At + I] = Bits.extractBitsAsZExtValue(8, 8 * I);
  return true;
}

std::optional<std::vector<uint8_t>>
wavesim::getInitialBytes(const GlobalVariable &GV) {
  const DataLayout &DL = GV.getDataLayout();
  if (!GV.hasInitializer() ||
      DL.getTypeAllocSize(GV.getValueType()) > MaxBufferSize)
    return std::nullopt;
  Buffer B;
  B.Bytes.resize(DL.getTypeAllocSize(GV.getValueType()));
  if (!writeConstant(GV.getInitializer(), DL, AddressMap(), B, 0) ||
      !B.Functions.empty())
    return std::nullopt;
  return std::move(B.Bytes);
}

static constexpr StringLiteral FixedAddress = "wavesim.address";

void wavesim::fixAddress(GlobalVariable &GV, uint64_t Address) {
  LLVMContext &Context = GV.getContext();
  GV.setMetadata(
      FixedAddress,
      MDNode::get(Context, ConstantAsMetadata::get(ConstantInt::get(
                               Type::getInt64Ty(Context), Address))));
}

static std::optional<uint64_t> getFixedAddress(const GlobalVariable &GV) {
  const MDNode *Node = GV.getMetadata(FixedAddress);
  if (Node && Node->getNumOperands() == 1)
    if (auto *Address =
            mdconst::dyn_extract_or_null<ConstantInt>(Node->getOperand(0)))
      return Address->getLimitedValue();
  return std::nullopt;
}

bool wavesim::isBufferAddressSpace(unsigned AddrSpace) {
  return is_contained({AMDGPUAS::FLAT_ADDRESS, AMDGPUAS::GLOBAL_ADDRESS,
                       AMDGPUAS::CONSTANT_ADDRESS,
                       AMDGPUAS::CONSTANT_ADDRESS_32BIT},
                      AddrSpace);
}

/// Outside amdhsa and amdpal, llc leaves a shader's external LDS to the loader.
/// Others may have written it and may read it, so it counts as a buffer.
static void addExternalLDS(Launch &L, const Function &F,
                           function_ref<uint32_t()> NextWord) {
  Triple::OSType OS = Triple(F.getParent()->getTargetTriple()).getOS();
  if (isKernel(F) || OS == Triple::AMDHSA || OS == Triple::AMDPAL)
    return;
  uint64_t Next = DynamicLDSBase;
  for (const GlobalVariable &GV : F.getParent()->globals()) {
    if (GV.getAddressSpace() != AMDGPUAS::LOCAL_ADDRESS ||
        !GV.isDeclaration() || GV.use_empty() || !GV.hasName() ||
        !GV.getValueType()->isSized())
      continue;
    uint64_t Size = F.getDataLayout().getTypeAllocSize(GV.getValueType());
    uint64_t Offset = getFixedAddress(GV).value_or(
                          alignTo(Next, GV.getAlign().value_or(Align(16)))) %
                      LDSSize;
    Size = Size ? Size : L.DynamicLDSSize;
    if (Offset + Size > LDSSize || any_of(L.Memory, [&](const Buffer &B) {
          return B.Address == LDSAperture + Offset;
        }))
      continue;
    L.Memory.push_back({("@" + GV.getName()).str(), LDSAperture + Offset,
                        std::vector<uint8_t>(Size)});
    fill(L.Memory.back(), NextWord);
    Next = Offset + Size;
  }
}

static Error addGlobals(Launch &L, const Function &F,
                        function_ref<uint32_t()> NextWord) {
  const Module &M = *F.getParent();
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
    if (GV.getAddressSpace() == AMDGPUAS::CONSTANT_ADDRESS_32BIT)
      moveToShortAddress(L, F);
    if (std::optional<uint64_t> Address = getFixedAddress(GV))
      L.Memory.back().Address = *Address;
    Addresses[&GV] = L.Memory.back().Address;
    Globals.push_back(&GV);
  }
  for (auto [GV, B] : zip_equal(
           Globals, MutableArrayRef(L.Memory).take_back(Globals.size()))) {
    if (!GV->hasInitializer())
      fill(B, NextWord);
    // Without its name it is refused, but only where it is used.
    else if (!writeConstant(GV->getInitializer(), DL, Addresses, B, 0))
      B.Name = "@";
  }
  addExternalLDS(L, F, NextWord);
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
        } else if (AddrSpace == AMDGPUAS::BUFFER_RESOURCE) {
          Bits = APInt(128, 0);
        } else if (isBufferAddressSpace(AddrSpace)) {
          // Drivers state a size that means "any".
          uint64_t Size = Arg.getDereferenceableBytes();
          if (Error E = addBuffer(
                  L, Types->size() == 1 ? Name : Name + "." + Twine(Index),
                  std::max(DefaultBufferSize, Size >= INT32_MAX ? 0 : Size)))
            return E;
          // What a driver's table does not hold is a null descriptor.
          bool IsShort = AddrSpace == AMDGPUAS::CONSTANT_ADDRESS_32BIT;
          IsShort ? moveToShortAddress(L, F) : fill(L.Memory.back(), NextWord);
          Bits = APInt(64, L.Memory.back().Address).trunc(IsShort ? 32 : 64);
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
  return addGlobals(L, F, NextWord);
}
