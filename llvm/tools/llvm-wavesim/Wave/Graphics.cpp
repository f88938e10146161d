//===- Graphics.cpp - Images and interpolation ----------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// These instructions read the other lanes of a quad whatever exec is. So a
/// value that a helper lane has not computed, or has lost, shows in the result.
///
//===----------------------------------------------------------------------===//

#include "Wave/Wave.h"

using namespace llvm;
using namespace llvm::wavesim;
using namespace llvm::wavesim::gcn;

/// The quads that have a lane in \p Lanes.
static U64 getQuads(U64 Lanes) {
  bool Unused = false;
  return findOperation("S_WQM_B64")->apply(&Lanes, Unused);
}

/// Before gfx10 an encoding has just the first register of the address, and the
/// hardware learns the number from the descriptor. Ours are made up, so the IR
/// has to tell.
SmallVector<Operand, 4> Wave::getImageAddress(const ImageAccess &A,
                                              U64 Resource) {
  if (!M.Code.getObject() || C.Generation >= 10)
    return A.Address;
  unsigned Size = 0;
  if (M.Wanted) {
    auto It = M.Wanted->AddressSizes.find(A.Form.identify(Resource));
    // Nothing that the IR fixes depends on a right access that it does not
    // make.
    if (It == M.Wanted->AddressSizes.end())
      return A.Address;
    Size = It->second;
  }
  if (!Size || A.Address.front().Reg + Size > NumVectorRegisters) {
    stop(Stop::Unsupported,
         "the number of an image's coordinates is not in the "
         "object, and the IR does not tell it");
    return A.Address;
  }
  unsigned NumWords = A.Address.back().FromHalf ? A.Form.getNumLeading() : Size;
  SmallVector<Operand, 4> Address;
  for (unsigned N = 0; N != NumWords; ++N)
    Address.push_back(A.Address.front().slice(N));
  for (unsigned N = 0; NumWords + N < Size; ++N) {
    Address.push_back(A.Address.front().slice(NumWords + N / 2));
    Address.back().selectHalf(N % 2);
    Address.back().FromHalf = true;
  }
  return Address;
}

void Wave::accessImage(const Inst &I) {
  const ImageAccess &A = *I.Image;
  Scene Contents(M.Inputs.Scene);
  U64 Lanes = exec(), Resource = 0;
  for (const Operand &Descriptor : {A.Resource, A.Sampler})
    for (unsigned N = 0; Descriptor && N != Descriptor.Dwords; ++N)
      Resource = mixHash(Resource, readScalar(Descriptor.slice(N)));

  bool UsesQuad = M.IsPixelShader && A.Form.hasImplicitDerivatives();
  U64 Addressed = UsesQuad ? getQuads(Lanes) : Lanes;
  std::array<ImageAddress, 64> Addresses;
  std::array<LaneValues, 4> Data;
  for (const Operand &Op : getImageAddress(A, Resource)) {
    readLanes(Op, Addressed, Data[0]);
    for (unsigned Lane : LanesOf(Addressed))
      Addresses[Lane].push_back(
          prepareSource(Data[0][Lane], Op, Coding<U32>::Type));
  }
  for (unsigned N = 0; I.Src[0] && N != I.Src[0].Dwords; ++N)
    readLanes(I.Src[0].slice(N), Lanes, Data[N]);

  // The registers hold the channels in dmask, without gaps.
  U64 Channels = A.Form.K == ImageForm::Gather ? 15 : A.DMask;
  for (unsigned Lane : LanesOf(Lanes)) {
    TexelKey Key = Scene::getTexelKey(Resource, Addresses[Lane]);
    std::array<U32, 4> Words;
    if (A.Form.K < ImageForm::Load)
      Words = Contents.sample(
          A.Form, Resource, A.DMask, Addresses[Lane],
          ArrayRef(Addresses).slice(alignDown(Lane, 4), UsesQuad ? 4 : 0));
    else if (auto It = M.Result.Texels.find(Key); It != M.Result.Texels.end())
      Words = It->second.Words;
    else
      Words = Contents.getTexel(Key);

    std::array<U32, 4> Old = Words;
    unsigned N = 0;
    if (A.Form.K == ImageForm::Atomic) {
      U64 Operands[] = {Words[0], Data[0][Lane],
                        I.Src[0].Dwords > 1 ? Data[1][Lane] : 0};
      bool Unused = false;
      Data[0][Lane] = std::exchange(Words[0], I.Op->apply(Operands, Unused));
    } else if (A.Form.K == ImageForm::Store) {
      if (Channels)
        Words.fill(C.Generation >= 12 ? Data[0][Lane] : 0);
      for (unsigned Channel : LanesOf(Channels))
        Words[Channel] = Data[N++][Lane];
    } else {
      for (unsigned Channel : LanesOf(Channels))
        Data[N++][Lane] = Words[Channel];
    }
    if (I.Src[0])
      M.Result.Texels[Key] = {Words, now()};
    if (Words != Old)
      M.Mem.noteChange();
  }

  // gfx12 counts samples apart from loads.
  bool IsSample = C.Generation >= 12 && A.Form.hasSampler();
  Transfer T = {&I, IsSample ? Queue::Sample : Queue::VectorMemory, Lanes};
  for (unsigned N = 0; I.Dst && N != I.Dst.Dwords; ++N)
    writeLanes(I.Dst.slice(N), Lanes, Data[N % 4], T.Q);
  T.Writes = bool(I.Dst);
  T.HoldsAllLanes = C.Generation == 11;
  T.Step = M.Result.Steps;
  Pending.issue(IsSample                     ? SampleCounter
                : I.Dst || C.Generation < 10 ? LoadCounter
                                             : StoreCounter,
                T);
}

void Wave::loadParameter(const Inst &I) {
  U64 Lanes = getQuads(exec());
  U32 Primitives = readScalar(Operand::reg(Operand::Scalar, M0));
  LaneValues Values;
  for (unsigned Lane : LanesOf(Lanes))
    Values[Lane] = Scene(M.Inputs.Scene)
                       .loadParameter(Primitives, I.Attribute->Attribute,
                                      I.Attribute->Channel, Lane);
  writeLanes(I.Dst, Lanes, Values, Queue::Parameter);
  Transfer T = {&I, Queue::Parameter, Lanes};
  T.Writes = true;
  Pending.issue(ExportCounter, T);
}

void Wave::interpolate(const Inst &I) {
  const AttributeAccess &A = *I.Attribute;
  if (I.Limits[ExportCounter] < 7)
    Pending.wait(ExportCounter, I.Limits[ExportCounter]);
  U64 Lanes = exec();
  LaneValues Sources[Operation::MaxSources], Values;
  for (unsigned N = 0; N != I.Op->NumSources; ++N) {
    std::optional<Scene::Parameter> P = A.Parameters[N];
    if (I.Src[N])
      readLanes(I.Src[N], P ? getQuads(Lanes) : Lanes, Values);
    U32 Primitives =
        I.Src[N] ? 0 : readScalar(Operand::reg(Operand::Scalar, M0));
    for (unsigned Lane : LanesOf(Lanes)) {
      U64 Value = !P         ? Values[Lane]
                  : I.Src[N] ? Values[alignDown(Lane, 4) + (*P + 1) % 3]
                             : Scene(M.Inputs.Scene)
                                   .getParameter(*P, Primitives, A.Attribute,
                                                 A.Channel, Lane);
      Sources[N][Lane] = prepareSource(Value, I.Src[N], I.Op->Sources[N]);
    }
  }
  for (unsigned Lane : LanesOf(Lanes)) {
    U64 Operands[Operation::MaxSources];
    for (unsigned N = 0; N != I.Op->NumSources; ++N)
      Operands[N] = Sources[N][Lane];
    bool Unused = false;
    Values[Lane] = finishResult(I.Op->apply(Operands, Unused), I);
  }
  writeLanes(I.Dst, Lanes, Values);
}
