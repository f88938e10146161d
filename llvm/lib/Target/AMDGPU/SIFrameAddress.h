//===- SIFrameAddress.h - Frame addresses in SGPRs --------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The address of a frame object is computed after allocation, where SCC may be
/// live and no SGPR free. No SGPR is spilled for it: that spill would need the
/// emergency slot twice, and a further SGPR to save exec in.
///
/// The frame register is even, so SCC can travel in its lowest bit:
///
///   s_addc_u32    s4, s33, 16     ; the address, plus SCC
///   s_bitcmp1_b32 s4, 0
///   s_bitset0_b32 s4, 0
///
/// Each step can be undone, so the frame register itself serves as a last
/// resort.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_SIFRAMEADDRESS_H
#define LLVM_LIB_TARGET_AMDGPU_SIFRAMEADDRESS_H

#include "llvm/CodeGen/MachineInstrBuilder.h"

namespace llvm {

class GCNSubtarget;

/// With buffer scratch the frame register counts the bytes of all lanes. It is
/// then *scaled*, and an address is not.
class FrameAddressBuilder {
public:
  FrameAddressBuilder(MachineBasicBlock &MBB,
                      MachineBasicBlock::iterator Before, const DebugLoc &DL,
                      bool KeepSCC);

  void add(Register Address, Register FrameReg, int64_t Offset);
  void unscaleAndAdd(Register Address, Register FrameReg, int64_t Offset);
  /// Undo the above, where they wrote to the frame register.
  void subtract(Register FrameReg, int64_t Offset);
  void subtractAndScale(Register FrameReg, int64_t Offset);

private:
  void build(unsigned Opcode, Register Dst, Register Src, int64_t Imm);
  void takeSCCFrom(Register Address, bool IsOdd);

  MachineBasicBlock &MBB;
  MachineBasicBlock::iterator Before;
  DebugLoc DL;
  const GCNSubtarget &ST;
  bool KeepSCC;
};

namespace AMDGPU {

/// Replace \p Index, the operand of a scalar instruction at which no SGPR is
/// free, by its address. \p FrameReg is scaled.
void replaceFrameIndexWithoutSGPR(MachineOperand &Index, Register FrameReg,
                                  int64_t Offset, bool IsSCCLiveIn,
                                  bool IsSCCLiveOut);

} // namespace AMDGPU
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_SIFRAMEADDRESS_H
