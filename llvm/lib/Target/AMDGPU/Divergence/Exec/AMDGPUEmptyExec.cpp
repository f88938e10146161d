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

bool AMDGPU::isDoneExport(const Instruction &I) {
  const auto *Call = dyn_cast<IntrinsicInst>(&I);
  if (!Call || (Call->getIntrinsicID() != Intrinsic::amdgcn_exp &&
                Call->getIntrinsicID() != Intrinsic::amdgcn_exp_compr))
    return false;
  // The last two operands are done and vm.
  return cast<Constant>(Call->getArgOperand(Call->arg_size() - 2))
      ->isOneValue();
}

bool AMDGPU::isFunctionCall(const Instruction &I) {
  const auto *Call = dyn_cast<CallBase>(&I);
  return Call && !Call->isInlineAsm() && !isa<IntrinsicInst>(Call);
}

static bool hasCallableKill(const Module &M) {
  return any_of(
      ArrayRef<Intrinsic::ID>{Intrinsic::amdgcn_kill,
                              Intrinsic::amdgcn_wqm_demote},
      [&](Intrinsic::ID ID) {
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

bool AMDGPU::hasHelperLanes(const Function &F) {
  return F.hasFnAttribute("amdgpu-ps-wqm-outputs") ||
         any_of(instructions(F), [](const Instruction &I) {
           return getExecUse(I).has(ExecUse::NeedsHelpers);
         });
}

bool AMDGPU::runsInOtherLanes(const Function &F) {
  return hasHelperLanes(F) || any_of(instructions(F), [](const Instruction &I) {
           return getExecUse(I).has(ExecUse::WidensExec);
         });
}

bool AMDGPU::outlivesItsLanes(const Function &F) {
  return F.hasFnAttribute(LateKillsAttr) ||
         (F.getCallingConv() == CallingConv::AMDGPU_GS &&
          any_of(instructions(F), isKill));
}

bool AMDGPU::mustRunWithoutLanes(const Instruction &I) {
  return getExecUse(I).has(ExecUse::IsDuty);
}

/// What is known of a pointer that an instruction yields holds only in the
/// lanes that ran the instruction.
static bool isInBoundsWithoutLanes(const LoadInst &Load) {
  const Value *Ptr = Load.getPointerOperand();
  const Value *Base = getUnderlyingObject(Ptr);
  return (!isa<Instruction>(Base) || isa<IntrinsicInst>(Base)) &&
         isDereferenceablePointer(Ptr, Load.getType(), Load.getDataLayout());
}

/// Return true if selection may find that nothing writes what \p I reads
/// through \p Ptr. It then takes a scalar load for a uniform address.
static bool readsConstantMemory(const Instruction &I, const Value *Ptr) {
  unsigned AS = Ptr->getType()->getPointerAddressSpace();
  if (AS == AMDGPUAS::CONSTANT_ADDRESS ||
      AS == AMDGPUAS::CONSTANT_ADDRESS_32BIT ||
      I.hasMetadata("amdgpu.noclobber") ||
      I.hasMetadata(LLVMContext::MD_invariant_load))
    return true;
  if (AS != AMDGPUAS::GLOBAL_ADDRESS)
    return false;
  // Alias analysis knows constant variables, and types that are immutable.
  SmallVector<const Value *, 2> Objects;
  getUnderlyingObjects(Ptr, Objects);
  return I.hasMetadata(LLVMContext::MD_tbaa) ||
         all_of(Objects, [](const Value *Object) {
           const auto *Variable = dyn_cast<GlobalVariable>(Object);
           return Variable && Variable->isConstant();
         });
}

bool AMDGPU::needsActiveLane(const Instruction &I, const UniformityInfo &UA) {
  // A scalar load runs whatever exec is, and the kill may be what keeps its
  // address in bounds.
  if (const auto *Load = dyn_cast<LoadInst>(&I)) {
    const Value *Ptr = Load->getPointerOperand();
    return UA.isUniform(Ptr) && readsConstantMemory(I, Ptr) &&
           !isInBoundsWithoutLanes(*Load);
  }
  if (const auto *Copy = dyn_cast<MemTransferInst>(&I))
    return UA.isUniform(Copy->getRawSource()) &&
           readsConstantMemory(I, Copy->getRawSource());

  // A computed descriptor may be read from a lane.
  if (getCalledIntrinsic(&I) == Intrinsic::amdgcn_s_buffer_load)
    return !isa<Argument, LoadInst>(I.getOperand(0));
  return getExecUse(I).has(ExecUse::NeedsLane);
}
