//===- Footprint.h - What the rules see of an instruction -------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A Footprint lists the registers that an instruction names, or that its
/// opcode implies, and the unit that runs it. It leaves out the exec that masks
/// every vector instruction, and takes an indexed operand for its base.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_WAVESIM_WAVE_FOOTPRINT_H
#define LLVM_TOOLS_LLVM_WAVESIM_WAVE_FOOTPRINT_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"

namespace llvm::wavesim::gcn {

enum class Unit : uint8_t {
  /// Branches, waits, messages and the like, which name no register.
  Control,
  ScalarALU,
  ScalarMemory,
  VectorALU,
  /// Buffer, image, global, scratch and flat instructions.
  VectorMemory,
  LDS,
  Export,
  ParameterLoad,
};

/// The fields of s_waitcnt_depctr and s_wait_alu, and of a parameter load.
struct ALUWait {
  static constexpr unsigned MaxInFlight = 15;
  /// va_vdst: how many VALU instructions may stay in flight.
  uint8_t InFlight = MaxInFlight;
  /// Whether va_sdst, va_vcc, sa_sdst and vm_vsrc are zero.
  bool VectorWritesOfSGPRs = false;
  bool VectorWritesOfVCC = false;
  bool ScalarWrites = false;
  bool MemorySources = false;
};

struct MatrixForm {
  enum Kind : uint8_t { None, Narrow, Single, Double };
  /// By the type of the factors.
  Kind K = None;
  /// The rows of the result.
  uint8_t Rows = 0;
  /// The time that it takes, unless it is Double.
  uint8_t Passes = 0;
};

using RegisterList = SmallVector<uint16_t, 4>;

inline bool intersect(ArrayRef<uint16_t> A, ArrayRef<uint16_t> B) {
  for (uint16_t Reg : A)
    for (uint16_t Other : B)
      if (Reg == Other)
        return true;
  return false;
}

struct Footprint {
  Unit U = Unit::Control;
  /// That of the pseudo instruction, without its encoding.
  StringRef Name;
  RegisterList ScalarReads, ScalarWrites, VectorReads, VectorWrites;
  /// The scalar reads other than that of a lane mask.
  RegisterList DataReads;
  /// One more than the highest register of each file.
  uint16_t NumSGPRs = 0, NumVGPRs = 0, NumAGPRs = 0;
  uint8_t WaitStates = 1;
  ALUWait Waits;
  MatrixForm Matrix;
  bool UsesVCC = false;
  bool ReadsExec = false;
  bool WritesExec = false;
  bool HasLiteral = false;
  bool IsTranscendental = false;
  bool IsDot = false;
  /// SDWA or op_sel moves the result away from bit 0.
  bool ShiftsResult = false;
  bool WritesBack = false;
  bool BypassesScalarCache = false;

  bool is(Unit Other) const { return U == Other; }
  bool isALU() const { return is(Unit::ScalarALU) || is(Unit::VectorALU); }
  /// Whether it starts only when no VALU instruction is in flight.
  bool drainsVALU() const {
    return !Waits.InFlight || is(Unit::VectorMemory) || is(Unit::LDS) ||
           is(Unit::Export);
  }
};

} // namespace llvm::wavesim::gcn

#endif // LLVM_TOOLS_LLVM_WAVESIM_WAVE_FOOTPRINT_H
