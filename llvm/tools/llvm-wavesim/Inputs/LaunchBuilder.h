//===- LaunchBuilder.h - What all launches have in common -------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Which arguments are uniform, and what memory a function gets. Made-up and
/// stated launches differ only in their lanes and numbers.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_WAVESIM_INPUTS_LAUNCHBUILDER_H
#define LLVM_TOOLS_LLVM_WAVESIM_INPUTS_LAUNCHBUILDER_H

#include "Launch.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/Support/Error.h"

namespace llvm {
class Argument;
class Function;
class GlobalVariable;
class Type;
} // namespace llvm

namespace llvm::wavesim {

bool isKernel(const Function &F);
bool isUniformArgument(const Argument &Arg);
/// Whether a pointer in \p AddrSpace may point to a buffer of a launch.
bool isBufferAddressSpace(unsigned AddrSpace);
/// The upper half of the 32-bit constant addresses of \p F.
uint32_t getHighBits(const Function &F);
/// The name of a buffer that is neither an argument's nor a variable's.
std::string getBufferName(uint64_t Address);
/// The types of the scalars that a launch holds for \p Arg.
Expected<SmallVector<Type *, 1>> getScalarTypes(const Argument &Arg);

/// Makes every launch put the buffer of \p GV at \p Address, which for LDS is
/// an offset.
void fixAddress(GlobalVariable &GV, uint64_t Address);
/// Nothing if \p GV has no initializer, or one that holds an address.
std::optional<std::vector<uint8_t>> getInitialBytes(const GlobalVariable &GV);

/// Sets the lanes of a kernel's launch from its GroupSize.
Error addWorkItems(Launch &L);

/// Gives the next number, of type \p Ty, for \p Lane or else for all lanes.
using NumberSource =
    function_ref<Expected<APInt>(Type *Ty, std::optional<unsigned> Lane)>;

/// Adds the arguments and memory of \p F to \p L, whose lanes exist. The
/// buffers of arguments are filled with words from \p NextWord.
Error populateLaunch(Launch &L, const Function &F, NumberSource NextNumber,
                     function_ref<uint32_t()> NextWord);

} // namespace llvm::wavesim

#endif // LLVM_TOOLS_LLVM_WAVESIM_INPUTS_LAUNCHBUILDER_H
