//===- Contracts.cpp - What functions and programs promise ----------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The registers and fields are those of "Non-Kernel Functions" and "Kernel
/// Descriptor" in AMDGPUUsage. A count is rounded up as the field that holds it
/// is.
///
//===----------------------------------------------------------------------===//

#include "Wave/Contracts.h"
#include "llvm/ADT/APFloat.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/AMDGPUAddrSpace.h"
#include "llvm/Support/AMDHSAKernelDescriptor.h"

using namespace llvm;
using namespace llvm::amdhsa;
using namespace llvm::wavesim::gcn;

static bool isCallable(const Function &F) {
  CallingConv::ID CC = F.getCallingConv();
  return !F.isDeclaration() &&
         (CC == CallingConv::C || CC == CallingConv::Fast ||
          CC == CallingConv::AMDGPU_Gfx);
}

bool wavesim::gcn::hasUnknownCallers(const Function &F) {
  return isCallable(F) && (!F.hasLocalLinkage() || F.hasAddressTaken());
}

/// At least the number of registers that a value of type \p Ty takes.
static uint64_t countRegisters(Type *Ty, const DataLayout &DL) {
  if (auto *Array = dyn_cast<ArrayType>(Ty))
    return Array->getNumElements() *
           countRegisters(Array->getElementType(), DL);
  if (auto *Vector = dyn_cast<FixedVectorType>(Ty))
    return Vector->getNumElements() *
           countRegisters(Vector->getElementType(), DL);
  if (!Ty->isStructTy())
    return Ty->isSized()
               ? divideCeil(DL.getTypeSizeInBits(Ty).getKnownMinValue(), 32)
               : 0;
  uint64_t Count = 0;
  for (Type *Member : Ty->subtypes())
    Count += countRegisters(Member, DL);
  return Count;
}

static FunctionContract getContract(const Function &F, const Assembly &Code) {
  FunctionContract Contract;
  Contract.SavesRegisters = hasUnknownCallers(F);
  auto Save = [&](unsigned First, unsigned Last) {
    for (unsigned Reg = First; Reg <= Last; ++Reg)
      Contract.SavedScalars.set(Reg);
  };
  Save(StackPointer, StackPointer);
  Save(FlatScratch, FlatScratch + 1);
  if (!Contract.SavesRegisters)
    return Contract;

  Save(FramePointer, FramePointer);
  if (F.getCallingConv() == CallingConv::AMDGPU_Gfx) {
    Save(4, 29);
    Save(64, VCC - 1);
    Contract.ResultVGPRs = countRegisters(F.getReturnType(), F.getDataLayout());
    return Contract;
  }
  // Every release saves these. Some save those between them too.
  Save(34, 39);
  for (unsigned First : {48, 64, 80})
    Save(First, First + 7);
  Save(96, VCC - 1);
  Contract.SavedScalars |= Code.getSavedScalars();
  return Contract;
}

static Allocation getAllocation(const EntryInfo &Info, const Chip &C,
                                bool IsKernel) {
  Allocation A;
  if (Info.Registers) {
    unsigned Granule = C.CDNA >= 2 || C.WaveSize == 32 ? 8 : 4;
    A.VGPRs = A.AGPRs =
        Granule * (1 + (AMDHSA_BITS_GET(
                           *Info.Registers,
                           COMPUTE_PGM_RSRC1_GRANULATED_WORKITEM_VGPR_COUNT)));
    if (C.Generation < 10)
      A.SGPRs =
          8 * (1 + (AMDHSA_BITS_GET(
                       *Info.Registers,
                       COMPUTE_PGM_RSRC1_GRANULATED_WAVEFRONT_SGPR_COUNT)));
    // The two kinds share a file, in which the AGPRs come second.
    if (C.CDNA >= 2 && Info.RegisterSplit) {
      A.VGPRs = std::min(
          A.VGPRs,
          4 * (1 + (AMDHSA_BITS_GET(*Info.RegisterSplit,
                                    COMPUTE_PGM_RSRC3_GFX90A_ACCUM_OFFSET))));
      A.AGPRs -= A.VGPRs;
    }
  }

  uint32_t Resources = Info.ComputeResources.value_or(~0U);
  if (Info.KernelProperties.value_or(0) &
      KERNEL_CODE_PROPERTY_USES_DYNAMIC_STACK)
    A.ScratchBytes = ~uint64_t(0);
  else if (Info.ScratchPerLane &&
           !(Resources & COMPUTE_PGM_RSRC2_ENABLE_PRIVATE_SEGMENT))
    A.ScratchBytes = 0;
  else if (Info.ScratchPerLane)
    A.ScratchBytes = alignTo(*Info.ScratchPerLane, 4) * C.WaveSize;
  else if (Info.ScratchRing)
    A.ScratchBytes =
        uint64_t(*Info.ScratchRing >> 12) * (C.Generation >= 11 ? 256 : 1024);

  // A driver sizes the LDS of a shader by itself.
  if (Info.LDSBytes)
    A.LDSBytes = *Info.LDSBytes;
  else if (IsKernel && Info.Registers && Info.ComputeResources)
    A.LDSBytes =
        uint64_t(C.Generation == 6 ? 256 : 512) *
        (AMDHSA_BITS_GET(Resources, COMPUTE_PGM_RSRC2_GRANULATED_LDS_SIZE));
  return A;
}

Contracts::Contracts(const Function &Entry, ArrayRef<const Constant *> Reached,
                     const Assembly &Code) {
  if (!isCallable(Entry))
    Declared =
        getAllocation(Code.getEntryInfo(Entry.getName()), Code.getChip(),
                      Entry.getCallingConv() == CallingConv::AMDGPU_KERNEL ||
                          Entry.getCallingConv() == CallingConv::SPIR_KERNEL);

  for (const Constant *Value : Reached) {
    if (const auto *GV = dyn_cast<GlobalVariable>(Value))
      Declared.HasDynamicLDS |=
          GV->getAddressSpace() == AMDGPUAS::LOCAL_ADDRESS &&
          Entry.getDataLayout().getTypeAllocSize(GV->getValueType()).isZero();
    const auto *F = dyn_cast<Function>(Value);
    if (!F || !isCallable(*F))
      continue;
    Functions[Code.findFunction(F->getName())] = getContract(*F, Code);
    // A division leaves the mode that the function's attributes name.
    for (const fltSemantics *Format :
         {&APFloat::IEEEsingle(), &APFloat::IEEEdouble()})
      CalleesSetMode |=
          F->getDenormalMode(*Format) != Entry.getDenormalMode(*Format);
    for (const Instruction &I : instructions(F)) {
      const auto *Call = dyn_cast<IntrinsicInst>(&I);
      switch (Call ? Call->getIntrinsicID() : Intrinsic::not_intrinsic) {
      case Intrinsic::amdgcn_kill:
      case Intrinsic::amdgcn_wqm_demote:
        CalleesKill = true;
        break;
      case Intrinsic::amdgcn_s_setreg:
      case Intrinsic::reset_fpenv:
      case Intrinsic::reset_fpmode:
      case Intrinsic::set_fpenv:
      case Intrinsic::set_fpmode:
      case Intrinsic::set_rounding:
        CalleesSetMode = true;
        break;
      default:
        break;
      }
    }
  }
}
