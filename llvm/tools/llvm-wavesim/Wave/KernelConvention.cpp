//===- KernelConvention.cpp - Compute kernels -----------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A kernel's registers are described by two words: one lists the user SGPRs,
/// and the other counts them and lists the ids that the hardware adds. Where
/// the assembly lacks a word, it follows from the function's attributes.
///
//===----------------------------------------------------------------------===//

#include "Wave/AddressMap.h"
#include "Wave/Convention.h"
#include "llvm/IR/Function.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/AMDHSAKernelDescriptor.h"

using namespace llvm;
using namespace llvm::amdhsa;
using namespace llvm::wavesim;
using namespace llvm::wavesim::gcn;

static constexpr U32 HasDescriptor =
    KERNEL_CODE_PROPERTY_ENABLE_SGPR_PRIVATE_SEGMENT_BUFFER;
static constexpr U32 HasPacket = KERNEL_CODE_PROPERTY_ENABLE_SGPR_DISPATCH_PTR;
static constexpr U32 HasQueue = KERNEL_CODE_PROPERTY_ENABLE_SGPR_QUEUE_PTR;
static constexpr U32 HasKernarg =
    KERNEL_CODE_PROPERTY_ENABLE_SGPR_KERNARG_SEGMENT_PTR;
static constexpr U32 HasDispatchId =
    KERNEL_CODE_PROPERTY_ENABLE_SGPR_DISPATCH_ID;
static constexpr U32 HasFlatScratch =
    KERNEL_CODE_PROPERTY_ENABLE_SGPR_FLAT_SCRATCH_INIT;
static constexpr U32 HasGroupIdX = COMPUTE_PGM_RSRC2_ENABLE_SGPR_WORKGROUP_ID_X;

static unsigned getNumUserSGPRs(U32 Resources) {
  return AMDHSA_BITS_GET(Resources, COMPUTE_PGM_RSRC2_USER_SGPR_COUNT);
}

Error Convention::describeKernel() {
  if (any_of(F->args(), [](const Argument &A) { return A.hasInRegAttr(); }))
    return createStringError("preloading kernel arguments is not simulated");
  if (Info.KernelProperties)
    return Error::success();
  if (C->hasKernelDescriptors())
    return createStringError("the assembly has no kernel descriptor for it");

  auto Unless = [&](StringRef Attribute, U32 Bits) {
    return F->hasFnAttribute(Attribute) ? 0 : Bits;
  };
  U32 Properties = Unless("amdgpu-no-dispatch-ptr", HasPacket) |
                   Unless("amdgpu-no-dispatch-id", HasDispatchId);
  Properties |= F->arg_empty() ? Unless("amdgpu-no-implicitarg-ptr", HasKernarg)
                               : HasKernarg;
  if (C->FlatScratch && !C->ArchitectedScratch &&
      C->TT.getOS() != Triple::AMDPAL)
    Properties |= HasFlatScratch;
  unsigned NumUserSGPRs = 2 * popcount(Properties);

  if (!Info.ComputeResources)
    Info.ComputeResources =
        NumUserSGPRs << COMPUTE_PGM_RSRC2_USER_SGPR_COUNT_SHIFT | HasGroupIdX |
        Unless("amdgpu-no-workgroup-id-y", HasGroupIdX << 1) |
        Unless("amdgpu-no-workgroup-id-z", HasGroupIdX << 2) |
        2 << COMPUTE_PGM_RSRC2_ENABLE_VGPR_WORKITEM_ID_SHIFT;
  // Whether there is a queue pointer depends on the release; see enterKernel.
  if (getNumUserSGPRs(*Info.ComputeResources) >= NumUserSGPRs + 2)
    Properties |= Unless("amdgpu-no-queue-ptr", HasQueue);
  Info.KernelProperties = Properties;
  return Error::success();
}

namespace {

/// A block of memory that is built up field by field.
struct Block {
  std::vector<uint8_t> Bytes;

  void putBits(uint64_t BitOffset, const APInt &Value) {
    unsigned Width = Value.getBitWidth();
    Bytes.resize(std::max<size_t>(Bytes.size(), (BitOffset + Width + 7) / 8));
    for (unsigned N = 0; N != Width; ++N)
      Bytes[(BitOffset + N) / 8] |= Value[N] << (BitOffset + N) % 8;
  }

  void put(uint64_t Offset, unsigned Size, U64 Value) {
    putBits(Offset * 8, APInt(64, Value).trunc(Size * 8));
  }

  /// Stores a value of type \p Ty, taking its scalars from \p Scalars.
  void putValue(const DataLayout &DL, uint64_t Offset, Type *Ty,
                ArrayRef<APInt> &Scalars) {
    if (auto *ST = dyn_cast<StructType>(Ty)) {
      for (auto [N, Member] : enumerate(ST->elements()))
        putValue(DL, Offset + DL.getStructLayout(ST)->getElementOffset(N),
                 Member, Scalars);
    } else if (auto *AT = dyn_cast<ArrayType>(Ty)) {
      Type *Element = AT->getElementType();
      for (uint64_t N = 0; N != AT->getNumElements(); ++N)
        putValue(DL, Offset + N * DL.getTypeAllocSize(Element), Element,
                 Scalars);
    } else {
      auto *VT = dyn_cast<FixedVectorType>(Ty);
      unsigned Count = VT ? VT->getNumElements() : 1;
      for (auto [N, Scalar] : enumerate(Scalars.take_front(Count)))
        putBits(Offset * 8 + N * Scalar.getBitWidth(), Scalar);
      Scalars = Scalars.drop_front(Count);
    }
  }

  void mapAt(Memory &Mem, U64 Base) {
    Region R;
    R.Base = Base;
    R.Size = Bytes.size();
    R.Writable = false;
    R.Bytes = std::move(Bytes);
    Mem.map(std::move(R));
  }
};

} // namespace

static unsigned getNumDimensions(const Launch &L) {
  unsigned Count = 3;
  while (Count > 1 && L.GroupSize[Count - 1] * L.NumGroups[Count - 1] == 1)
    --Count;
  return Count;
}

void Convention::mapKernelInputs(Machine &M) const {
  const Launch &L = M.Inputs;
  Block Packet;
  Packet.put(0x02, 2, getNumDimensions(L));
  for (unsigned D = 0; D != 3; ++D) {
    Packet.put(0x04 + 2 * D, 2, L.GroupSize[D]);
    Packet.put(0x0c + 4 * D, 4, L.GroupSize[D] * L.NumGroups[D]);
  }
  Packet.put(0x28, 8, KernargBase);
  Packet.put(QueueOffset + 0x40, 4, Hi_32(SharedAperture));
  Packet.put(QueueOffset + 0x44, 4, Hi_32(PrivateAperture));
  Packet.put(ScratchPointerOffset, 8, ScratchBase | U64(1) << 63);
  Packet.mapAt(M.Mem, PacketBase);

  // Without an operating system, nine sizes come ahead of the arguments.
  Block Kernarg;
  Triple::OSType OS = C->TT.getOS();
  uint64_t Start = 0;
  if (K == Kernel && !C->hasKernelDescriptors() && OS != Triple::AMDPAL) {
    Start = 36;
    for (unsigned D = 0; D != 3; ++D) {
      Kernarg.put(4 * D, 4, L.NumGroups[D]);
      Kernarg.put(12 + 4 * D, 4, L.GroupSize[D] * L.NumGroups[D]);
      Kernarg.put(24 + 4 * D, 4, L.GroupSize[D]);
    }
  }

  const DataLayout &DL = F->getDataLayout();
  uint64_t Size = 0;
  for (const Argument &A : F->args()) {
    if (K != Kernel)
      break;
    Type *Ty = A.hasByRefAttr() ? A.getParamByRefType() : A.getType();
    Size = alignTo(
        Size, DL.getValueOrABITypeAlignment(
                  A.hasByRefAttr() ? A.getParamAlign() : MaybeAlign(), Ty));
    ArrayRef<APInt> Scalars = L.Lanes.front().Args[A.getArgNo()];
    Kernarg.putValue(DL, Start + Size, Ty, Scalars);
    Size += DL.getTypeAllocSize(Ty);
  }

  // The implicit arguments of code object version 5.
  uint64_t Implicit = Start + alignTo(Size, OS == Triple::AMDHSA ? 8 : 4);
  for (unsigned D = 0; D != 3; ++D) {
    Kernarg.put(Implicit + 4 * D, 4, L.NumGroups[D]);
    Kernarg.put(Implicit + 12 + 2 * D, 2, L.GroupSize[D]);
  }
  Kernarg.put(Implicit + 64, 2, getNumDimensions(L));
  Kernarg.put(Implicit + 192, 4, Hi_32(PrivateAperture));
  Kernarg.put(Implicit + 196, 4, Hi_32(SharedAperture));
  Kernarg.put(Implicit + 200, 8, PacketBase + QueueOffset);
  if (F->hasFnAttribute(OldImplicitArguments))
    Kernarg.Bytes.resize(Implicit);
  Kernarg.Bytes.resize(Implicit + 256);
  Kernarg.mapAt(M.Mem, KernargBase);
}

void Convention::enterKernel(Wave &W, unsigned Index, const Launch &L) const {
  U32 Properties = *Info.KernelProperties, Resources = *Info.ComputeResources;
  unsigned Next = 0;
  if (Properties & HasDescriptor) {
    setScratchDescriptor(W, Next, ScratchBase);
    Next += 4;
  }
  // gfx11 pads the user SGPRs, so without a descriptor their count does not
  // tell whether a queue pointer is among them. No code reads one there, and
  // so both places that may hold the arguments' address get it.
  bool MayLackQueue = C->Generation == 11 && !C->hasKernelDescriptors();
  const std::pair<U32, U64> Pairs[] = {
      {HasPacket, PacketBase},
      {HasQueue, MayLackQueue ? KernargBase : PacketBase + QueueOffset},
      {HasKernarg, KernargBase},
      {HasDispatchId, 1},
      {HasFlatScratch,
       C->Generation < 9 ? Make_64(ScratchPerWave / 64, 0) : ScratchBase}};
  for (auto [Property, Value] : Pairs) {
    if (Properties & Property) {
      W.setScalar(Next, Value, 2);
      Next += 2;
    }
  }

  Next = getNumUserSGPRs(Resources);
  for (unsigned D = 0; D != 3 && C->Generation < 12; ++D)
    if (Resources & HasGroupIdX << D)
      W.setScalar(Next++, L.GroupId[D]);
  if (Resources & COMPUTE_PGM_RSRC2_ENABLE_SGPR_WORKGROUP_INFO)
    ++Next;
  if (!C->ArchitectedScratch)
    W.setScalar(Next, W.getScratchOffset());

  unsigned LastDimension =
      AMDHSA_BITS_GET(Resources, COMPUTE_PGM_RSRC2_ENABLE_VGPR_WORKITEM_ID);
  for (unsigned Lane = 0; Lane != C->WaveSize; ++Lane) {
    unsigned Flat = Index * C->WaveSize + Lane;
    if (!L.Lanes[Flat].Active)
      continue;
    U32 Packed = 0;
    for (unsigned D = 0; D <= std::min(LastDimension, 2U); ++D) {
      U32 Id = Flat % L.GroupSize[D];
      Flat /= L.GroupSize[D];
      Packed |= Id << 10 * D;
      if (C->PackedWorkItemIds)
        W.setVector(0, Lane, Packed);
      else
        W.setVector(D, Lane, Id);
    }
  }
}
