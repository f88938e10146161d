//===- EntryInfo.h - The settings of a program ------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Assembly and objects state the same words, and both are read into these
/// fields. A word that is not stated stays empty.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_WAVESIM_WAVE_ENTRYINFO_H
#define LLVM_TOOLS_LLVM_WAVESIM_WAVE_ENTRYINFO_H

#include <cstdint>
#include <optional>

namespace llvm::wavesim::gcn {

/// What the code tells the hardware about an entry function's registers.
struct EntryInfo {
  /// COMPUTE_PGM_RSRC2: the number of user SGPRs, and the ids that follow.
  std::optional<uint32_t> ComputeResources;
  /// The kernel_code_properties of a kernel descriptor: which user SGPRs.
  std::optional<uint32_t> KernelProperties;
  /// SPI_PS_INPUT_ADDR: the inputs of a pixel shader that have registers.
  std::optional<uint32_t> PixelInputs;
  /// PGM_RSRC1 counts the registers, and COMPUTE_PGM_RSRC3 says where the AGPRs
  /// start.
  std::optional<uint32_t> Registers, RegisterSplit;
  /// The fixed sizes of a kernel descriptor.
  std::optional<uint32_t> ScratchPerLane, LDSBytes;
  /// TMPRING_SIZE: the scratch of a wave, in blocks.
  std::optional<uint32_t> ScratchRing;
};

using EntryField = std::optional<uint32_t> EntryInfo::*;

/// The field for a register of the section .AMDGPU.config, or null.
EntryField findConfigField(uint32_t Register);

} // namespace llvm::wavesim::gcn

#endif // LLVM_TOOLS_LLVM_WAVESIM_WAVE_ENTRYINFO_H
