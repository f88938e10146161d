//===- AMDGPUFlatOffset.cpp - When a flat offset may be folded ------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "AMDGPUFlatOffset.h"
#include "llvm/CodeGen/MachineMemOperand.h"
#include "llvm/IR/DataLayout.h"
#include "llvm/IR/GetElementPtrTypeIterator.h"
#include "llvm/IR/Operator.h"
#include "llvm/Support/AMDGPUAddrSpace.h"

using namespace llvm;

/// Return the sum of the constant indices that end \p GEP.
static int64_t getTrailingOffset(const GEPOperator &GEP, const DataLayout &DL) {
  int64_t Offset = 0;
  for (auto It = gep_type_begin(GEP); It != gep_type_end(GEP); ++It) {
    const auto *Index = dyn_cast<ConstantInt>(It.getOperand());
    if (!Index)
      Offset = 0;
    else if (StructType *Struct = It.getStructTypeOrNull())
      Offset +=
          DL.getStructLayout(Struct)->getElementOffset(Index->getZExtValue());
    else
      Offset += Index->getValue().sextOrTrunc(64).getZExtValue() *
                It.getSequentialElementStride(DL).getKnownMinValue();
  }
  return Offset;
}

bool AMDGPU::staysInAperture(const MachineMemOperand &MMO, int64_t Offset,
                             const DataLayout &DL) {
  if (MMO.getAddrSpace() != AMDGPUAS::FLAT_ADDRESS)
    return true;

  // Each step of an inbounds address is in the object, and so is all between.
  int64_t Back = MMO.getOffset();
  auto IsCovered = [&] {
    return std::min<int64_t>(Back, 0) <= Offset &&
           Offset <= std::max<int64_t>(Back, 0);
  };
  auto GetGEP = [](const Value *Pointer) {
    if (const auto *Cast = dyn_cast_or_null<AddrSpaceCastOperator>(Pointer))
      Pointer = Cast->getPointerOperand();
    return dyn_cast_or_null<GEPOperator>(Pointer);
  };
  const GEPOperator *GEP = GetGEP(MMO.getValue());
  while (!IsCovered() && GEP && GEP->isInBounds()) {
    Back += getTrailingOffset(*GEP, DL);
    GEP = GEP->hasAllConstantIndices() ? GetGEP(GEP->getPointerOperand())
                                       : nullptr;
  }
  return IsCovered();
}
