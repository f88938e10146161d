//===- DecodeMemory.cpp - Loads, stores and atomics -----------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The name of a memory instruction is a family, a transfer and an addressing
/// mode. The transfers are common to all families, and the operands tell all
/// but the modes of buffers.
///
//===----------------------------------------------------------------------===//

#include "MCTargetDesc/AMDGPUMCTargetDesc.h"
#include "SIDefines.h"
#include "Wave/Chip.h"
#include "Wave/Decoder.h"
#include "Wave/Operation.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringSwitch.h"

using namespace llvm;
using namespace llvm::wavesim::gcn;
namespace OpName = AMDGPU::OpName;

/// Decodes what follows LOAD_ or READ_, and moves \p Data to the field of its
/// register that is transferred.
static bool decodeTransfer(StringRef Name, MemoryAccess &A, Operand &Data) {
  if (Name.consume_back("_D16_HI")) {
    Data.selectHalf(true);
    Data.Preserve = true;
  } else if (Name.consume_back("_D16")) {
    Data.selectHalf(false);
    Data.Preserve = true;
  }
  A.SignExtend = is_contained({"SBYTE", "SSHORT", "I8", "I16"}, Name);
  A.Bytes = StringSwitch<unsigned>(Name)
                .Cases("BYTE", "UBYTE", "SBYTE", "B8", "U8", "I8", 1)
                .Cases("SHORT", "USHORT", "SSHORT", "B16", "U16", "I16", 2)
                .Cases("DWORD", "B32", "FORMAT_X", 4)
                .Cases("DWORDX2", "B64", "FORMAT_XY", 8)
                .Cases("DWORDX3", "B96", "FORMAT_XYZ", 12)
                .Cases("DWORDX4", "B128", "FORMAT_XYZW", 16)
                .Case("DWORDX8", 32)
                .Case("DWORDX16", 64)
                .Default(0);
  return A.Bytes;
}

bool Decoder::decodeMemory(StringRef Name, Inst &I) {
  auto Access = std::make_shared<MemoryAccess>();
  MemoryAccess &A = *Access;
  I.Access = Access;

  SmallVector<StringRef, 4> Modes;
  while (is_contained({"RTN", "OFFSET", "OFFEN", "IDXEN", "BOTHEN", "ADDR64",
                       "VBUFFER", "SADDR", "SVS", "ST", "SGPR", "IMM"},
                      Name.rsplit('_').second)) {
    Modes.push_back(Name.rsplit('_').second);
    Name = Name.rsplit('_').first;
  }

  // Cache policies change nothing that one work-group can see.
  take(OpName::cpol);
  A.Offsets[0] = takeImm(OpName::offset);
  A.VectorAddress = take(OpName::vaddr);
  A.ScalarOffset = take(OpName::soffset);
  Operand Data = take(OpName::vdata);
  Operand Result = take(OpName::vdst);
  if (Name.consume_front("S_")) {
    A.K = MemoryAccess::Scalar;
    (Name.consume_front("BUFFER_") ? A.Descriptor : A.ScalarBase) =
        take(OpName::sbase);
    Result = take(OpName::sdst);
    if (C.Generation < 8)
      A.Offsets[0] *= 4;
    if (!Name.starts_with("LOAD_"))
      return false;
  } else if (Name.consume_front("BUFFER_") || Name.consume_front("TBUFFER_")) {
    // Every format is taken for one dword to a channel.
    take(OpName::format);
    A.K = MemoryAccess::Buffer;
    A.Descriptor = take(OpName::srsrc);
    if (is_contained(Modes, "IDXEN")) {
      std::swap(A.VectorIndex, A.VectorAddress);
    } else if (is_contained(Modes, "BOTHEN")) {
      A.VectorIndex = A.VectorAddress.slice(0);
      A.VectorAddress = A.VectorAddress.slice(1);
    }
    Result = Data;
  } else {
    if (Name.consume_front("GLOBAL_"))
      A.K = MemoryAccess::Global;
    else if (Name.consume_front("SCRATCH_"))
      A.K = MemoryAccess::Scratch;
    else if (Name.consume_front("FLAT_"))
      A.K = MemoryAccess::Flat;
    else
      return false;
    A.ScalarBase = take(OpName::saddr);
  }

  if (Name.consume_front("LOAD_")) {
    I.Act = Action::Load;
    I.Dst = Result;
    return decodeTransfer(Name, A, I.Dst);
  }
  if (Name.consume_front("STORE_")) {
    I.Act = Action::Store;
    I.Src[0] = Data;
    return decodeTransfer(Name, A, I.Src[0]);
  }
  I.Act = Action::Atomic;
  I.Op = Name.starts_with("ATOMIC_") ? findOperation(Name) : nullptr;
  if (!I.Op)
    return false;
  A.Bytes = I.Op->Result.Bits / 8;
  unsigned Dwords = A.Bytes / 4;
  for (unsigned N = 0; N + 1 != I.Op->NumSources; ++N)
    I.Src[N] = Data.slice(N * Dwords, Dwords);
  if (is_contained(Modes, "RTN"))
    I.Dst = Result.slice(0, Dwords);
  return true;
}

/// Finds the atomic that LDS calls \p Name, for operands of type \p Type.
static const Operation *findLDSAtomic(StringRef Name, StringRef Type) {
  if (Type.starts_with("F")) {
    if (Type == "F32" && (Name == "MIN" || Name == "MAX"))
      return findOperation(("ATOMIC_F" + Name).str());
    return findOperation(("ATOMIC_" + Name + "_" + Type).str());
  }
  if (!Type.ends_with("32") && !Type.ends_with("64"))
    return nullptr;
  bool Signed = Type.starts_with("I");
  Name = StringSwitch<StringRef>(Name)
             .Case("WRXCHG", "SWAP")
             .Cases("CMPST", "CMPSTORE", "CMPSWAP")
             .Case("MIN", Signed ? "SMIN" : "UMIN")
             .Case("MAX", Signed ? "SMAX" : "UMAX")
             .Default(Name);
  return findOperation(
      ("ATOMIC_" + Name + (Type.ends_with("64") ? "_X2" : "")).str());
}

bool Decoder::decodeLDS(StringRef Name, Inst &I) {
  auto Access = std::make_shared<MemoryAccess>();
  MemoryAccess &A = *Access;
  I.Access = Access;
  A.K = MemoryAccess::LDS;
  A.VectorAddress = take(OpName::addr);
  A.Offsets[0] = U16(takeImm(OpName::offset));
  I.Dst = take(OpName::vdst);
  I.Src = {take(OpName::data0), take(OpName::data1)};

  Name.consume_front("DS_");
  I.Act = StringSwitch<Action>(Name)
              .Case("PERMUTE_B32", Action::PermuteForward)
              .Case("BPERMUTE_B32", Action::PermuteBackward)
              .Case("SWIZZLE_B32", Action::Swizzle)
              .Default(Action::Unknown);
  if (I.Act == Action::Swizzle && A.Offsets[0] >= 0x8100)
    refuse("this swizzle mode is not simulated");
  if (I.Act != Action::Unknown)
    return true;

  auto [Verb, Transfer] = Name.split('_');
  unsigned Scale = Verb.consume_back("ST64") ? 64 : 1;
  A.Elements = Verb.consume_back("2") ? 2 : 1;
  if (Verb == "READ" || Verb == "WRITE") {
    I.Act = Verb == "READ" ? Action::Load : Action::Store;
    if (!decodeTransfer(Transfer, A, Verb == "READ" ? I.Dst : I.Src[0]))
      return false;
    if (A.Elements == 2)
      A.Offsets = {takeImm(OpName::offset0) * Scale * A.Bytes,
                   takeImm(OpName::offset1) * Scale * A.Bytes};
    return true;
  }

  Transfer.consume_front("RTN_");
  I.Act = Action::Atomic;
  I.Op = findLDSAtomic(Verb, Transfer);
  if (!I.Op || A.Elements != 1 || Transfer.contains('_'))
    return false;
  A.Bytes = I.Op->Result.Bits / 8;
  if (Verb == "CMPST")
    std::swap(I.Src[0], I.Src[1]);
  return true;
}
