//===- AMDGPUExecUse.cpp - How instructions depend on exec ----------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "AMDGPUExecUse.h"
#include "AMDGPUInstrInfo.h"
#include "Divergence/Exec/SIExecQueries.h"
#include "GCNSubtarget.h"
#include "MCTargetDesc/AMDGPUMCTargetDesc.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/Support/AMDGPUAddrSpace.h"

using namespace llvm;
using namespace llvm::AMDGPU;

namespace llvm::AMDGPU {
namespace {

struct ExecUseRow {
  unsigned ID;
  unsigned Facts;
};

#define GET_IntrinsicExecUses_IMPL
#define GET_OpcodeExecUses_IMPL
#include "AMDGPUGenExecUse.inc"

} // namespace
} // namespace llvm::AMDGPU

/// Return what follows for the intrinsic \p ID from its attributes alone.
static std::optional<ExecUse> describe(Intrinsic::ID ID, AttributeSet Attrs) {
  if (Attrs.hasAttribute(Attribute::Convergent))
    return std::nullopt;
  MemoryEffects Memory = Attrs.getMemoryEffects();
  if (lookupRsrcIntrinsic(ID))
    return Memory.onlyReadsMemory() ? ExecUse::PerLane
                                    : ExecUse::PerLane | ExecUse::NotForHelpers;
  if (Attrs.hasAttribute(Attribute::Speculatable) ||
      (Memory.onlyAccessesArgPointees() && !Memory.doesNotAccessMemory()))
    return ExecUse::PerLane;
  return std::nullopt;
}

std::optional<ExecUse> AMDGPU::lookupExecUse(LLVMContext &Context,
                                             Intrinsic::ID ID) {
  if (const ExecUseRow *Row = lookupIntrinsicRow(ID))
    return Row->Facts;
  return describe(ID, Intrinsic::getAttributes(Context, ID).getFnAttrs());
}

/// Return what follows for an opcode from its format alone.
static std::optional<ExecUse> describe(const MCInstrDesc &Desc) {
  using namespace SIInstrFlags;
  auto Is = [&](uint64_t Flags) { return Desc.TSFlags & Flags; };
  if (Desc.isCall())
    return ExecUse::Opaque;
  // The wave would leave behind the lanes that wait.
  if (Desc.isReturn())
    return Is(DisableWQM)
               ? ExecUse::PerLane | ExecUse::NeedsLane | ExecUse::NotForHelpers
               : ExecUse::NeedsLane;
  if (Is(GWS) || Desc.getOpcode() == DS_ORDERED_COUNT)
    return ExecUse::PerLane | ExecUse::OncePerWave | ExecUse::NeedsLane |
           ExecUse::MeetsOtherWaves;

  if (Is(VALU | MUBUF | MTBUF | MIMG | VIMAGE | VSAMPLE | FLAT | DS | VINTRP |
         SIInstrFlags::VINTERP)) {
    unsigned Facts = ExecUse::PerLane;
    if (Is(SIInstrFlags::DPP | IsMAI | IsWMMA | IsSWMMAC))
      Facts |= ExecUse::ReadsOtherLane;
    if (Is(SIInstrFlags::WQM))
      Facts |= ExecUse::ReadsOtherLane | ExecUse::ReadsQuad;
    if (Is(DisableWQM))
      Facts |= ExecUse::NotForHelpers;
    if (Desc.isCompare() || Desc.hasImplicitDefOfPhysReg(AMDGPU::VCC) ||
        hasNamedOperand(Desc.getOpcode(), OpName::sdst))
      Facts |= ExecUse::WritesLaneMask;
    return Facts;
  }

  // The address may be in bounds only where some lane gets there.
  if (Is(SMRD))
    return Desc.mayStore() || Desc.mayLoad() ? ExecUse::NeedsLane
                                             : ExecUse::Scalar;
  if (Desc.hasImplicitDefOfPhysReg(AMDGPU::MODE))
    return ExecUse::IsDuty;
  if (Is(SALU) && (!Desc.hasUnmodeledSideEffects() || Desc.isBranch() ||
                   Is(Spill) || Desc.hasImplicitDefOfPhysReg(AMDGPU::EXEC)))
    return ExecUse::Scalar;
  return std::nullopt;
}

std::optional<ExecUse> AMDGPU::lookupExecUse(const MCInstrDesc &Desc) {
  if (const ExecUseRow *Row = lookupOpcodeRow(Desc.getOpcode()))
    return Row->Facts;
  return describe(Desc);
}

/// Return true if the hardware expects \p Message of each wave. The others,
/// such as the one that emits a vertex, speak for the active lanes.
static bool isMessageOfWave(uint64_t Message) {
  using namespace AMDGPU::SendMsg;
  // The wider numbers of GFX11 belong to llvm.amdgcn.s.sendmsg.rtn.
  return is_contained({ID_GS_DONE_PreGFX11, ID_ORDERED_PS_DONE,
                       ID_EARLY_PRIM_DEALLOC, ID_GS_ALLOC_REQ},
                      Message & ID_MASK_PreGFX11_);
}

/// Add what follows from the kind of shader that \p F is.
static ExecUse inFunction(ExecUse Use, const Function &F) {
  if (Use.has(ExecUse::ReadsQuad) &&
      F.getCallingConv() == CallingConv::AMDGPU_PS)
    return Use.with(ExecUse::NeedsHelpers);
  // A wave of a geometry shader stays in its group when its lanes are gone.
  if (Use.has(ExecUse::MeetsOtherWaves) &&
      F.getCallingConv() == CallingConv::AMDGPU_GS)
    return Use.without(ExecUse::NeedsLane).with(ExecUse::IsDuty);
  return Use;
}

/// Helper lanes need their scratch, but must leave no trace in global memory.
/// AMDGPUSplitGenericStores takes the first case from generic pointers.
static bool isClosedToHelpers(unsigned AddrSpace) {
  return AddrSpace == AMDGPUAS::GLOBAL_ADDRESS ||
         AddrSpace == AMDGPUAS::FLAT_ADDRESS ||
         AddrSpace == AMDGPUAS::BUFFER_FAT_POINTER ||
         AddrSpace == AMDGPUAS::BUFFER_STRIDED_POINTER;
}

bool AMDGPU::isMaskedStore(const Instruction &I) {
  const auto *Call = dyn_cast<IntrinsicInst>(&I);
  return Call &&
         is_contained({Intrinsic::masked_store, Intrinsic::masked_scatter,
                       Intrinsic::masked_compressstore, Intrinsic::vp_store,
                       Intrinsic::vp_scatter},
                      Call->getIntrinsicID());
}

const Use *AMDGPU::getWrittenPointer(const Instruction &I) {
  if (!I.mayWriteToMemory() || isa<LoadInst, FenceInst>(I))
    return nullptr;
  const bool HasValueFirst = isa<StoreInst>(I) || isMaskedStore(I);
  if (const auto *Call = dyn_cast<CallBase>(&I); Call && !HasValueFirst)
    if (!Call->arg_size() || !Call->onlyAccessesArgMemory())
      return nullptr;
  const Use &Pointer = I.getOperandUse(HasValueFirst);
  return Pointer->getType()->isPtrOrPtrVectorTy() ? &Pointer : nullptr;
}

static bool writesWhereHelpersMustNot(const Instruction &I) {
  const Use *Pointer = AMDGPU::getWrittenPointer(I);
  return Pointer &&
         isClosedToHelpers(Pointer->get()->getType()->getPointerAddressSpace());
}

ExecUse AMDGPU::getExecUse(const Instruction &I) {
  // Its size is read from a lane, and moves the stack pointer of the wave.
  if (const auto *Alloca = dyn_cast<AllocaInst>(&I))
    return isa<Constant>(Alloca->getArraySize())
               ? ExecUse::OncePerWave
               : ExecUse::OncePerWave | ExecUse::NeedsLane;
  if (!isa<CallBase>(I))
    return writesWhereHelpersMustNot(I)
               ? ExecUse::PerLane | ExecUse::NotForHelpers
               : ExecUse::PerLane;
  const auto *Call = dyn_cast<IntrinsicInst>(&I);
  if (!Call)
    return ExecUse::Opaque;

  Intrinsic::ID ID = Call->getIntrinsicID();
  const ExecUseRow *Row = lookupIntrinsicRow(ID);
  if (!Row) {
    // That leaves generic intrinsics, which know nothing of lanes.
    ExecUse Use =
        describe(ID, Call->getCalledFunction()->getAttributes().getFnAttrs())
            .value_or(ExecUse::PerLane);
    return writesWhereHelpersMustNot(I) ? Use.with(ExecUse::NotForHelpers)
                                        : Use;
  }
  if ((ID == Intrinsic::amdgcn_s_sendmsg ||
       ID == Intrinsic::amdgcn_s_sendmsghalt) &&
      isMessageOfWave(cast<ConstantInt>(I.getOperand(0))->getZExtValue()))
    return ExecUse::OncePerWave | ExecUse::IsDuty;
  return inFunction(Row->Facts, *I.getFunction());
}

/// Return the facts of an instruction that all targets have.
static ExecUse getUseOfGenericOpcode(const MachineInstr &MI) {
  // Inline assembly and llvm.write_register may set exec to anything.
  if (MI.isInlineAsm())
    return writesExec(MI) ? ExecUse::Opaque | ExecUse::WidensExec
                          : ExecUse::Opaque;
  if (MI.isMetaInstruction())
    return ExecUse::Scalar;
  if (!MI.isCopyLike())
    return ExecUse::PerLane;
  const MachineFunction &MF = *MI.getMF();
  Register Dst = MI.getOperand(0).getReg();
  const TargetRegisterClass *RC =
      Dst.isVirtual()
          ? MF.getRegInfo().getRegClassOrNull(Dst)
          : MF.getSubtarget().getRegisterInfo()->getPhysRegBaseClass(Dst);
  if (!RC || SIRegisterInfo::hasVectorRegisters(RC))
    return ExecUse::PerLane;
  return writesExec(MI) ? ExecUse::WidensExec : ExecUse::Scalar;
}

ExecUse AMDGPU::getExecUse(const MachineInstr &MI) {
  if (!isTargetSpecificOpcode(MI.getOpcode()) || MI.isPreISelOpcode())
    return getUseOfGenericOpcode(MI);

  ExecUse Use = lookupExecUse(MI.getDesc()).value_or(ExecUse::Opaque);
  if (SIInstrInfo::isDualSourceBlendEXP(MI))
    return Use.with(ExecUse::WidensExec);
  // The opcodes that store through a pointer also serve scratch.
  if (MI.mayStore() && any_of(MI.memoperands(), [](MachineMemOperand *MMO) {
        return MMO->isStore() && isClosedToHelpers(MMO->getAddrSpace());
      }))
    return Use.with(ExecUse::NotForHelpers);
  return inFunction(Use, MI.getMF()->getFunction());
}
