//===- Filler.cpp - Gives each input a value that suits it ----------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Inputs/Filler.h"
#include "Inputs/LaunchBuilder.h"
#include "Models/BufferDescriptor.h"
#include "Models/Scene.h"
#include "Reference/Scalar.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/Endian.h"

using namespace llvm;
using namespace llvm::wavesim;

/// Made-up addresses lie in slots, above the buffers of the arguments or among
/// the 32-bit constant addresses.
static constexpr uint32_t HighHalf = 0x7e00, FirstSlot = 0x4000'0000;
static constexpr uint32_t SlotSize = 1 << 20, NumSlots = 512;
static constexpr uint64_t FirstSize = 4096, MaxGrownSize = 256 << 10;

uint32_t wavesim::drawWord(const Numbers &Source, Random &Dice, Style Values,
                           Role R) {
  auto DrawFloat = [&](const fltSemantics &Semantics) {
    return Source.drawFloat(Dice, Values, Semantics).getZExtValue();
  };
  switch (R) {
  case Role::Float:
    return DrawFloat(APFloat::IEEEsingle());
  case Role::Halves: {
    uint32_t Low = DrawFloat(APFloat::IEEEhalf());
    return Low | DrawFloat(APFloat::IEEEhalf()) << 16;
  }
  case Role::DoubleLow:
    return Lo_32(DrawFloat(APFloat::IEEEdouble()));
  case Role::DoubleHigh:
    return Hi_32(DrawFloat(APFloat::IEEEdouble()));
  case Role::Bytes: {
    uint32_t Word = 0;
    for (unsigned N = 0; N != 4; ++N)
      Word = Word << 8 |
             (Values == Style::Tame
                  ? Dice.below(3)
                  : Source.drawInteger(Dice, Values, 8).getZExtValue());
    return Word;
  }
  default:
    return Source.drawInteger(Dice, Values, 32).getZExtValue();
  }
}

Filler::Filler(const Roles &Uses, Filling How, Launch &L,
               ArrayRef<unsigned> Fixed)
    : Uses(Uses), How(std::move(How)), L(L) {
  for (auto [Index, B] : enumerate(L.Memory))
    Buffers.push_back({B.Name[0] == '@' || is_contained(Fixed, Index), {}});
  for (const Argument &Arg : Uses.F.args())
    fillArgument(Arg);
}

void Filler::addBuffer(uint64_t Address) {
  if (any_of(L.Memory, [&](const Buffer &B) { return B.Address == Address; }))
    return;
  L.Memory.push_back(
      {getBufferName(Address), Address, std::vector<uint8_t>(FirstSize)});
  Buffers.emplace_back();
}

uint32_t Filler::getSlot(uint64_t Place) {
  return Slots
      .try_emplace(Place, FirstSlot + Slots.size() % NumSlots * SlotSize)
      .first->second;
}

/// Some buffers are short, so that the range check has work to do.
uint32_t Filler::getDescriptorWord(unsigned Word, bool IsIndexed,
                                   uint64_t Place) {
  uint64_t Base = Make_64(HighHalf, getSlot(Place));
  addBuffer(Base);
  Random Dice(How.Seed, Place);
  bool IsShort = How.Values && How.Values != Style::Tame && Dice.percent(20);
  uint32_t Size = IsShort ? 16 * Dice.between(1, 16) : FirstSize / 2;
  return BufferDescriptor::get(Base, Size, IsIndexed ? 16 : 0).Words[Word];
}

/// \p Place is unique to the word, and grows by four from one to the next.
/// Words with the same \p Variant get the same number.
std::optional<uint32_t> Filler::getWord(Site S, Role R, uint64_t Place,
                                        uint64_t Variant, bool NeedsNumber) {
  if (R >= Role::Buffer) {
    unsigned Word = (unsigned(R) - unsigned(Role::Buffer)) % 4;
    return getDescriptorWord(Word, R >= Role::IndexedBuffer, Place - 4 * Word);
  }
  if (R == Role::Opaque)
    return mixHash(How.Seed, Place);
  if (R == Role::AddressLow)
    return getSlot(Place);
  if (R == Role::AddressHigh)
    return HighHalf;
  if (!How.Values)
    return std::nullopt;
  if (auto It = How.Pins.find(S);
      It != How.Pins.end() &&
      (It->second.Everywhere || mixHash(How.Seed, Place) & 1))
    return It->second.Word;
  if (!NeedsNumber)
    return std::nullopt;
  Random Dice(How.Seed, Variant);
  return drawWord(Uses.Source, Dice, *How.Values, R);
}

unsigned wavesim::getGroup(Spread Variety, unsigned Lane) {
  return Variety == Spread::Lanes   ? Lane
         : Variety == Spread::Quads ? Lane / 4
         : Variety == Spread::Pairs ? mixHash(0, Lane) & 1
                                    : 0;
}

void Filler::fillArgument(const Argument &Arg) {
  Expected<Layout> Shape = Layout::get(Arg.getType(), Uses.F.getDataLayout());
  if (!Shape)
    return consumeError(Shape.takeError());
  if (Arg.hasByRefAttr())
    return;
  bool Uniform = isUniformArgument(Arg);
  for (auto [Index, Field] : enumerate(Shape->Fields)) {
    // A pointer has its buffer, unless it is a descriptor. Stated numbers stay.
    bool IsPointer = Field.Ty->isPointerTy();
    if (Field.BitOffset % 32 || (IsPointer ? Field.Width != 128 : !How.Values))
      continue;
    for (unsigned Bit = 0; Bit < Field.Width; Bit += 32) {
      Site S = {&Arg, (Field.BitOffset + Bit) / 32};
      Role R = Uses.get(S);
      bool IsDisguised =
          R != Role::Unknown && R < Role::Integer && Field.Ty->isIntegerTy();
      unsigned Width = std::min(Field.Width - Bit, 32U);
      for (auto [Lane, Input] : enumerate(L.Lanes)) {
        // Lanes share a few descriptors.
        uint64_t Group = Uniform ? 0 : getGroup(How.Variety, Lane);
        uint64_t Place = Make_64(0x8000'0000 | Arg.getArgNo() << 8 |
                                     (R >= Role::Opaque ? Group % 3 : Group),
                                 4 * S.second);
        if (std::optional<uint32_t> Word =
                getWord(S, R, Place, Place, IsDisguised))
          Input.Args[Arg.getArgNo()][Index].insertBits(
              *Word & maskTrailingOnes<uint32_t>(Width), Bit, Width);
      }
    }
  }
}

bool Filler::provide(uint64_t Address, uint64_t Size) {
  if (uint32_t High = Hi_32(Address);
      Lo_32(Address) - FirstSlot < Slots.size() * SlotSize &&
      (High == HighHalf || High == getHighBits(Uses.F)))
    addBuffer(alignDown(Address, SlotSize));
  for (auto [B, State] : zip_equal(L.Memory, Buffers)) {
    uint64_t Offset = Address - B.Address;
    if (State.IsFixed || Offset >= MaxGrownSize || Size > MaxGrownSize - Offset)
      continue;
    B.Bytes.resize(
        std::max<uint64_t>(B.Bytes.size(), PowerOf2Ceil(Offset + Size)));
    return true;
  }
  return false;
}

bool Filler::touch(const Instruction *By, unsigned First, unsigned Index,
                   uint64_t Offset, uint64_t Size) {
  if (Buffers[Index].IsFixed)
    return false;
  bool Changed = false;
  for (uint64_t At = alignDown(Offset, 4);
       At < Offset + Size && At + 4 <= L.Memory[Index].Bytes.size(); At += 4) {
    // Making a descriptor adds a buffer, so no reference to one is kept.
    BitVector &Touched = Buffers[Index].Touched;
    if (Touched.size() <= At / 4)
      Touched.resize(L.Memory[Index].Bytes.size() / 4);
    if (Touched.test(At / 4))
      continue;
    Touched.set(At / 4);
    if (!By || !isInput(*By))
      continue;
    Site S = {By, (First + std::max(At, Offset) - Offset) / 4};
    Role R = Uses.get(S);
    if (R == Role::Unknown && By->getType()->getScalarType()->isFloatTy())
      R = Role::Float;
    if (R < Role::Bytes && By->getType()->isIntOrIntVectorTy(8))
      R = Role::Bytes;
    uint64_t Place = L.Memory[Index].Address + At;
    uint64_t Variant = How.Variety == Spread::Lanes || !isa<LoadInst>(By) ||
                               How.Values == Style::Tame
                           ? Place
                           : getGroup(How.Variety, At / 4);
    if (std::optional<uint32_t> Word =
            getWord(S, R, Place, Variant, /*NeedsNumber=*/true)) {
      support::endian::write32le(&L.Memory[Index].Bytes[At], *Word);
      Changed = true;
    }
  }
  return Changed;
}
