//===- DecodeGraphics.cpp - Images and interpolation ----------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// An image instruction becomes a list of address registers, whether it names
/// them one by one or as a range. 16-bit data and gradients, and the
/// residency result, have no model: their modifiers are left untaken.
///
//===----------------------------------------------------------------------===//

#include "MCTargetDesc/AMDGPUMCTargetDesc.h"
#include "SIDefines.h"
#include "Utils/AMDGPUBaseInfo.h"
#include "Wave/Decoder.h"
#include "Wave/Operation.h"
#include "llvm/MC/MCInst.h"

using namespace llvm;
using namespace llvm::wavesim;
using namespace llvm::wavesim::gcn;
namespace OpName = AMDGPU::OpName;

bool Decoder::decodeImage(StringRef Name, Inst &I) {
  std::optional<ImageForm> Form =
      ImageForm::parse(Name.drop_front(strlen("IMAGE_")));
  if (!Form)
    return false;
  auto Access = std::make_shared<ImageAccess>();
  ImageAccess &A = *Access;
  I.Act = Action::Image;
  I.Image = Access;
  A.Form = *Form;
  A.DMask = takeImm(OpName::dmask);
  unsigned ResourceName = has(OpName::rsrc) ? OpName::rsrc : OpName::srsrc;
  A.Resource = take(ResourceName);
  A.Sampler = take(has(OpName::samp) ? OpName::samp : OpName::ssamp);
  unsigned Policy = takeImm(OpName::cpol);
  for (unsigned Ignored : {OpName::dim, OpName::da, OpName::unorm})
    take(Ignored);
  bool HasHalves = Form->allowsHalves() &&
                   takeImm(has(OpName::a16) ? OpName::a16 : OpName::r128);

  auto IndexOf = [&](unsigned Operand) {
    return AMDGPU::getNamedOperandIdx(MI->getOpcode(), Operand);
  };
  for (int N = IndexOf(has(OpName::vaddr) ? OpName::vaddr : OpName::vaddr0),
           End = IndexOf(ResourceName);
       N < End; ++N) {
    Operand Range = takeAt(N);
    for (unsigned Word = 0; Range && Word != Range.Dwords; ++Word)
      A.Address.push_back(Range.slice(Word));
  }

  // Pairs of 16-bit integers name a texel as well as any other words.
  if (HasHalves && Form->hasSampler()) {
    ArrayRef<Operand> Pairs =
        ArrayRef(A.Address).drop_front(Form->getNumLeading());
    unsigned Count = 2 * Pairs.size();
    if (has(OpName::dim))
      Count =
          AMDGPU::getMIMGDimInfoByEncoding(takeImm(OpName::dim))->NumCoords +
          Form->getNumTrailing();
    SmallVector<Operand, 4> Address(A.Address.begin(),
                                    A.Address.begin() + Form->getNumLeading());
    for (unsigned N = 0; N != Count; ++N) {
      Address.push_back(Pairs[N / 2]);
      Address.back().selectHalf(N % 2);
      Address.back().FromHalf = true;
    }
    A.Address = std::move(Address);
  }

  Operand Data = take(OpName::vdata);
  if (Form->K == ImageForm::Store) {
    I.Src[0] = Data;
  } else if (Form->K != ImageForm::Atomic) {
    I.Dst = Data;
  } else {
    I.Op = findOperation("ATOMIC_" + Form->Operation);
    if (!I.Op || Data.Dwords + 1 != I.Op->NumSources)
      return false;
    I.Src[0] = Data;
    take(OpName::vdst);
    // gfx12 keeps the bit, under another name.
    if (Policy & AMDGPU::CPol::GLC)
      I.Dst = Data.slice(0);
  }
  return true;
}

bool Decoder::decodeInterpolation(StringRef Name, Inst &I) {
  auto Access = std::make_shared<AttributeAccess>();
  AttributeAccess &A = *Access;
  I.Attribute = Access;
  A.Attribute = takeImm(OpName::attr);
  A.Channel = takeImm(OpName::attrchan);
  I.Dst = takeAt(0);
  if (Name.ends_with("_PARAM_LOAD")) {
    I.Act = Action::LoadParameter;
    take(OpName::waitvdst);
    take(OpName::waitvsrc);
    return true;
  }

  I.Act = Action::Interpolate;
  I.Op = findOperation("V_FMA_F32");
  if (has(OpName::waitexp)) {
    I.Src = {take(OpName::src0), take(OpName::src1), take(OpName::src2)};
    for (auto [Src, Modifiers] :
         zip(I.Src, std::array{OpName::src0_modifiers, OpName::src1_modifiers,
                               OpName::src2_modifiers}))
      Src.Neg = takeImm(Modifiers) & SISrcMods::NEG;
    I.Clamp = takeImm(OpName::clamp);
    I.Limits[ExportCounter] = takeImm(OpName::waitexp);
  } else if (Name.contains("F16")) {
    return false;
  } else {
    // These operands have no names. The second step adds to its destination,
    // which may be listed again ahead of them.
    unsigned Last = MI->getNumOperands() - 1;
    I.Src[1] = takeAt(Last - 2);
    A.Attribute = takeAt(Last - 1).Value;
    A.Channel = takeAt(Last).Value;
    if (Name == "V_INTERP_P2_F32")
      I.Src[2] = I.Dst;
  }

  if (Name == "V_INTERP_P1_F32" || Name == "V_INTERP_P10_F32" ||
      Name == "V_INTERP_P1_F32_16") {
    A.Parameters = {Scene::P10, std::nullopt, Scene::P0};
  } else if (Name == "V_INTERP_P2_F32") {
    A.Parameters[0] = Scene::P20;
  } else if (Name == "V_INTERP_MOV_F32" && I.Src[1].Value <= Scene::P0) {
    I.Op = findOperation("V_MOV_B32");
    A.Parameters[0] = Scene::Parameter(I.Src[1].Value);
  } else {
    return false;
  }
  return true;
}
