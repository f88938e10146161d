//===- AMDGPUEmptyExec.cpp - Code that no lane runs -----------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "AMDGPUEmptyExec.h"
#include "Utils/AMDGPUBaseInfo.h"
#include "llvm/Analysis/Loads.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/AMDGPUAddrSpace.h"

using namespace llvm;

static constexpr Intrinsic::ID KillIDs[] = {Intrinsic::amdgcn_kill,
                                            Intrinsic::amdgcn_wqm_demote};

Intrinsic::ID AMDGPU::getCalledIntrinsic(const Value *V) {
  const auto *Call = dyn_cast<IntrinsicInst>(V);
  return Call ? Call->getIntrinsicID() : Intrinsic::not_intrinsic;
}

Intrinsic::ID AMDGPU::getBranchKind(const BasicBlock &BB) {
  const auto *Br = dyn_cast<BranchInst>(BB.getTerminator());
  if (!Br || Br->isUnconditional())
    return Intrinsic::not_intrinsic;
  const Value *Cond = Br->getCondition();
  if (const auto *Extract = dyn_cast<ExtractValueInst>(Cond))
    Cond = Extract->getAggregateOperand();
  return getCalledIntrinsic(Cond);
}

bool AMDGPU::opensIf(const BasicBlock &BB) {
  Intrinsic::ID Kind = getBranchKind(BB);
  return Kind == Intrinsic::amdgcn_if || Kind == Intrinsic::amdgcn_else;
}

bool AMDGPU::closesLoop(const BasicBlock &BB) {
  return getBranchKind(BB) == Intrinsic::amdgcn_loop;
}

bool AMDGPU::isKill(const Instruction &I) {
  return is_contained(KillIDs, getCalledIntrinsic(&I));
}

bool AMDGPU::isFunctionCall(const Instruction &I) {
  const auto *Call = dyn_cast<CallBase>(&I);
  return Call && !Call->isInlineAsm() && !isa<IntrinsicInst>(Call);
}

static bool hasCallableKill(const Module &M) {
  return any_of(KillIDs, [&](Intrinsic::ID ID) {
    const Function *Kill = M.getFunction(Intrinsic::getName(ID));
    return Kill && any_of(Kill->users(), [](const User *U) {
             return !AMDGPU::isEntryFunctionCC(
                 cast<Instruction>(U)->getFunction()->getCallingConv());
           });
  });
}

/// Graphics code is linked from parts, and any of them may discard. Compute
/// code in another module keeps exec, as its calling convention says.
bool AMDGPU::callsMayKill(const Function &F) {
  if (isGraphics(F.getCallingConv()))
    return true;
  bool HasCalls = false;
  for (const Instruction &I :
       make_filter_range(instructions(F), isFunctionCall)) {
    if (isGraphics(cast<CallBase>(I).getCallingConv()))
      return true;
    HasCalls = true;
  }
  return HasCalls && hasCallableKill(*F.getParent());
}

bool AMDGPU::outlivesItsLanes(const Function &F) {
  return F.hasFnAttribute(LateKillsAttr) ||
         (F.getCallingConv() == CallingConv::AMDGPU_GS &&
          any_of(instructions(F), isKill));
}

/// Return true if the hardware expects the message \p Send of each wave. The
/// others, such as the one that emits a vertex, speak for the active lanes.
static bool isMessageOfWave(const Instruction &Send) {
  using namespace AMDGPU::SendMsg;
  uint64_t Message = cast<ConstantInt>(Send.getOperand(0))->getZExtValue();
  // The wider numbers of GFX11 belong to llvm.amdgcn.s.sendmsg.rtn.
  return is_contained({ID_GS_DONE_PreGFX11, ID_ORDERED_PS_DONE,
                       ID_EARLY_PRIM_DEALLOC, ID_GS_ALLOC_REQ},
                      Message & ID_MASK_PreGFX11_);
}

static bool meetsOtherWaves(const Instruction &I) {
  switch (AMDGPU::getCalledIntrinsic(&I)) {
  case Intrinsic::amdgcn_ds_gws_barrier:
  case Intrinsic::amdgcn_ds_gws_init:
  case Intrinsic::amdgcn_ds_gws_sema_br:
  case Intrinsic::amdgcn_ds_gws_sema_p:
  case Intrinsic::amdgcn_ds_gws_sema_release_all:
  case Intrinsic::amdgcn_ds_gws_sema_v:
  case Intrinsic::amdgcn_ds_ordered_add:
  case Intrinsic::amdgcn_ds_ordered_swap:
  case Intrinsic::amdgcn_s_barrier:
  case Intrinsic::amdgcn_s_barrier_init:
  case Intrinsic::amdgcn_s_barrier_join:
  case Intrinsic::amdgcn_s_barrier_leave:
  case Intrinsic::amdgcn_s_barrier_signal:
  case Intrinsic::amdgcn_s_barrier_signal_isfirst:
  case Intrinsic::amdgcn_s_barrier_signal_isfirst_var:
  case Intrinsic::amdgcn_s_barrier_signal_var:
  case Intrinsic::amdgcn_s_barrier_wait:
  case Intrinsic::amdgcn_s_wakeup_barrier:
    return true;
  default:
    return false;
  }
}

bool AMDGPU::mustRunWithoutLanes(const Instruction &I) {
  switch (getCalledIntrinsic(&I)) {
  case Intrinsic::amdgcn_s_sendmsg:
  case Intrinsic::amdgcn_s_sendmsghalt:
    return isMessageOfWave(I);
  // The lanes that wait inherit the state of the wave.
  case Intrinsic::amdgcn_s_setprio:
  case Intrinsic::amdgcn_s_setreg:
  case Intrinsic::reset_fpenv:
  case Intrinsic::reset_fpmode:
  case Intrinsic::set_fpenv:
  case Intrinsic::set_fpmode:
  case Intrinsic::set_rounding:
  case Intrinsic::stackrestore:
    return true;
  default:
    // A wave of a geometry shader stays in its group when its lanes are gone.
    return meetsOtherWaves(I) &&
           I.getFunction()->getCallingConv() == CallingConv::AMDGPU_GS;
  }
}

/// What is known of a pointer that an instruction yields holds only in the
/// lanes that ran the instruction.
static bool isInBoundsWithoutLanes(const LoadInst &Load) {
  const Value *Ptr = Load.getPointerOperand();
  const Value *Base = getUnderlyingObject(Ptr);
  return (!isa<Instruction>(Base) || isa<IntrinsicInst>(Base)) &&
         isDereferenceablePointer(Ptr, Load.getType(), Load.getDataLayout());
}

bool AMDGPU::needsActiveLane(const Instruction &I, const UniformityInfo &UA) {
  if (mustRunWithoutLanes(I))
    return false;

  // Its size is read from a lane, and moves the stack pointer of the wave.
  if (const auto *Alloca = dyn_cast<AllocaInst>(&I))
    return !isa<Constant>(Alloca->getArraySize());

  // A scalar load runs whatever exec is, and the kill may be what keeps its
  // address in bounds.
  if (const auto *Load = dyn_cast<LoadInst>(&I)) {
    const Value *Ptr = Load->getPointerOperand();
    unsigned AS = Load->getPointerAddressSpace();
    return (AS == AMDGPUAS::CONSTANT_ADDRESS ||
            AS == AMDGPUAS::CONSTANT_ADDRESS_32BIT ||
            Load->hasMetadata("amdgpu.noclobber") ||
            Load->hasMetadata(LLVMContext::MD_invariant_load)) &&
           UA.isUniform(Ptr) && !isInBoundsWithoutLanes(*Load);
  }

  switch (getCalledIntrinsic(&I)) {
  case Intrinsic::not_intrinsic:
    return isa<CallBase>(I);
  case Intrinsic::amdgcn_s_buffer_load:
    // A computed descriptor may be read from a lane.
    return !isa<Argument, LoadInst>(I.getOperand(0));
  case Intrinsic::amdgcn_cs_chain:
  case Intrinsic::amdgcn_endpgm:
  case Intrinsic::amdgcn_exp:
  case Intrinsic::amdgcn_exp_compr:
  case Intrinsic::amdgcn_exp_row:
  case Intrinsic::amdgcn_readfirstlane:
  case Intrinsic::amdgcn_readlane:
  case Intrinsic::amdgcn_s_sendmsg:
  case Intrinsic::amdgcn_s_sendmsg_rtn:
  case Intrinsic::amdgcn_s_sendmsghalt:
  case Intrinsic::amdgcn_s_wait_event_export_ready:
  case Intrinsic::amdgcn_writelane:
  case Intrinsic::debugtrap:
  case Intrinsic::trap:
    return true;
  default:
    return meetsOtherWaves(I);
  }
}
