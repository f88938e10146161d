//===- Intrinsics.cpp - Intrinsics with effects ---------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Kill, demote, barriers, and what a lane can ask about its launch.
///
/// Helper lanes run only in a pixel shader that asks for whole-quad mode, and
/// only while their quad has a live lane. Elsewhere a demote is a kill.
///
//===----------------------------------------------------------------------===//

#include "Reference/Evaluator.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/IntrinsicsR600.h"
#include "llvm/Support/AMDGPUAddrSpace.h"

using namespace llvm;
using namespace llvm::wavesim;

std::optional<uint64_t> Evaluator::queryLaunch(Intrinsic::ID ID,
                                               unsigned Lane) const {
  // The intrinsics for x, y and z are numbered in a row.
  auto Dimension = [&](Intrinsic::ID X) -> std::optional<unsigned> {
    return ID - X < 3 ? std::optional(ID - X) : std::nullopt;
  };
  if (auto D = Dimension(Intrinsic::amdgcn_workitem_id_x)) {
    for (unsigned I = 0; I != *D; ++I)
      Lane /= L.GroupSize[I];
    return Lane % L.GroupSize[*D];
  }
  if (auto D = Dimension(Intrinsic::amdgcn_workgroup_id_x))
    return L.GroupId[*D];
  if (auto D = Dimension(Intrinsic::r600_read_local_size_x))
    return L.GroupSize[*D];
  if (auto D = Dimension(Intrinsic::r600_read_ngroups_x))
    return L.NumGroups[*D];
  if (auto D = Dimension(Intrinsic::r600_read_global_size_x))
    return L.NumGroups[*D] * L.GroupSize[*D];
  return std::nullopt;
}

/// The HSA dispatch packet, or the implicit arguments of code object version 5.
/// The fields that a launch does not state are open.
Expected<uint64_t> Evaluator::getLaunchData(Intrinsic::ID ID) {
  if (uint64_t Address = LaunchData.lookup(ID))
    return Address;
  bool IsPacket = ID == Intrinsic::amdgcn_dispatch_ptr;
  SmallVector<Byte, 0> Bytes(IsPacket ? 64 : 256, {0, 0xff, Taint::None});
  auto Set = [&](unsigned Offset, unsigned Size, uint64_t Value) {
    for (unsigned I = 0; I != Size; ++I)
      Bytes[Offset + I] = Byte::known(Value >> 8 * I);
  };
  for (unsigned D = 0; D != 3; ++D) {
    if (IsPacket) {
      Set(4 + 2 * D, 2, L.GroupSize[D]);
      Set(12 + 4 * D, 4, L.GroupSize[D] * L.NumGroups[D]);
    } else {
      Set(4 * D, 4, L.NumGroups[D]);
      Set(12 + 2 * D, 2, L.GroupSize[D]);
      Set(18 + 2 * D, 2, /*Remainder=*/0);
      Set(40 + 8 * D, 8, /*GlobalOffset=*/0);
    }
  }
  Expected<uint64_t> Address =
      Mem.allocate(AMDGPUAS::CONSTANT_ADDRESS, Bytes.size(), Bytes);
  if (Address)
    LaunchData[ID] = *Address;
  return Address;
}

Error Evaluator::runKill(const CallInst &Call, ArrayRef<unsigned> Lanes) {
  bool LeavesHelper = Call.getIntrinsicID() == Intrinsic::amdgcn_wqm_demote &&
                      Top->Plan.usesWholeQuadMode();
  auto Decide = [&](unsigned Lane, OperandValues In,
                    MutableArrayRef<Scalar>) -> Error {
    if (Error E = In[0][0].requireKnown("kill on"))
      return E;
    if (In[0][0].Bits.isOne())
      return Error::success();
    if (States[Lane].State == Life::Live && !States[Lane].HandedOver) {
      Out.Lanes[Lane].Killed = true;
      Out.Lanes[Lane].Exports.clear();
    }
    States[Lane].State = LeavesHelper ? Life::Helper : Life::Off;
    ++Deaths;
    return Error::success();
  };
  if (Error E = forEachLane(Call, Lanes, Decide))
    return E;

  if (Options.Record) {
    Options.Record->Points.insert(&Call);
    if (any_of(Lanes,
               [&](unsigned Lane) { return States[Lane].State == Life::Live; }))
      Options.Record->Points.insert(Call.getNextNode());
  }

  bool LeavesLingering = false;
  for (unsigned First = 0; First != States.size(); First += 4) {
    auto Quad = MutableArrayRef(States).slice(First, 4);
    if (none_of(Quad, [](auto &Peer) { return Peer.State == Life::Live; }))
      for (LaneState &Peer : Quad)
        if (std::exchange(Peer.State, Life::Off) == Life::Helper)
          Peer.Lingers = LeavesLingering = true;
  }
  // In the code they may go on, and take a side that no other lane takes.
  Out.EventsInDoubt |=
      LeavesLingering && Top->Plan.mayBranchToScalarEffect(Call.getParent());
  // The code may have let the helpers run their side of a branch first.
  for (const LaneList &Elsewhere : make_second_range(Top->Waiting))
    Out.EventsInDoubt |=
        all_of(
            Elsewhere,
            [&](unsigned Lane) { return States[Lane].State == Life::Off; }) &&
        any_of(Elsewhere, [&](unsigned Lane) { return States[Lane].Lingers; });
  return Error::success();
}

/// Tests use assembly without instructions to pin values in registers. An
/// output is its tied input, if it has one, and open otherwise.
Error Evaluator::runInlineAsm(const CallInst &Call, ArrayRef<unsigned> Lanes) {
  auto *Asm = cast<InlineAsm>(Call.getCalledOperand());
  StringRef Text = StringRef(Asm->getAsmString()).trim();
  if (!Text.empty() && (!Text.starts_with(";") || Text.contains('\n')))
    return refuse(ReferenceError::Unsupported, "inline assembly");
  InlineAsm::ConstraintInfoVector Constraints = Asm->ParseConstraints();
  bool IsTied = Call.arg_size() == 1 && Constraints.size() >= 2 &&
                Constraints[0].MatchingInput == 1 &&
                Call.getType() == Call.getArgOperand(0)->getType();
  const Layout &Shape = Code.getCheckedLayout(Call.getType());
  return forEachLane(
      Call, Lanes,
      [&](unsigned, OperandValues In, MutableArrayRef<Scalar> Result) {
        for (auto [I, S] : enumerate(Result))
          S = IsTied ? In[0][I] : Scalar::open(Shape.Fields[I].Width);
        return Error::success();
      });
}

Error Evaluator::runIntrinsic(const CallInst &Call, ArrayRef<unsigned> Lanes) {
  Intrinsic::ID ID = Call.getIntrinsicID();
  const Layout &Shape = Code.getCheckedLayout(Call.getType());
  auto Answer = [&](function_ref<uint64_t(unsigned Lane)> Ask) {
    Column Result = getSlot(&Call);
    for (unsigned Lane : Lanes)
      Result[Lane][0] = Scalar::known(Shape.Fields[0].Width, Ask(Lane));
    return Error::success();
  };
  auto Map = [&](function_ref<Scalar(unsigned Lane, OperandValues In)> Get) {
    return forEachLane(
        Call, Lanes,
        [&](unsigned Lane, OperandValues In, MutableArrayRef<Scalar> Result) {
          Result[0] = Get(Lane, In);
          return Error::success();
        });
  };

  if (isCrossLane(ID))
    return runCrossLane(Call, Lanes);
  if (queryLaunch(ID, 0)) {
    // A function on its own runs as one row of work-items.
    if (ID == Intrinsic::amdgcn_workitem_id_x &&
        Entry.getCallingConv() != CallingConv::AMDGPU_KERNEL &&
        Entry.getCallingConv() != CallingConv::SPIR_KERNEL)
      return Answer([](unsigned Lane) { return Lane; });
    return Answer([&](unsigned Lane) { return *queryLaunch(ID, Lane); });
  }
  if (std::optional<ImageForm> Form = getImageForm(Call))
    return runImage(Call, *Form, Lanes);
  if (StringRef Name = Call.getCalledFunction()->getName();
      Name.consume_front("llvm.amdgcn.") &&
      (Name.starts_with("raw.") || Name.starts_with("struct.") ||
       Name.starts_with("s.buffer.load")))
    return runBufferAccess(Call, Name, Lanes);
  if (Call.getCalledFunction()->getName().starts_with("llvm.amdgcn.mfma."))
    return runMatrixProduct(Call, Lanes);
  if (isa<MemIntrinsic>(Call))
    return forEachLane(
        Call, Lanes,
        [&](unsigned Lane, OperandValues In, MutableArrayRef<Scalar>) {
          return transferMemory(Call, Lane, In);
        });

  switch (ID) {
  case Intrinsic::amdgcn_kill:
  case Intrinsic::amdgcn_wqm_demote:
    return runKill(Call, Lanes);
  case Intrinsic::amdgcn_exp:
  case Intrinsic::amdgcn_exp_compr:
    return runExport(Call, Lanes);
  case Intrinsic::amdgcn_s_sendmsg:
  case Intrinsic::amdgcn_s_setreg:
    return runScalarEffect(Call, Lanes);
  case Intrinsic::amdgcn_interp_mov:
  case Intrinsic::amdgcn_interp_p1:
  case Intrinsic::amdgcn_interp_p2:
  case Intrinsic::amdgcn_lds_param_load:
  case Intrinsic::amdgcn_interp_inreg_p10:
  case Intrinsic::amdgcn_interp_inreg_p2:
    return runInterpolation(Call, Lanes);
  case Intrinsic::amdgcn_make_buffer_rsrc:
    return Map([](unsigned, OperandValues In) {
      Scalar Descriptor = Scalar::known(128, 0);
      for (auto [Part, Offset] : zip(In, std::array{0, 48, 64, 96})) {
        Descriptor.Bits.insertBits(Part[0].Bits, Offset);
        Descriptor.Open.insertBits(Part[0].Open, Offset);
      }
      return Descriptor;
    });
  case Intrinsic::experimental_convergence_entry:
  case Intrinsic::experimental_convergence_anchor:
  case Intrinsic::experimental_convergence_loop:
    ++NumTokens;
    for (unsigned Lane : Lanes)
      Top->Tokens[{&Call, Lane}] = NumTokens;
    return Error::success();
  case Intrinsic::amdgcn_wave_barrier:
    if (L.getNumWaves() > 1)
      return Error::success();
    [[fallthrough]];
  case Intrinsic::amdgcn_s_barrier:
  case Intrinsic::amdgcn_s_barrier_wait:
    for (unsigned Lane : Lanes)
      ++States[Lane].Epoch;
    return Error::success();
  case Intrinsic::amdgcn_dispatch_ptr:
  case Intrinsic::amdgcn_implicitarg_ptr: {
    Expected<uint64_t> Address = getLaunchData(ID);
    if (!Address)
      return Address.takeError();
    return Answer([&](unsigned) { return *Address; });
  }
  case Intrinsic::stacksave:
    // An alloca lives until its function returns, so there is nothing to note.
    return Answer([](unsigned) { return 0; });
  case Intrinsic::amdgcn_wavefrontsize:
    return Answer([&](unsigned) { return L.WaveSize; });
  case Intrinsic::amdgcn_ps_live:
    return Answer([&](unsigned Lane) { return L.Lanes[Lane].Active; });
  case Intrinsic::amdgcn_live_mask:
    return Answer(
        [&](unsigned Lane) { return States[Lane].State == Life::Live; });
  case Intrinsic::amdgcn_mbcnt_lo:
  case Intrinsic::amdgcn_mbcnt_hi:
    return Map([&](unsigned Lane, OperandValues In) {
      uint64_t Below = maskTrailingOnes<uint64_t>(Lane % L.WaveSize);
      APInt Mask(32, ID == Intrinsic::amdgcn_mbcnt_lo ? Lo_32(Below)
                                                      : Hi_32(Below));
      const Scalar &Bits = In[0][0];
      if (Bits.Open.intersects(Mask))
        return Scalar::open(32, Bits.Why);
      return integerBinary(Instruction::Add, In[1][0],
                           Scalar::known(32, (Bits.Bits & Mask).popcount()));
    });
  case Intrinsic::amdgcn_inverse_ballot:
    return Map([&](unsigned Lane, OperandValues In) {
      const Scalar &Mask = In[0][0];
      Scalar Shift = Scalar::known(Mask.getWidth(), Lane % L.WaveSize);
      return integerCast(Instruction::Trunc,
                         integerBinary(Instruction::LShr, Mask, Shift), 1);
    });
  case Intrinsic::amdgcn_is_shared:
  case Intrinsic::amdgcn_is_private:
    return Map([&](unsigned, OperandValues In) {
      if (!In[0][0].isKnown())
        return Scalar::open(1, In[0][0].Why);
      return Scalar::known(
          1, Memory::isInSegment(In[0][0].Bits.getZExtValue(),
                                 ID == Intrinsic::amdgcn_is_shared
                                     ? AMDGPUAS::LOCAL_ADDRESS
                                     : AMDGPUAS::PRIVATE_ADDRESS));
    });
  case Intrinsic::assume:
    return forEachLane(
        Call, Lanes,
        [](unsigned, OperandValues In, MutableArrayRef<Scalar>) -> Error {
          if (In[0][0].isKnown() && In[0][0].Bits.isZero())
            return refuse(ReferenceError::UndefinedBehavior,
                          "an assumption is false");
          return In[0][0].requireKnown("assumption of");
        });
  case Intrinsic::trap:
    return refuse(ReferenceError::Nondeterministic, "the program traps");
  case Intrinsic::amdgcn_s_barrier_signal:
  case Intrinsic::amdgcn_s_dcache_inv:
  case Intrinsic::amdgcn_buffer_wbinvl1:
  case Intrinsic::amdgcn_buffer_wbinvl1_vol:
  case Intrinsic::lifetime_start:
  case Intrinsic::lifetime_end:
  case Intrinsic::stackrestore:
  case Intrinsic::dbg_declare:
  case Intrinsic::dbg_value:
  case Intrinsic::dbg_assign:
  case Intrinsic::dbg_label:
  case Intrinsic::donothing:
  case Intrinsic::sideeffect:
  case Intrinsic::experimental_noalias_scope_decl:
  case Intrinsic::amdgcn_s_waitcnt:
  case Intrinsic::amdgcn_s_nop:
  case Intrinsic::amdgcn_s_sleep:
  case Intrinsic::amdgcn_s_setprio:
  case Intrinsic::amdgcn_sched_barrier:
  case Intrinsic::amdgcn_sched_group_barrier:
  case Intrinsic::amdgcn_iglp_opt:
    return Error::success();
  case Intrinsic::amdgcn_s_wqm:
  case Intrinsic::amdgcn_s_quadmask:
  case Intrinsic::amdgcn_s_bitreplicate: {
    Expected<Column> Operand = get(Call.getArgOperand(0));
    if (!Operand)
      return Operand.takeError();
    for (unsigned Lane : Lanes)
      if ((*Operand)[Lane][0].Bits != (*Operand)[Lanes[0]][0].Bits)
        return refuse(ReferenceError::Nondeterministic,
                      "lanes pass different values to a scalar operation");
    [[fallthrough]];
  }
  default:
    return forEachLane(
        Call, Lanes,
        [&](unsigned, OperandValues In, MutableArrayRef<Scalar> Result) {
          return evaluatePureIntrinsic(getRules(Call), In, Shape, Result);
        });
  }
}
