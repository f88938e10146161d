//===- Decoder.h - From MCInst to Inst --------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The decoder accounts for every operand. One that it has not taken, and that
/// is not zero, makes the instruction unknown, so no modifier is ever ignored
/// by oversight.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_WAVESIM_WAVE_DECODER_H
#define LLVM_TOOLS_LLVM_WAVESIM_WAVE_DECODER_H

#include "Wave/Inst.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/Twine.h"
#include <optional>

namespace llvm {
class MCInst;
class MCInstrDesc;
class MCInstrInfo;
class MCRegisterInfo;
} // namespace llvm

namespace llvm::wavesim::gcn {

struct Chip;

/// Which part of a VGPR the text names: v0, v0.l or v0.h.
enum class RegisterPart : uint8_t { Whole, Low, High };

class Decoder {
public:
  Decoder(const Chip &C, const MCInstrInfo &MII, const MCRegisterInfo &MRI);

  /// Fills in \p I, whose Text is set. \p Parts is empty, or has an entry for
  /// each VGPR in the text.
  void decode(const MCInst &MI, ArrayRef<RegisterPart> Parts, Inst &I);

private:
  // Decoder.cpp
  StringRef getPseudoName(unsigned Opcode) const;
  void refuse(const Twine &Problem);
  Operand decodeRegister(unsigned Reg);
  Operand takeAt(unsigned Index);
  /// These take an operand by its AMDGPU::OpName, if there is one.
  Operand take(unsigned Name);
  int64_t takeImm(unsigned Name, int64_t Default = 0);
  bool has(unsigned Name) const;
  bool isTied(unsigned Index) const;
  Operand laneMask(ScalarRegister Reg) const;
  bool decodeControl(StringRef Name, Inst &I);
  bool decodeWait(StringRef Name, Inst &I);
  bool decodeScalar(StringRef Name, Inst &I);
  bool decodeExport(StringRef Name, Inst &I);

  // DecodeVector.cpp
  bool decodeVector(StringRef Name, Inst &I);
  bool decodeLaneAccess(StringRef Name, Inst &I);
  bool decodeMatrixProduct(StringRef Name, Inst &I);
  bool decodeDual(Inst &I);
  void decodeSources(StringRef Name, Inst &I);
  void decodeModifiers(Inst &I);
  void decodeDot(StringRef Name, const Inst &I);
  void decodePacked(Inst &I);
  void decodePackedWords(StringRef Name, Inst &I);
  void decodeMixed(StringRef Name, Inst &I);
  void decodeSubDword(Inst &I);
  void decodeShuffle(Inst &I);
  void applyParts(ArrayRef<RegisterPart> Parts, Inst &I);

  // DecodeGraphics.cpp
  bool decodeImage(StringRef Name, Inst &I);
  bool decodeInterpolation(StringRef Name, Inst &I);

  // DecodeMemory.cpp
  bool decodeMemory(StringRef Name, Inst &I);
  bool decodeLDS(StringRef Name, Inst &I);

  // DecodeFootprint.cpp
  void decodeFootprint(StringRef Name, Inst &I);

  const Chip &C;
  const MCInstrInfo &MII;
  const MCRegisterInfo &MRI;
  /// From this chip's encodings to the pseudo instructions.
  DenseMap<unsigned, unsigned> Pseudos;

  // The instruction at hand.
  const MCInst *MI = nullptr;
  const MCInstrDesc *Desc = nullptr;
  uint64_t Taken = 0;
  std::string Problem;
};

} // namespace llvm::wavesim::gcn

#endif // LLVM_TOOLS_LLVM_WAVESIM_WAVE_DECODER_H
