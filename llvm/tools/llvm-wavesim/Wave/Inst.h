//===- Inst.h - A decoded instruction ---------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// An Inst says everything about an instruction that the executor needs, in
/// terms that are the same on every generation. What the decoder cannot express
/// here in full becomes Action::Unknown.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_WAVESIM_WAVE_INST_H
#define LLVM_TOOLS_LLVM_WAVESIM_WAVE_INST_H

#include "Models/Scene.h"
#include "SourceLocation.h"
#include "Wave/Footprint.h"
#include "llvm/ADT/StringRef.h"
#include <array>
#include <bitset>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>

namespace llvm {
class MCExpr;
} // namespace llvm

namespace llvm::wavesim::gcn {

struct Operation;

/// The scalar register file. The general registers come first.
enum ScalarRegister : uint16_t {
  StackPointer = 32,
  FramePointer = 33,
  VCC = 106,
  TTMP0 = 108,
  M0 = 124,
  Exec = 126,
  FlatScratch = 128,
  NumScalarRegisters = 130,
};

using ScalarSet = std::bitset<NumScalarRegisters>;

/// The vector register file: VGPRs, then AGPRs.
constexpr unsigned NumVectorRegisters = 512;

struct Operand {
  enum Kind : uint8_t {
    /// Absent or null: reads as zero and discards what is written.
    None,
    Scalar,
    Vector,
    Constant,
    /// An expression over symbols, whose value depends on the launch.
    Symbolic,
    LaneNumber,
    SCC,
  };

  Kind K = None;
  uint8_t Dwords = 1;
  uint16_t Reg = 0;
  /// If Width is not zero, the operand is a field of its register.
  uint8_t Shift = 0;
  uint8_t Width = 0;
  /// Reading the field, or writing it, extends its sign.
  bool SignExtend = false;
  /// Writing the field keeps the rest of the register.
  bool Preserve = false;
  /// The field is a half, to be read as a float.
  bool FromHalf = false;
  bool Abs = false;
  bool Neg = false;
  uint64_t Value = 0;
  const MCExpr *Expr = nullptr;

  static Operand reg(Kind K, unsigned Reg, unsigned Dwords = 1) {
    Operand Op;
    Op.K = K;
    Op.Reg = Reg;
    Op.Dwords = Dwords;
    return Op;
  }
  static Operand constant(uint64_t Value) {
    Operand Op;
    Op.K = Constant;
    Op.Value = Value;
    return Op;
  }
  /// The \p Count registers that start \p First registers into this operand.
  Operand slice(unsigned First, unsigned Count = 1) const {
    return reg(K, Reg + First, Count);
  }
  void selectHalf(bool High) {
    Shift = High ? 16 : 0;
    Width = 16;
  }
  bool overlaps(ArrayRef<uint16_t> Vectors) const {
    return K == Vector && any_of(Vectors, [this](unsigned Other) {
             return Other - Reg < Dwords;
           });
  }
  explicit operator bool() const { return K != None; }
};

enum class Action : uint8_t {
  Unknown,
  /// No instruction: the place just after a function.
  FunctionEnd,
  Nop,

  ScalarALU,
  /// The destination gets the old exec and exec gets the result.
  SaveExec,
  /// Both the destination and exec get the result.
  WriteExec,
  VectorALU,
  Swap,

  ReadFirstLane,
  ReadLane,
  WriteLane,
  Permute16,
  PermuteAcross16,
  Permute64,
  PermuteForward,
  PermuteBackward,
  Swizzle,
  /// Src[3] is the hash of the modifiers.
  MatrixProduct,

  Load,
  Store,
  Atomic,
  /// A cache operation that counts as a load or as a store.
  CountedLoad,
  CountedStore,
  InvalidateScalarCache,
  Export,
  Message,
  /// The message that gives the VGPRs back.
  ReleaseRegisters,

  Image,
  /// Dst is Src[0] * Src[1] + Src[2], where Src[0] and Src[2] may be parameters
  /// of an attribute.
  Interpolate,
  LoadParameter,

  /// Src[1], if present, is compared with zero.
  BranchIfZero,
  BranchIfNotZero,
  GetPC,
  SetPC,
  EndProgram,
  Trap,
  Wait,
  Barrier,
  BarrierSignal,
  BarrierWait,
  SetHardwareRegister,
  GetHardwareRegister,
  IndexModeOn,
  IndexModeOff,
};

enum Counter : uint8_t {
  /// vmcnt, or loadcnt.
  LoadCounter,
  /// vscnt, or storecnt.
  StoreCounter,
  /// lgkmcnt, or dscnt.
  LDSCounter,
  /// kmcnt.
  ScalarCounter,
  ExportCounter,
  /// samplecnt.
  SampleCounter,
  NumCounters,
};

/// The operands of an indexed move that are relative to m0, as the bits of
/// s_set_gpr_idx_on: one for each source, then this one.
constexpr unsigned IndexedDestination = 8;

/// How a data-parallel instruction takes its first source from another lane.
struct LaneShuffle {
  static constexpr int8_t NoLane = -1;
  std::array<int8_t, 64> Source;
  /// The lanes that the row and bank masks enable.
  uint64_t Enabled = ~uint64_t(0);
  /// Without a source, a lane reads zero. Otherwise it is not written.
  bool ZeroIfMissing = false;
  bool FetchInactive = false;
};

struct MemoryAccess {
  enum Kind : uint8_t { Scalar, Buffer, Global, Flat, Scratch, LDS };
  Kind K = Global;
  /// The size of one element.
  uint8_t Bytes = 0;
  /// There are two elements in ds_read2 and ds_write2, each with its offset.
  uint8_t Elements = 1;
  bool SignExtend = false;
  /// The address is the sum of these, whichever are present.
  Operand Descriptor, VectorAddress, VectorIndex, ScalarBase, ScalarOffset;
  std::array<int64_t, 2> Offsets = {};
};

struct ImageAccess {
  ImageForm Form;
  unsigned DMask = 0;
  Operand Resource, Sampler;
  /// One register each.
  SmallVector<Operand, 4> Address;
};

struct AttributeAccess {
  unsigned Attribute = 0;
  unsigned Channel = 0;
  /// For each source of an interpolation, the parameter that it stands for. It
  /// comes from the quad's lanes if the source is a VGPR, and else from LDS.
  std::array<std::optional<Scene::Parameter>, 3> Parameters;
};

struct ExportControl {
  unsigned Target = 0;
  bool Done = false;
  bool ValidMask = false;
};

struct Inst {
  Action Act = Action::Unknown;
  const Operation *Op = nullptr;
  Operand Dst;
  std::array<Operand, 4> Src;
  /// The lane masks that hold the flag of a vector operation.
  Operand FlagIn, FlagOut;
  /// The flag is written to exec too.
  bool FlagToExec = false;
  bool Clamp = false;
  /// The result is multiplied by two to this power.
  int8_t OutputScale = 0;
  uint8_t Indexed = 0;
  /// For permlane16: see LaneShuffle.
  bool ZeroIfMissing = false;
  bool FetchInactive = false;
  std::shared_ptr<const LaneShuffle> Shuffle;
  std::shared_ptr<const MemoryAccess> Access;
  std::shared_ptr<const ImageAccess> Image;
  std::shared_ptr<const AttributeAccess> Attribute;
  /// The other half of a dual or packed instruction. Both halves read their
  /// sources before either writes.
  std::shared_ptr<const Inst> Second;
  ExportControl Export;
  /// For Wait and Interpolate, how many operations may stay in flight.
  std::array<unsigned, NumCounters> Limits = {~0U, ~0U, ~0U, ~0U, ~0U, ~0U};
  Footprint Uses;

  uint64_t Address = 0;
  unsigned Size = 0;
  unsigned Line = 0;
  /// In an object, the address that llvm-objdump shows.
  std::optional<uint32_t> InFile;
  StringRef Text;
  SourceLocation Source;
  /// For Unknown, what is not understood.
  std::string Problem;

  bool isBranch() const {
    return Act == Action::BranchIfZero || Act == Action::BranchIfNotZero;
  }
  bool branchesOnVCC() const {
    return isBranch() && Src[1].K == Operand::Scalar && Src[1].Reg == VCC;
  }
  std::string getPlace() const {
    return InFile ? ("0x" + Twine::utohexstr(*InFile)).str()
                  : std::to_string(Line);
  }
  /// The place, the text and the source, for reports.
  std::string describe() const {
    return (InFile ? "" : "line ") + getPlace() + ": " + Text.str() +
           (Source ? " [" + Source.str() + "]" : "");
  }
};

} // namespace llvm::wavesim::gcn

#endif // LLVM_TOOLS_LLVM_WAVESIM_WAVE_INST_H
