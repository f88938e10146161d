//===- EntryInfo.cpp - The settings of a program --------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Each stage has its own registers for the same settings.
///
//===----------------------------------------------------------------------===//

#include "Wave/EntryInfo.h"
#include "SIDefines.h"

using namespace llvm::wavesim;
using namespace llvm::wavesim::gcn;

EntryField gcn::findConfigField(uint32_t Register) {
  switch (Register) {
  case R_00B84C_COMPUTE_PGM_RSRC2:
    return &EntryInfo::ComputeResources;
  case R_0286D0_SPI_PS_INPUT_ADDR:
    return &EntryInfo::PixelInputs;
  case R_00B860_COMPUTE_TMPRING_SIZE:
  case R_0286E8_SPI_TMPRING_SIZE:
    return &EntryInfo::ScratchRing;
  case R_00B848_COMPUTE_PGM_RSRC1:
  case R_00B028_SPI_SHADER_PGM_RSRC1_PS:
  case R_00B128_SPI_SHADER_PGM_RSRC1_VS:
  case R_00B228_SPI_SHADER_PGM_RSRC1_GS:
  case R_00B328_SPI_SHADER_PGM_RSRC1_ES:
  case R_00B428_SPI_SHADER_PGM_RSRC1_HS:
  case R_00B528_SPI_SHADER_PGM_RSRC1_LS:
    return &EntryInfo::Registers;
  default:
    return nullptr;
  }
}
