//===- PrintLaunch.cpp - Writes a launch as comment lines -----------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// What is printed here can be pasted above the function, and is then read back
/// as its stated launch.
///
//===----------------------------------------------------------------------===//

#include "Inputs/Inputs.h"
#include "Inputs/LaunchBuilder.h"
#include "Inputs/Roles.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/Function.h"
#include "llvm/Support/Endian.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;
using namespace llvm::wavesim;

static void printNumber(raw_ostream &OS, const APInt &Bits) {
  bool Hex = Bits.ugt(0xffff);
  OS << ' ' << (Hex ? "0x" : "")
     << StringRef(toString(Bits, Hex ? 16 : 10, /*Signed=*/false)).lower();
}

static void printArguments(raw_ostream &OS, const Function &F,
                           const LaneInput &Lane, bool Uniform) {
  for (const Argument &Arg : F.args()) {
    if (isUniformArgument(Arg) != Uniform)
      continue;
    SmallVector<Type *, 1> Types = cantFail(getScalarTypes(Arg));
    for (auto [Ty, Bits] : zip_equal(Types, Lane.Args[Arg.getArgNo()]))
      if (!Ty->isPointerTy())
        printNumber(OS, Bits);
  }
}

static void printSettings(raw_ostream &OS, const Function &F, const Launch &L) {
  std::string Settings;
  raw_string_ostream Words(Settings);
  auto Print = [&](StringRef Name, ArrayRef<uint32_t> Sizes) {
    Words << ' ' << Name;
    for (uint32_t Size : Sizes)
      Words << ' ' << Size;
  };
  if (L.GroupSize[1] * L.GroupSize[2] != 1)
    Print("group", L.GroupSize);
  if (L.NumGroups[0] * L.NumGroups[1] * L.NumGroups[2] != 1) {
    Print("grid", L.NumGroups);
    Print("only", L.GroupId);
  }
  if (Roles(F).usesScene())
    Print("scene", L.Scene);
  if (!Settings.empty())
    OS << "; LAUNCH:" << Settings << '\n';
}

/// Prints as much of a buffer as was used.
static void printBuffer(raw_ostream &OS, const Buffer &B,
                        const BufferOutcome &Wanted) {
  constexpr uint64_t MaxBytes = 16 << 10;
  uint64_t Size = std::min<uint64_t>(alignTo(Wanted.Used, 4), B.Bytes.size());
  if (!Size || !B.Functions.empty())
    return;
  if (Size > MaxBytes) {
    OS << "; " << B.Name << " is not shown: " << Size
       << " bytes of it are used\n";
    return;
  }
  unsigned Step = Size % 4 ? 1 : 4;
  auto Read = [&](ArrayRef<uint8_t> Bytes, uint64_t At) {
    return APInt(32,
                 Step == 1 ? Bytes[At] : support::endian::read32le(&Bytes[At]));
  };
  OS << "; BUFFER: " << B.Name << " i" << 8 * Step;
  for (uint64_t At = 0; At != Size; At += Step)
    printNumber(OS, Read(B.Bytes, At));
  if (any_of(Wanted.Writer,
             [](uint16_t Lane) { return Lane != BufferOutcome::NoWriter; })) {
    OS << " ->";
    for (uint64_t At = 0; At != Size; At += Step)
      if (Read(Wanted.DontCare, At).isZero())
        printNumber(OS, Read(Wanted.Bytes, At));
      else
        OS << " *";
  }
  OS << '\n';
}

void wavesim::printChange(raw_ostream &OS, const Buffer &Before,
                          ArrayRef<uint8_t> After) {
  if (ArrayRef(Before.Bytes) != After)
    printBuffer(OS, Before,
                {After, std::vector<uint8_t>(After.size()), /*Writer=*/{0},
                 After.size()});
}

void wavesim::printStatedLaunch(raw_ostream &OS, const Function &F,
                                const Launch &L, const Outcome &Wanted,
                                bool WithMemory) {
  if (WithMemory)
    printSettings(OS, F, L);
  std::string Uniform;
  raw_string_ostream UniformOS(Uniform);
  printArguments(UniformOS, F, L.Lanes[0], /*Uniform=*/true);
  if (!Uniform.empty())
    OS << "; UNIFORM:" << Uniform << '\n';

  for (auto [Input, Result] : zip_equal(L.Lanes, Wanted.Lanes)) {
    if (!Input.Active)
      continue;
    OS << "; LANE:";
    printArguments(OS, F, Input, /*Uniform=*/false);
    SmallVector<Datum> Values;
    for (const ExportedValue &Export : Result.Exports)
      Values.push_back(Export.Value);
    append_range(Values, Result.Returned);
    if (Result.Killed) {
      OS << " -> killed";
    } else if (!Values.empty() && all_of(Values, [](const Datum &D) {
                 return D.DontCare.isZero();
               })) {
      OS << " ->";
      for (const Datum &D : Values)
        printNumber(OS, D.Bits);
    }
    OS << '\n';
  }
  if (WithMemory)
    for (auto [B, Contents] : zip_equal(L.Memory, Wanted.Memory))
      printBuffer(OS, B, Contents);
}
