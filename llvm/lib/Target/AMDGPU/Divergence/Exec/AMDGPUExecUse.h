//===- AMDGPUExecUse.h - How instructions depend on exec --------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A pass that moves, merges, copies, skips or guards code asks here how that
/// code depends on exec, and keeps no list of its own:
///
///   if (getExecUse(MI).has(ExecUse::ReadsOtherLane))
///     return false; // Its neighbors do not enter the branch.
///
/// The answers come from the table in AMDGPUExecUse.td. Generic passes cannot
/// ask. They see the convergent and memory marks, which a unit test holds equal
/// to the table.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_AMDGPUEXECUSE_H
#define LLVM_LIB_TARGET_AMDGPU_AMDGPUEXECUSE_H

#include "llvm/IR/Intrinsics.h"
#include <optional>

namespace llvm {

class Instruction;
class MachineInstr;
class MCInstrDesc;
class Use;

namespace AMDGPU {

/// A set of facts about one instruction.
class ExecUse {
public:
  enum Fact : unsigned {
    /// It does the same whichever lanes are active.
    Scalar = 0,
    /// It works on the active lanes, so it runs under the mask of its block.
    PerLane = 1 << 0,
    /// It writes one bit for each active lane, and zero for the others.
    WritesLaneMask = 1 << 1,
    /// Its result tells which lanes are active. It does not cross a change of
    /// exec.
    ReadsActiveSet = 1 << 2,
    /// A lane gets a value of another, which must have computed it.
    ReadsOtherLane = 1 << 3,
    /// One operand serves all lanes, so no two calls may become one.
    TakesScalar = 1 << 4,
    /// It acts once however many lanes run it, so they must not come in groups.
    OncePerWave = 1 << 5,
    /// The other waves of the group wait for it.
    MeetsOtherWaves = 1 << 6,
    /// It acts, or may fault, with an empty exec, and must be skipped then.
    NeedsLane = 1 << 7,
    /// A wave that gets there must run it, even if all its lanes were killed.
    IsDuty = 1 << 8,
    /// Helper lanes must not run it.
    NotForHelpers = 1 << 9,
    /// It turns whole-quad mode on.
    NeedsHelpers = 1 << 10,
    /// It takes derivatives, which in a pixel shader implies NeedsHelpers.
    ReadsQuad = 1 << 11,
    /// It may run in whole quads, whatever the mode around it.
    RunsInHelpers = 1 << 12,
    /// It makes code run in lanes that the branches have left out.
    WidensExec = 1 << 13,
    /// It takes lanes out of exec for good.
    Kills = 1 << 14,
    /// It makes lanes helpers, and kills them outside whole-quad mode.
    Demotes = 1 << 15,
    /// It is part of a divergent if or loop.
    Branches = 1 << 16,

    /// What a generic pass must see as the convergent mark.
    Convergent = ReadsActiveSet | ReadsOtherLane | TakesScalar | OncePerWave |
                 WidensExec | Branches,
    /// A call or inline assembly, of which nothing more is known.
    Opaque = PerLane | ReadsActiveSet | ReadsOtherLane | OncePerWave | NeedsLane
  };

  constexpr ExecUse(unsigned Facts) : Facts(Facts) {}

  /// Return true if any of \p Some holds.
  bool has(unsigned Some) const { return Facts & Some; }
  /// Return true if each lane gets the same whichever others run it, and when.
  bool isPlain() const {
    return !has(Convergent | NeedsLane | IsDuty | NeedsHelpers | RunsInHelpers);
  }
  ExecUse with(unsigned Some) const { return Facts | Some; }
  ExecUse without(unsigned Some) const { return Facts & ~Some; }

private:
  unsigned Facts;
};

/// Return what holds for each instance, or nothing if the table lacks a row
/// that is needed.
std::optional<ExecUse> lookupExecUse(LLVMContext &Context, Intrinsic::ID ID);
std::optional<ExecUse> lookupExecUse(const MCInstrDesc &Desc);

/// Return what holds for one instance, by its operands and its function too.
/// Whether a call kills is for callsMayKill to say.
ExecUse getExecUse(const Instruction &I);
ExecUse getExecUse(const MachineInstr &MI);

/// Return true if \p I stores some elements of a vector.
bool isMaskedStore(const Instruction &I);

/// Return the operand through which \p I writes memory, if it has one.
const Use *getWrittenPointer(const Instruction &I);

/// Return true if the instruction is a kill or a demote.
inline bool isKill(const Instruction &I) {
  return getExecUse(I).has(ExecUse::Kills | ExecUse::Demotes);
}
inline bool isKillPseudo(const MachineInstr &MI) {
  return getExecUse(MI).has(ExecUse::Kills | ExecUse::Demotes);
}

} // namespace AMDGPU
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_AMDGPUEXECUSE_H
