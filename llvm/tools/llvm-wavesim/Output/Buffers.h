//===- Buffers.h - Buffers as files -----------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Whatever a buffer is called, its file lies in the given directory, and no
/// two buffers share one.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_WAVESIM_OUTPUT_BUFFERS_H
#define LLVM_TOOLS_LLVM_WAVESIM_OUTPUT_BUFFERS_H

#include "Judge/Finding.h"

namespace llvm::wavesim {

/// Writes each buffer that a stated launch has left: %out of @scale goes to
/// scale.out.bin, and @total to scale.@total.bin.
Error saveBuffers(StringRef Directory, ArrayRef<Finding> Findings);

} // namespace llvm::wavesim

#endif // LLVM_TOOLS_LLVM_WAVESIM_OUTPUT_BUFFERS_H
