//===- Scene.h - Stand-ins for images and attributes ------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// No picture is drawn. A texel, a sample or an attribute is a made-up function
/// of all that the true one depends on, so a wrong input gives a wrong result.
///
/// A sample is continuous in its coordinates: a difference in their last bits,
/// which the IR often allows, stays a small one.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_WAVESIM_MODELS_SCENE_H
#define LLVM_TOOLS_LLVM_WAVESIM_MODELS_SCENE_H

#include "Launch.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include <optional>

namespace llvm::wavesim {

/// Mixes \p Word into \p Hash, the same way on every host.
uint64_t mixHash(uint64_t Hash, uint64_t Word);

/// What the name of an image intrinsic or instruction says about it.
struct ImageForm {
  enum Kind { Sample, Gather, GetLod, GetSize, Load, Store, Atomic };
  Kind K = Load;
  /// The letters of a sample, such as "lz" and "o", one bit for each.
  unsigned Letters = 0;
  /// The operation of an atomic, in upper case.
  std::string Operation;

  /// Reads what follows "image", as in "sample.c.o.2d" or "SAMPLE_C_O_V1_V4".
  /// Returns nothing for a form that has no model.
  static std::optional<ImageForm> parse(StringRef Name);

  bool hasSampler() const { return K <= GetLod; }
  /// In a pixel shader it looks at the coordinates of the whole quad.
  bool hasImplicitDerivatives() const;
  /// The operands ahead of the gradients and coordinates, and those after them.
  unsigned getNumLeading() const;
  unsigned getNumTrailing() const;
  /// Whether it has a model when its coordinates are 16 bits wide.
  bool allowsHalves() const;
  /// Names this use of the descriptors whose hash is \p Resource.
  uint64_t identify(uint64_t Resource) const;
};

/// A lane's address operands, in the order of the intrinsic and of the VGPRs.
using ImageAddress = SmallVector<uint32_t, 8>;

class Scene {
public:
  /// The low bits of a scene's number choose the range of its values. Those
  /// from NumVaryingRanges on give every texel the same.
  static constexpr unsigned NumRanges = 16, NumVaryingRanges = 12;

  explicit Scene(uint64_t Number) : Number(Number) {}

  /// The channels of a sample, a gather or a query, before dmask picks from
  /// them. \p Resource is the hash of the descriptors. \p Quad holds the
  /// addresses of the four lanes if derivatives are taken, and is else empty.
  std::array<uint32_t, 4> sample(const ImageForm &Form, uint64_t Resource,
                                 unsigned DMask, const ImageAddress &Address,
                                 ArrayRef<ImageAddress> Quad) const;

  static TexelKey getTexelKey(uint64_t Resource, ArrayRef<uint32_t> Address);
  /// What a texel holds until it is written. Samples do not see writes.
  std::array<uint32_t, 4> getTexel(const TexelKey &Key) const;

  /// In the order of v_interp_mov_f32's operand.
  enum Parameter { P10, P20, P0 };
  /// An attribute at (i, j) is P0 + i * P10 + j * P20.
  uint32_t getParameter(Parameter P, uint32_t M0, unsigned Attribute,
                        unsigned Channel, unsigned Lane) const;
  /// What lds_param_load gives \p Lane: P0, P10, P20 and zero across a quad.
  uint32_t loadParameter(uint32_t M0, unsigned Attribute, unsigned Channel,
                         unsigned Lane) const;

private:
  double scale(double Fraction) const;

  uint64_t Number;
};

} // namespace llvm::wavesim

#endif // LLVM_TOOLS_LLVM_WAVESIM_MODELS_SCENE_H
