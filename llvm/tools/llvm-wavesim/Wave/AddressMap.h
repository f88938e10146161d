//===- AddressMap.h - Where the simulator puts things -----------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// No buffer of a launch in global memory lies among these, but for the
/// variables of an object.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_WAVESIM_WAVE_ADDRESSMAP_H
#define LLVM_TOOLS_LLVM_WAVESIM_WAVE_ADDRESSMAP_H

#include "llvm/ADT/StringRef.h"
#include <cstdint>
#include <optional>

namespace llvm::wavesim::gcn {

/// Nothing else shares the upper half of the code's address, which is where
/// amdpal code looks for its table of descriptors.
constexpr uint64_t CodeBase = 0x7f00'0000'1000;
/// Where a callable function returns to.
constexpr uint64_t CallerAddress = CodeBase - 4;
/// The assembly's own data and its offset table.
constexpr uint64_t DataBase = 0x7f01'0000'0000;
constexpr uint64_t KernargBase = 0x7f02'0000'0000;
/// The dispatch packet, followed by the queue and by mesa3d's scratch pointer.
constexpr uint64_t PacketBase = 0x7f03'0000'0000;
constexpr unsigned QueueOffset = 64;
constexpr unsigned ScratchPointerOffset = 192;
/// Wave N has ScratchPerWave bytes, at its offset from here.
constexpr uint64_t ScratchBase = 0x7f04'ff00'0000;
constexpr uint32_t ScratchPerWave = 16 << 20;
constexpr uint32_t getScratchOffset(unsigned Wave) {
  return (Wave + 1) * 2 * ScratchPerWave;
}

/// The driver would supply the first half of the scratch descriptor.
inline std::optional<uint32_t> findDriverSymbol(StringRef Name) {
  if (Name == "SCRATCH_RSRC_DWORD0")
    return uint32_t(ScratchBase);
  if (Name == "SCRATCH_RSRC_DWORD1")
    return uint32_t(ScratchBase >> 32) | 1U << 31;
  return std::nullopt;
}

/// The variables that an object leaves undefined, 4 GiB apart.
constexpr uint64_t ExternalBase = 0x7f10'ffff'f000;

/// Where LDS and private memory appear in the flat address space.
constexpr uint64_t SharedAperture = 0x0001'0000'0000'0000;
constexpr uint64_t PrivateAperture = 0x0002'0000'0000'0000;

} // namespace llvm::wavesim::gcn

#endif // LLVM_TOOLS_LLVM_WAVESIM_WAVE_ADDRESSMAP_H
