//===- GenerateCommand.cpp - The -generate mode ---------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The generator's options.
///
//===----------------------------------------------------------------------===//

#include "Generator/GenerateCommand.h"
#include "Generator/Generator.h"
#include "Tokens.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/IR/LLVMContext.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Verifier.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/TargetParser/TargetParser.h"
#include "llvm/TargetParser/Triple.h"

using namespace llvm;
using namespace llvm::wavesim;

static constexpr unsigned BlockLimit = 2000;
static constexpr unsigned TightBlocks = 7;

static cl::OptionCategory GeneratorCategory("Generator options");

static cl::opt<bool>
    Generate("generate", cl::cat(GeneratorCategory),
             cl::desc("Print the random program that -seed names, and exit"));

static cl::opt<ProgramKind> Kind(
    "gen-kind", cl::cat(GeneratorCategory), cl::desc("The kind of program"),
    cl::init(ProgramKind::Any),
    cl::values(clEnumValN(ProgramKind::Any, "any",
                          "One of the next three (default)"),
               clEnumValN(ProgramKind::Exporting, "exporting",
                          "A pixel shader that exports"),
               clEnumValN(ProgramKind::Returning, "returning",
                          "A pixel shader that returns values"),
               clEnumValN(ProgramKind::Kernel, "kernel", "A compute kernel"),
               clEnumValN(ProgramKind::Portable, "portable",
                          "A function and a main that prints its LANE lines")));

static cl::opt<unsigned>
    MaxBlocks("gen-blocks", cl::cat(GeneratorCategory),
              cl::desc("The most blocks in the random graph"),
              cl::init(GeneratorOptions().MaxBlocks));

static cl::opt<bool> WithKill("gen-kill", cl::cat(GeneratorCategory),
                              cl::desc("Add kills and demotes"));
static cl::opt<bool> WithMemory("gen-memory", cl::cat(GeneratorCategory),
                                cl::desc("Add memory accesses and calls"));
static cl::opt<bool>
    WithCrossLane("gen-cross-lane", cl::cat(GeneratorCategory),
                  cl::desc("Add ballot, readfirstlane or whole-quad mode"));
static cl::opt<bool>
    WithPressure("gen-pressure", cl::cat(GeneratorCategory),
                 cl::desc("Keep many values live under a register budget"));

static cl::opt<bool>
    WithTokens("gen-tokens", cl::cat(GeneratorCategory),
               cl::desc("Add cross-lane calls, with convergence tokens"));

static cl::opt<bool>
    Tight("gen-tight", cl::cat(GeneratorCategory),
          cl::desc("Mix a few kinds of statement that depend on exec"));
static cl::opt<std::string>
    ChipName("gen-chip", cl::cat(GeneratorCategory), cl::value_desc("name"),
             cl::init("gfx600"),
             cl::desc("Use only what this chip has (default: gfx600)"));

static Expected<ChipFeatures> getChipFeatures() {
  if (AMDGPU::parseArchAMDGCN(ChipName) == AMDGPU::GK_NONE)
    return createStringError("-gen-chip: unknown chip '" + ChipName + "'");
  AMDGPU::IsaVersion Version = AMDGPU::getIsaVersion(ChipName);
  StringMap<bool> Features;
  AMDGPU::fillAMDGPUFeatureMap(ChipName, Triple("amdgcn--"), Features);
  return ChipFeatures{Version.Major, !Features.lookup("gfx90a-insts")};
}

cl::OptionCategory &wavesim::getGenerateCategory() { return GeneratorCategory; }

bool wavesim::isGenerateRequested() { return Generate; }

Error wavesim::runGenerateCommand(uint64_t Seed, raw_ostream &OS) {
  if (MaxBlocks == 0 || MaxBlocks > BlockLimit)
    return createStringError("-gen-blocks must be from 1 to " +
                             Twine(BlockLimit));
  if (WithKill &&
      (Kind == ProgramKind::Kernel || Kind == ProgramKind::Portable))
    return createStringError("-gen-kill needs a pixel shader");
  if (WithTokens)
    WithCrossLane = true;
  if (WithCrossLane && Kind == ProgramKind::Portable)
    return createStringError("a portable program cannot have -gen-cross-lane");
  if (Tight && (Kind != ProgramKind::Any || WithKill || WithMemory ||
                WithCrossLane || WithPressure))
    return createStringError("with -gen-tight, the seed chooses the kind of "
                             "program and its features");
  Expected<ChipFeatures> Chip = getChipFeatures();
  if (!Chip)
    return Chip.takeError();
  if (!Chip->Graphics && (WithKill || Kind == ProgramKind::Exporting ||
                          Kind == ProgramKind::Returning))
    return createStringError(ChipName + " has no pixel shaders");

  unsigned Blocks =
      Tight && !MaxBlocks.getNumOccurrences() ? TightBlocks : MaxBlocks;
  LLVMContext Context;
  std::unique_ptr<Module> M =
      generateProgram(Context, {Seed, Kind, Blocks, WithKill, WithMemory,
                                WithCrossLane, WithPressure, Tight, *Chip});
  if (WithTokens)
    addConvergenceTokens(*M->getFunction("generated"), Seed);
  assert(!verifyModule(*M, &errs()) && "the generator made invalid IR");
  M->print(OS, /*AAW=*/nullptr);
  return Error::success();
}
