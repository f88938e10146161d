//===- AMDGPUStackRestores.h - Free what no lane needs ----------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A wave has one stack pointer, so a stackrestore may lower it only as far as
/// all lanes allow. Those that run it have a mark each, and the highest holds.
/// If any other lane may have allocated since the mark was made, nothing is
/// freed:
///
///   %mark = stacksave          %mark = stacksave
///   ...                        %saving = ballot(true)
///                              ...
///                              %all = %saving == ballot(true)
///   stackrestore %mark         stackrestore (%all ? max(%mark) : stacksave)
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_AMDGPUSTACKRESTORES_H
#define LLVM_LIB_TARGET_AMDGPU_AMDGPUSTACKRESTORES_H

namespace llvm {

class Function;
class TargetTransformInfo;

namespace AMDGPU {

/// Return true if any stackrestore of \p F needed that.
bool guardStackRestores(Function &F, const TargetTransformInfo &TTI);

} // namespace AMDGPU
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_AMDGPUSTACKRESTORES_H
