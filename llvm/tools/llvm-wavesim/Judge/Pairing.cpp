//===- Pairing.cpp - Matches IR with an object ----------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Code reaches a variable by a distance, from which one cannot tell which
/// variable is meant. So the IR takes the object's layout, and not the reverse.
///
//===----------------------------------------------------------------------===//

#include "Judge/Pairing.h"
#include "Inputs/LaunchBuilder.h"
#include "Wave/Listing.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/IR/Instruction.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/AMDGPUAddrSpace.h"
#include "llvm/TargetParser/TargetParser.h"

using namespace llvm;
using namespace llvm::wavesim;
using namespace llvm::wavesim::gcn;

static Error mismatch(const Twine &Why) {
  return createStringError("the IR does not belong to the object: " + Why);
}

Error wavesim::checkProcessor(const CodeObject &Object, StringRef CPU,
                              const Twine &Source) {
  if (CPU.empty() || Object.CPU.empty() ||
      AMDGPU::parseArchAMDGCN(CPU) == AMDGPU::parseArchAMDGCN(Object.CPU))
    return Error::success();
  return createStringError("the object is for " + Object.CPU + ", not for " +
                           CPU + " (" + Source + ")");
}

static Error checkArguments(const Function &F,
                            ArrayRef<KernelArgument> Listed) {
  if (Listed.size() != F.arg_size())
    return mismatch("@" + F.getName() + " has " + Twine(F.arg_size()) +
                    " arguments in the IR, and " + Twine(Listed.size()) +
                    " in the object");
  const DataLayout &DL = F.getDataLayout();
  uint64_t Offset = 0;
  for (auto [A, Other] : zip_equal(F.args(), Listed)) {
    Type *Ty = A.hasByRefAttr() ? A.getParamByRefType() : A.getType();
    Offset = alignTo(
        Offset, DL.getValueOrABITypeAlignment(
                    A.hasByRefAttr() ? A.getParamAlign() : MaybeAlign(), Ty));
    uint64_t Size = DL.getTypeAllocSize(Ty);
    if (Offset != Other.Offset || Size != Other.Size)
      return mismatch("argument " + Twine(A.getArgNo()) + " of @" +
                      F.getName() + " has " + Twine(Size) + " bytes at " +
                      Twine(Offset) + " in the IR, and " + Twine(Other.Size) +
                      " at " + Twine(Other.Offset) + " in the object");
    Offset += Size;
  }
  return Error::success();
}

static Error checkFunction(const Function &F, const CodeObject &Object) {
  if (Error E = checkProcessor(
          Object, F.getFnAttribute("target-cpu").getValueAsString(),
          "the target-cpu of @" + F.getName()))
    return E;
  const ObjectFunction *Code = Object.findFunction(F.getName());
  if (!Code) {
    // A compiler or a linker may drop a function that can only be called.
    bool IsCallable = is_contained({CallingConv::C, CallingConv::Fast,
                                    CallingConv::Cold, CallingConv::AMDGPU_Gfx},
                                   F.getCallingConv());
    return IsCallable || F.hasLocalLinkage()
               ? Error::success()
               : mismatch("the object does not define @" + F.getName());
  }
  if (Code->Info.KernelProperties && !isKernel(F))
    return mismatch("@" + F.getName() + " is a kernel only in the object");
  return Code->Arguments ? checkArguments(F, *Code->Arguments)
                         : Error::success();
}

/// A private constant has no symbol, but its bytes may give it away.
static std::optional<uint64_t> findByContents(const GlobalVariable &GV,
                                              const CodeObject &Object) {
  std::optional<std::vector<uint8_t>> Bytes = getInitialBytes(GV);
  std::optional<uint64_t> Found;
  for (const ObjectSection &S : Object.Sections) {
    if (!Bytes || S.IsCode || S.IsWritable)
      continue;
    for (uint64_t At = 0; At + Bytes->size() <= S.Bytes.size();
         At += GV.getAlign().valueOrOne().value())
      if (std::equal(Bytes->begin(), Bytes->end(), S.Bytes.begin() + At) &&
          std::exchange(Found, S.Address + At))
        return std::nullopt;
  }
  return Found;
}

static Error checkVariable(const GlobalVariable &GV, uint64_t Size,
                           const ObjectVariable &Symbol,
                           const CodeObject &Object) {
  if (Symbol.K != ObjectVariable::Defined || GV.isDeclaration())
    return Error::success();
  if (Symbol.Size != Size)
    return mismatch("@" + GV.getName() + " has " + Twine(Size) +
                    " bytes in the IR, and " + Twine(Symbol.Size) +
                    " in the object");
  std::optional<std::vector<uint8_t>> Wanted = getInitialBytes(GV);
  if (!Wanted)
    return Error::success();
  ArrayRef<uint8_t> Got = Object.getBytes(Symbol.Address, Size);
  size_t At = std::mismatch(Got.begin(), Got.end(), Wanted->begin()).first -
              Got.begin();
  if (At == Got.size())
    return Error::success();
  return mismatch("byte " + Twine(At) + " of @" + GV.getName() + " is " +
                  Twine(unsigned((*Wanted)[At])) + " in the IR, and " +
                  Twine(unsigned(Got[At])) + " in the object");
}

/// Other variables may differ from one compilation to the next, as the one does
/// that HIP names after its command line.
static bool isUsedByCode(const GlobalVariable &GV) {
  SetVector<const Value *> Reached;
  Reached.insert(&GV);
  for (size_t N = 0; N != Reached.size(); ++N) {
    if (isa<Instruction>(Reached[N]))
      return true;
    Reached.insert(Reached[N]->user_begin(), Reached[N]->user_end());
  }
  return false;
}

static Error placeVariables(Module &M, const CodeObject &Object) {
  // Equal constants may have been merged, and buffers must not overlap.
  std::vector<std::pair<uint64_t, uint64_t>> Taken;
  auto Place = [&](GlobalVariable &GV, uint64_t Address, uint64_t Size) {
    if (any_of(Taken, [&](auto &Other) {
          return Address < Other.second && Other.first < Address + Size;
        }))
      return;
    Taken.emplace_back(Address, Address + Size);
    fixAddress(GV, Address);
  };

  SmallVector<std::pair<GlobalVariable *, uint64_t>> Unnamed;
  for (GlobalVariable &GV : M.globals()) {
    if (!isUsedByCode(GV) || !GV.getValueType()->isSized())
      continue;
    uint64_t Size = M.getDataLayout().getTypeAllocSize(GV.getValueType());
    const auto *It = Object.Variables.find(GV.getName());
    bool HasSymbol = It != Object.Variables.end();
    if (GV.getAddressSpace() == AMDGPUAS::CONSTANT_ADDRESS_32BIT)
      return createStringError(
          "@" + GV.getName() +
          " has a 32-bit address, which is not simulated in an object");
    if (HasSymbol) {
      if (Error E = checkVariable(GV, Size, It->second, Object))
        return E;
      Place(GV, It->second.Address, Size);
    } else if (isBufferAddressSpace(GV.getAddressSpace()) &&
               !GV.isDeclaration()) {
      if (!GV.isConstant())
        return createStringError("the object has no symbol for the variable @" +
                                 GV.getName());
      Unnamed.emplace_back(&GV, Size);
    }
  }
  for (auto [GV, Size] : Unnamed)
    if (std::optional<uint64_t> Address = findByContents(*GV, Object))
      Place(*GV, *Address, Size);
  return Error::success();
}

Error wavesim::pairWithObject(Module &M, const CodeObject &Object,
                              ArrayRef<std::string> Only) {
  for (const Function &F : M)
    if (!F.isDeclarationForLinker() &&
        (Only.empty() || is_contained(Only, F.getName())))
      if (Error E = checkFunction(F, Object))
        return E;
  for (const auto &[Name, Symbol] : Object.Variables)
    if (const Function *F = M.getFunction(Name);
        Symbol.K == ObjectVariable::External && !M.getNamedGlobal(Name) &&
        !(F && F->isDeclaration()))
      return createStringError("the object uses " + Name +
                               ", and does not define it: link it first");
  return placeVariables(M, Object);
}

Expected<Chip> wavesim::getChipOf(const CodeObject &Object, const Function &F,
                                  StringRef CPU, StringRef Features) {
  if (!Object.CPU.empty())
    CPU = Object.CPU;
  if (CPU.empty())
    return createStringError("the object names no processor: give -mcpu");
  Expected<Chip> Stated = Chip::create(Object.TT, CPU, Features);
  const ObjectFunction *Code = Object.findFunction(F.getName());
  if (!Stated || !Code || Stated->Generation < 10)
    return Stated;
  std::optional<unsigned> WaveSize =
      Code->WaveSize ? Code->WaveSize : inferWaveSize(*Stated, Object, *Code);
  if (!WaveSize)
    return Stated;
  if (*WaveSize != Stated->WaveSize && Features.contains("+wavefrontsize"))
    return createStringError("the object is for wave" + Twine(*WaveSize) +
                             ", not for wave" + Twine(Stated->WaveSize) +
                             " (-mattr, or the target-features of the IR)");
  return Chip::create(Object.TT, CPU,
                      (Features + ",+wavefrontsize" + Twine(*WaveSize) +
                       (Code->IsInCUMode ? ",+cumode" : ""))
                          .str());
}
