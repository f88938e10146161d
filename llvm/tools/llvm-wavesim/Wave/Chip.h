//===- Chip.h - The simulated processor -------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// What the simulator needs to know of a target. Only the loader and the
/// decoder see the MC layer's own description.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_WAVESIM_WAVE_CHIP_H
#define LLVM_TOOLS_LLVM_WAVESIM_WAVE_CHIP_H

#include "llvm/Support/Error.h"
#include "llvm/TargetParser/Triple.h"
#include <memory>
#include <string>

namespace llvm {
class MCSubtargetInfo;
class Target;
} // namespace llvm

namespace llvm::wavesim::gcn {

struct Chip {
  /// Resolves a processor and features as llc does. \p CPU may be empty.
  static Expected<Chip> create(const Triple &TT, StringRef CPU,
                               StringRef Features);

  /// The assembly lists the user SGPRs of each kernel.
  bool hasKernelDescriptors() const {
    return TT.getOS() == Triple::AMDHSA || TT.getOS() == Triple::Mesa3D;
  }

  bool isGFX101() const { return Generation == 10 && Minor == 1; }

  Triple TT;
  const Target *TheTarget = nullptr;
  std::shared_ptr<const MCSubtargetInfo> STI;
  /// The canonical name, such as gfx600 for tahiti.
  std::string Name;
  /// 6 for gfx6, and so on.
  unsigned Generation = 0;
  /// 3 for gfx1030, and so on.
  unsigned Minor = 0;
  /// 1 for gfx908, 2 for gfx90a, 3 for gfx942, and 0 without a matrix unit.
  unsigned CDNA = 0;
  unsigned WaveSize = 64;
  /// The hardware sets up the base of scratch_* instructions.
  bool ArchitectedScratch = false;
  /// The stack is reached with scratch_* and not with buffer_* instructions.
  bool FlatScratch = false;
  /// Where denormals are flushed, v_fma_f32 is still preferred to v_mad_f32.
  bool FusesWhenFlushing = false;
  /// The three work-item ids share v0.
  bool PackedWorkItemIds = false;
  /// The waves of a work-group may run behind different vector caches.
  bool SplitWorkGroups = false;
  /// A sample of a single texel may overtake other samples.
  bool FastPointSamples = false;
};

} // namespace llvm::wavesim::gcn

#endif // LLVM_TOOLS_LLVM_WAVESIM_WAVE_CHIP_H
