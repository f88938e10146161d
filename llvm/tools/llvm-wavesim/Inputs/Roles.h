//===- Roles.h - What a function takes its inputs for -----------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A driver passes descriptors, addresses and floats as plain words. Following
/// each use back to the arguments and loads tells them apart, so that a launch
/// can give each word a value that makes sense. A wrong guess only costs
/// launches: the reference refuses what has no meaning.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_WAVESIM_INPUTS_ROLES_H
#define LLVM_TOOLS_LLVM_WAVESIM_INPUTS_ROLES_H

#include "Inputs/Numbers.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/DenseSet.h"

namespace llvm {
class Argument;
class DataLayout;
class Value;
} // namespace llvm

namespace llvm::wavesim {

/// Of two roles of one word, the later wins.
enum class Role : uint8_t {
  Unknown,
  Float,
  Halves,
  DoubleLow,
  DoubleHigh,
  Integer,
  /// Four numbers, as in a table of indices.
  Bytes,
  AddressLow,
  AddressHigh,
  /// Part of an image or sampler descriptor.
  Opaque,
  /// The four words of a buffer descriptor, then of one that is indexed.
  Buffer,
  IndexedBuffer = Buffer + 4,
};

/// An argument or an instruction that reads memory, and a dword of its value.
using Site = std::pair<const Value *, unsigned>;

/// Whether \p V is an argument, or a load from memory or through a descriptor.
bool isInput(const Value &V);
/// Whether \p V is an access to an image or an attribute.
bool readsScene(const Value &V);

/// What the launches of a function are made from.
class Roles {
public:
  explicit Roles(const Function &F);

  Role get(Site S) const { return Found.lookup(S); }
  /// Whether a sample or an attribute has a part in the function.
  bool usesScene() const { return UsesScene; }

  const Function &F;
  const Numbers Source;

private:
  void scan(const Instruction &I);
  void mark(const Value *V, unsigned Word, Role R);
  void markAll(const Value *V, Role R);
  void follow(const Value *V, unsigned Word, Role R);

  const DataLayout &DL;
  DenseMap<Site, Role> Found;
  SmallVector<std::pair<Site, Role>> Worklist;
  bool UsesScene = false;
};

} // namespace llvm::wavesim

#endif // LLVM_TOOLS_LLVM_WAVESIM_INPUTS_ROLES_H
