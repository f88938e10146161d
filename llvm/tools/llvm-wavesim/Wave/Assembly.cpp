//===- Assembly.cpp - Addresses and symbols -------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Wave/Assembly.h"
#include "Wave/AddressMap.h"
#include "llvm/MC/MCExpr.h"
#include "llvm/MC/MCSymbol.h"
#include "llvm/Support/Casting.h"

using namespace llvm;
using namespace llvm::wavesim;
using namespace llvm::wavesim::gcn;

const Inst *Assembly::findInst(uint64_t Address, const Inst *From) const {
  auto It = partition_point(
      Insts, [Address](const Inst &I) { return I.Address < Address; });
  if (It == Insts.end() || It->Address != Address)
    return nullptr;
  bool LeavesFunction = From && From->isBranch() && From < &*It;
  while (!LeavesFunction && It + 1 != Insts.end() && It[1].Address == Address)
    ++It;
  return &*It;
}

const Inst *Assembly::findFunction(StringRef Name) const {
  return findInst(Functions.lookup(Name));
}

EntryInfo Assembly::getEntryInfo(StringRef Name) const {
  return C.TT.getOS() == Triple::AMDPAL ? Pipeline : Entries.lookup(Name);
}

std::optional<uint64_t> Assembly::getAddress(const MCSymbol &Symbol,
                                             const Launch &L) const {
  StringRef Name = Symbol.getName();
  Name.consume_front(".L");
  for (const Buffer &B : L.Memory)
    if (StringRef Own = B.Name; Own.consume_front("@") && Own == Name)
      return B.Address;
  if (auto It = Labels.find(&Symbol); It != Labels.end())
    return It->second;
  if (auto It = LDSVariables.find(&Symbol); It != LDSVariables.end())
    return It->second;
  if (Symbol.isVariable())
    return evaluate(*Symbol.getVariableValue(), 0, L);
  return findDriverSymbol(Name);
}

std::optional<uint64_t> Assembly::evaluate(const MCExpr &E, uint64_t Place,
                                           const Launch &L) const {
  if (int64_t Value; E.evaluateAsAbsolute(Value))
    return Value;

  // In "f@rel32@lo+4" the addend is applied before the half is taken.
  const MCExpr *Base = &E;
  int64_t Addend = 0;
  if (const auto *B = dyn_cast<MCBinaryExpr>(&E)) {
    bool IsSub = B->getOpcode() == MCBinaryExpr::Sub;
    if ((IsSub || B->getOpcode() == MCBinaryExpr::Add) &&
        isa<MCSymbolRefExpr>(B->getLHS()) &&
        B->getRHS()->evaluateAsAbsolute(Addend)) {
      Base = B->getLHS();
      Addend = IsSub ? -uint64_t(Addend) : Addend;
    }
  }

  if (const auto *Ref = dyn_cast<MCSymbolRefExpr>(Base)) {
    std::optional<uint64_t> Address = getAddress(Ref->getSymbol(), L);
    if (!Address)
      return std::nullopt;
    uint64_t Target = *Address + Addend;
    uint64_t Slot =
        DataBase + Data.size() + Addend +
        8 * (find(OffsetTable, &Ref->getSymbol()) - OffsetTable.begin());
    switch (Ref->getKind()) {
    case MCSymbolRefExpr::VK_None:
      return Target;
    case MCSymbolRefExpr::VK_AMDGPU_ABS32_LO:
      return Lo_32(Target);
    case MCSymbolRefExpr::VK_AMDGPU_ABS32_HI:
      return Hi_32(Target);
    case MCSymbolRefExpr::VK_AMDGPU_REL32_LO:
      return Lo_32(Target - Place);
    case MCSymbolRefExpr::VK_AMDGPU_REL32_HI:
      return Hi_32(Target - Place);
    case MCSymbolRefExpr::VK_AMDGPU_GOTPCREL32_LO:
      return Lo_32(Slot - Place);
    case MCSymbolRefExpr::VK_AMDGPU_GOTPCREL32_HI:
      return Hi_32(Slot - Place);
    default:
      return std::nullopt;
    }
  }

  // Long branches take the halves of a difference between labels.
  const auto *B = dyn_cast<MCBinaryExpr>(&E);
  if (!B)
    return std::nullopt;
  std::optional<uint64_t> LHS = evaluate(*B->getLHS(), Place, L);
  std::optional<uint64_t> RHS = evaluate(*B->getRHS(), Place, L);
  if (!LHS || !RHS)
    return std::nullopt;
  switch (B->getOpcode()) {
  case MCBinaryExpr::Add:
    return *LHS + *RHS;
  case MCBinaryExpr::Sub:
    return *LHS - *RHS;
  case MCBinaryExpr::And:
    return *LHS & *RHS;
  case MCBinaryExpr::AShr:
    return int64_t(*LHS) >> *RHS % 64;
  case MCBinaryExpr::LShr:
    return *LHS >> *RHS % 64;
  default:
    return std::nullopt;
  }
}

std::vector<uint8_t> Assembly::linkData(const Launch &L) const {
  std::vector<uint8_t> Bytes = Data;
  Bytes.resize(Data.size() + 8 * OffsetTable.size());
  auto Put = [&](uint64_t Offset, unsigned Size, std::optional<uint64_t> V) {
    for (unsigned N = 0; N != Size; ++N)
      Bytes[Offset + N] = V.value_or(0) >> N * 8;
  };
  for (const DataFixup &F : Fixups)
    Put(F.Offset, F.Size, evaluate(*F.Value, DataBase + F.Offset, L));
  for (auto [Index, Symbol] : enumerate(OffsetTable))
    Put(Data.size() + 8 * Index, 8, getAddress(*Symbol, L));
  return Bytes;
}
