//===- Chip.cpp - The simulated processor ---------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Wave/Chip.h"
#include "MCTargetDesc/AMDGPUMCTargetDesc.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Support/TargetSelect.h"
#include "llvm/TargetParser/TargetParser.h"

using namespace llvm;
using namespace llvm::wavesim::gcn;

Expected<Chip> Chip::create(const Triple &TT, StringRef CPU,
                            StringRef Features) {
  LLVMInitializeAMDGPUTargetInfo();
  LLVMInitializeAMDGPUTargetMC();
  LLVMInitializeAMDGPUAsmParser();
  LLVMInitializeAMDGPUDisassembler();

  Chip C;
  C.TT = TT;
  std::string Message;
  C.TheTarget = TargetRegistry::lookupTarget(TT.str(), Message);
  if (!TT.isAMDGCN() || !C.TheTarget)
    return createStringError("the triple '" + TT.str() + "' is not amdgcn");

  if (CPU.empty() || CPU == "generic" || CPU == "generic-hsa")
    CPU = TT.getOS() == Triple::AMDHSA ? "gfx700" : "gfx600";
  AMDGPU::GPUKind Kind = AMDGPU::parseArchAMDGCN(CPU);
  if (Kind == AMDGPU::GK_NONE)
    return createStringError("unknown processor '" + CPU + "'");
  C.Name = AMDGPU::getArchNameAMDGCN(Kind);
  C.Generation = AMDGPU::getIsaVersion(C.Name).Major;
  C.Minor = AMDGPU::getIsaVersion(C.Name).Minor;

  // The features that later releases have added mean nothing to this assembler,
  // which would warn of them.
  std::shared_ptr<MCSubtargetInfo> STI(
      C.TheTarget->createMCSubtargetInfo(TT.str(), C.Name, ""));
  bool Wave32 = C.Generation >= 10;
  for (StringRef Flag : split(Features, ',')) {
    if (Flag == "+wavefrontsize32" || Flag == "+wavefrontsize64")
      Wave32 = Flag.ends_with("32");
    else if (!Flag.empty() &&
             any_of(STI->getAllProcessorFeatures(),
                    [&](const auto &KV) { return Flag.substr(1) == KV.Key; }))
      STI->ApplyFeatureFlag(Flag);
  }
  if (Wave32 && C.Generation < 10)
    return createStringError(C.Name + " has no wave32 mode");
  STI->ApplyFeatureFlag(Wave32 ? "+wavefrontsize32" : "-wavefrontsize32");
  STI->ApplyFeatureFlag(Wave32 ? "-wavefrontsize64" : "+wavefrontsize64");

  C.WaveSize = Wave32 ? 32 : 64;
  C.CDNA = STI->hasFeature(AMDGPU::FeatureMAIInsts) +
           STI->hasFeature(AMDGPU::FeatureGFX90AInsts) +
           STI->hasFeature(AMDGPU::FeatureGFX940Insts);
  C.ArchitectedScratch = STI->hasFeature(AMDGPU::FeatureArchitectedFlatScratch);
  C.FlatScratch =
      C.ArchitectedScratch ||
      (C.Generation >= 9 && STI->hasFeature(AMDGPU::FeatureEnableFlatScratch));
  C.FusesWhenFlushing = STI->hasFeature(AMDGPU::FeatureDLInsts);
  C.PackedWorkItemIds = STI->hasFeature(AMDGPU::FeaturePackedTID);
  C.SplitWorkGroups =
      C.Generation >= 10 && !STI->hasFeature(AMDGPU::FeatureCuMode);
  C.FastPointSamples =
      is_contained({"gfx1150", "gfx1151", "gfx1152"}, StringRef(C.Name));
  C.STI = std::move(STI);
  return C;
}
