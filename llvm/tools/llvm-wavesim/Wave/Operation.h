//===- Operation.h - What one lane computes ---------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// An operation is a pure function of one lane's operands. Registers, masks,
/// modifiers and encodings are the executor's business, so one entry serves
/// every encoding on every generation.
///
/// An entry is a lambda, and its signature is its description:
///   - a number is an operand or the result, of that width and kind;
///   - a bool parameter reads the flag: SCC, or the lane's bit of a mask;
///   - a bool & parameter or a bool result writes the flag.
/// If an instruction names one operand too few, the last is its destination.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_WAVESIM_WAVE_OPERATION_H
#define LLVM_TOOLS_LLVM_WAVESIM_WAVE_OPERATION_H

#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/Twine.h"
#include "llvm/ADT/bit.h"
#include <cstdint>
#include <type_traits>
#include <utility>

namespace llvm::wavesim::gcn {

using U16 = uint16_t;
using U32 = uint32_t;
using U64 = uint64_t;
using I16 = int16_t;
using I32 = int32_t;
using I64 = int64_t;

/// A half-precision number, held exactly as an operand and rounded as a result.
struct Half {
  double Value;
  Half(double Value) : Value(Value) {}
  operator double() const { return Value; }
  static Half fromBits(U16 Bits);
  U16 toBits() const;
};

/// An unbounded result, which wraps to T or, under clamp, saturates.
template <typename T> struct Exact {
  I64 Value;
  Exact(I64 Value) : Value(Value) {}
};

struct NumberType {
  /// Zero if there is no such operand.
  uint8_t Bits = 0;
  bool Signed = false;
  bool Float = false;
  /// The value is an Exact.
  bool Saturable = false;
};

struct Operation {
  static constexpr unsigned MaxSources = 3;

  NumberType Result;
  NumberType Sources[MaxSources];
  uint8_t NumSources = 0;
  bool ReadsFlag = false;
  bool WritesFlag = false;
  /// The flag is set to whether the result is not zero.
  bool FlagIsNonZero = false;
  bool IsComparison = false;
  /// For a comparison, the relations that make it true.
  uint8_t Relations = 0;

  void (*Function)() = nullptr;
  U64 (*Adaptor)(void (*)(), const U64 *, bool &) = nullptr;

  /// Returns the result's bits; of an Exact, all 64.
  U64 apply(const U64 *Operands, bool &Flag) const {
    U64 Value = Adaptor(Function, Operands, Flag);
    if (FlagIsNonZero)
      Flag = Value != 0;
    else if (IsComparison)
      Flag = Value & Relations;
    return Value;
  }
};

/// Returns the operation that LLVM's pseudo instruction \p Name performs.
const Operation *findOperation(StringRef Name);

enum Relation : uint8_t { Less = 1, Equal = 2, Greater = 4, Unordered = 8 };

template <typename T> U32 relate(T A, T B) {
  if (A == B)
    return Equal;
  if (A < B)
    return Less;
  return A > B ? Greater : Unordered;
}

/// How values of a C++ type are kept in registers.
template <typename T> struct Coding {
  static constexpr NumberType Type = {sizeof(T) * 8, std::is_signed_v<T>};
  static T decode(U64 Bits, bool) { return Bits; }
  static U64 encode(T V, bool &) { return std::make_unsigned_t<T>(V); }
};
template <typename T, typename BitsT> struct FloatCoding {
  static constexpr NumberType Type = {sizeof(T) * 8, false, true};
  static T decode(U64 Bits, bool) { return bit_cast<T>(BitsT(Bits)); }
  static U64 encode(T V, bool &) { return bit_cast<BitsT>(V); }
};
template <> struct Coding<float> : FloatCoding<float, U32> {};
template <> struct Coding<double> : FloatCoding<double, U64> {};
template <> struct Coding<Half> {
  static constexpr NumberType Type = {16, false, true};
  static Half decode(U64 Bits, bool) { return Half::fromBits(Bits); }
  static U64 encode(Half V, bool &) { return V.toBits(); }
};
template <typename T> struct Coding<Exact<T>> {
  static constexpr NumberType Type = {sizeof(T) * 8, std::is_signed_v<T>, false,
                                      true};
  static U64 encode(Exact<T> V, bool &) { return V.Value; }
};
template <> struct Coding<bool> {
  static constexpr NumberType Type = {};
  static bool decode(U64, bool Flag) { return Flag; }
  static U64 encode(bool V, bool &Flag) { return Flag = V; }
};
template <> struct Coding<bool &> {
  static constexpr NumberType Type = {};
  static bool &decode(U64, bool &Flag) { return Flag; }
};

class OperationTable {
public:
  template <typename LambdaT> Operation &add(const Twine &Name, LambdaT Fn) {
    return insert(Name, describe(+Fn));
  }

  /// Adds a scalar operation that sets SCC if its result is not zero.
  template <typename LambdaT> void addTested(const Twine &Name, LambdaT Fn) {
    Operation &Op = add(Name, Fn);
    Op.WritesFlag = Op.FlagIsNonZero = true;
  }

  /// Adds a comparison. \p Fn gives the Relation between its operands.
  template <typename LambdaT>
  void addComparison(const Twine &Name, unsigned Relations, LambdaT Fn) {
    Operation &Op = add(Name, Fn);
    Op.Result = {};
    Op.WritesFlag = Op.IsComparison = true;
    Op.Relations = Relations;
  }

  /// Gives the operation \p Existing another name.
  Operation &alias(const Twine &Name, const Twine &Existing);
  const Operation *find(StringRef Name) const;

private:
  Operation &insert(const Twine &Name, const Operation &Op);

  template <typename R, typename... Ps, size_t... Is>
  static U64 call(R (*Fn)(Ps...), const U64 *Operands, bool &Flag,
                  std::index_sequence<Is...>) {
    // Flags come after all operands.
    return Coding<R>::encode(
        Fn(Coding<Ps>::decode(Coding<Ps>::Type.Bits ? Operands[Is] : 0,
                              Flag)...),
        Flag);
  }

  template <typename R, typename... Ps>
  static Operation describe(R (*Fn)(Ps...)) {
    Operation Op;
    Op.Result = Coding<R>::Type;
    for (NumberType Type : {Coding<Ps>::Type...})
      if (Type.Bits)
        Op.Sources[Op.NumSources++] = Type;
    Op.ReadsFlag = (std::is_same_v<Ps, bool> || ...);
    Op.WritesFlag =
        std::is_same_v<R, bool> || (std::is_same_v<Ps, bool &> || ...);
    Op.Function = reinterpret_cast<void (*)()>(Fn);
    Op.Adaptor = [](void (*Erased)(), const U64 *Operands, bool &Flag) {
      return call(reinterpret_cast<R (*)(Ps...)>(Erased), Operands, Flag,
                  std::index_sequence_for<Ps...>());
    };
    return Op;
  }

  StringMap<Operation> Operations;
};

void addIntegerOperations(OperationTable &T);
void addFloatOperations(OperationTable &T);

} // namespace llvm::wavesim::gcn

#endif // LLVM_TOOLS_LLVM_WAVESIM_WAVE_OPERATION_H
