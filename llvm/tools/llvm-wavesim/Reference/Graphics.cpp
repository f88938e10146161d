//===- Graphics.cpp - Images and interpolation ----------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A sample with implicit derivatives is known only if all four lanes of its
/// quad execute it together. Texels are memory like any other, so lanes may
/// race for them and helpers do not write them.
///
//===----------------------------------------------------------------------===//

#include "Reference/Evaluator.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"

using namespace llvm;
using namespace llvm::wavesim;

static unsigned getImmediate(const CallInst &Call, unsigned N) {
  return cast<ConstantInt>(Call.getArgOperand(N))->getZExtValue();
}

Error Evaluator::accessTexel(const CallInst &Call, const ImageForm &Form,
                             const TexelKey &Key, unsigned DMask, unsigned Lane,
                             OperandValues In, MutableArrayRef<Scalar> Result) {
  uint64_t &Address = Texels[Key];
  if (!Address)
    if (Error E =
            Mem.allocateTexel(Scene(L.Scene).getTexel(Key)).moveInto(Address))
      return E;
  if (Form.K == ImageForm::Atomic)
    return updateByName(Form.Operation,
                        makeAccess(Address, Lane, /*IsAtomic=*/true), In,
                        Result);

  bool IsStore = Form.K == ImageForm::Store;
  Type *Ty =
      (IsStore ? Call.getArgOperand(0) : &Call)->getType()->getScalarType();
  if (Error E = Code.getLayout(Ty).takeError())
    return E;
  for (unsigned Channel = 0, N = 0; Channel != 4; ++Channel) {
    Access A = makeAccess(Address + 4 * Channel, Lane);
    if (!(DMask >> Channel & 1)) {
      // A store fills the other channels with zero, or on gfx12 its first.
      if (IsStore && DMask)
        if (Error E = store(A, Ty,
                            Options.Generation >= 12 ? In[0][0]
                                                     : Scalar::known(32, 0)))
          return E;
      continue;
    }
    if (IsStore) {
      if (Error E =
              store(A, Ty, N < In[0].size() ? In[0][N] : Scalar::open(32)))
        return E;
    } else if (N < Result.size()) {
      if (Error E = load(A, Ty, Result[N]))
        return E;
    }
    ++N;
  }
  return Error::success();
}

Error Evaluator::runImage(const CallInst &Call, const ImageForm &Form,
                          ArrayRef<unsigned> Lanes) {
  // The operands are any data, dmask, the address, the descriptors, and flags.
  bool IsAtomic = Form.K == ImageForm::Atomic,
       IsStore = Form.K == ImageForm::Store;
  unsigned FirstAddress = 1 + (IsStore || Form.Operation == "CMPSWAP");
  unsigned DMask = IsAtomic ? 1 : getImmediate(Call, FirstAddress - 1);
  unsigned Resource = Call.arg_size() - (Form.hasSampler() ? 5 : 3);
  unsigned NumShort = count_if(seq(FirstAddress, Resource), [&](unsigned N) {
    return Call.getArgOperand(N)->getType()->getScalarSizeInBits() == 16;
  });
  // Otherwise the instruction does not say whether its last half is used.
  bool HasKnownCount = Form.hasSampler() && Options.Generation >= 10;
  Type *Ty = (IsStore ? Call.getArgOperand(0) : &Call)->getType();
  if (Ty->getScalarSizeInBits() != 32 ||
      getImmediate(Call, Call.arg_size() - 2) ||
      (NumShort && !Form.allowsHalves()) || (NumShort % 2 && !HasKnownCount) ||
      !DMask)
    return refuse(ReferenceError::Unsupported,
                  "this form of " + Call.getCalledFunction()->getName());

  Columns Args;
  if (Error E = getAll(Call.args(), Args))
    return E;
  // An address stays empty where it is not known.
  std::vector<ImageAddress> Addresses(States.size());
  for (unsigned Lane : Lanes) {
    ImageAddress &Address = Addresses[Lane];
    for (unsigned N = FirstAddress; N != Resource; ++N) {
      const Scalar &S = Args[N][Lane][0];
      uint32_t Word = S.Bits.getZExtValue();
      // A sample tells apart neither NaNs nor zeros.
      bool IsAnyNaN = Word == 0x7fc00000,
           IsAnyZero = !Word && S.Open.isSignMask();
      if (!S.isKnown() && !(Call.getArgOperand(N)->getType()->isFloatTy() &&
                            (IsAnyNaN || IsAnyZero))) {
        Address.clear();
        break;
      }
      if (Call.getArgOperand(N)->getType()->isHalfTy())
        Address.push_back(bit_cast<uint32_t>(
            float(toDouble(APFloat(APFloat::IEEEhalf(), S.Bits)))));
      else if (NumShort && !Form.hasSampler() && (N - FirstAddress) % 2)
        Address.back() |= Word << 16;
      else
        Address.push_back(Word);
    }
  }

  bool UsesQuad = Form.hasImplicitDerivatives() &&
                  Entry.getCallingConv() == CallingConv::AMDGPU_PS;
  bool HasQuad = Call.getFunction() == &Entry && !isConvergenceOpen(Call);
  auto Run = [&](unsigned Lane, OperandValues In,
                 MutableArrayRef<Scalar> Result) -> Error {
    std::fill(Result.begin(), Result.end(), Scalar::open(32));
    ArrayRef<ImageAddress> Quad =
        ArrayRef(Addresses).slice(alignDown(Lane, 4), UsesQuad ? 4 : 0);
    bool IsKnown = !Addresses[Lane].empty() && (!UsesQuad || HasQuad) &&
                   none_of(Quad, [](auto &Peer) { return Peer.empty(); });
    uint64_t Hash = 0;
    for (ArrayRef<Scalar> Descriptor :
         In.slice(Resource, 1 + Form.hasSampler())) {
      for (const Scalar &S : Descriptor) {
        IsKnown &= S.isKnown();
        Hash = mixHash(Hash, S.Bits.getZExtValue());
      }
    }
    if (!IsKnown && (IsStore || IsAtomic) && States[Lane].State == Life::Live)
      return refuse(ReferenceError::Nondeterministic,
                    "store to a texel that the IR leaves open");
    if (!IsKnown)
      return Error::success();
    unsigned Size = Addresses[Lane].size();
    if (auto It = Out.AddressSizes.try_emplace(Form.identify(Hash), Size).first;
        It->second != Size)
      It->second = 0;
    if (Form.K >= ImageForm::Load)
      return accessTexel(Call, Form, Scene::getTexelKey(Hash, Addresses[Lane]),
                         DMask, Lane, In, Result);

    std::array<uint32_t, 4> Channels =
        Scene(L.Scene).sample(Form, Hash, DMask, Addresses[Lane], Quad);
    for (unsigned Channel = 0, N = 0; Channel != 4 && N != Result.size();
         ++Channel)
      if (Form.K == ImageForm::Gather || DMask >> Channel & 1)
        Result[N++] = Scalar::known(32, Channels[Channel]);
    return Error::success();
  };
  return forEachLane(Call, Lanes, Run);
}

Error Evaluator::runInterpolation(const CallInst &Call,
                                  ArrayRef<unsigned> Lanes) {
  Scene Contents(L.Scene);
  Intrinsic::ID ID = Call.getIntrinsicID();
  Columns Args;
  if (Error E = getAll(Call.args(), Args))
    return E;

  // Those of gfx11 find the parameters in the lanes of the quad. If a load put
  // them there, it did so for the lanes that are not active too.
  auto FromQuad = [&](unsigned N, unsigned Lane, Scene::Parameter P) {
    unsigned Holder = alignDown(Lane, 4) + (P + 1) % 3;
    auto *Load = dyn_cast<IntrinsicInst>(Call.getArgOperand(N));
    if (Load && Load->getIntrinsicID() == Intrinsic::amdgcn_lds_param_load) {
      const Scalar &M0 = cantFail(get(Load->getArgOperand(2)))[Lane][0];
      if (M0.isKnown() && Args[N][Lane][0].isKnown())
        return Scalar::known(
            32, Contents.getParameter(P, M0.Bits.getZExtValue(),
                                      getImmediate(*Load, 1),
                                      getImmediate(*Load, 0), Lane));
    }
    return binary_search(Lanes, Holder) && isCertainToRun(Call, Holder, Lanes)
               ? Args[N][Holder][0]
               : Scalar::open(32);
  };
  auto Interpolate = [&](unsigned Lane, OperandValues In) -> Scalar {
    const FloatRules &R = getRules(Call);
    if (ID == Intrinsic::amdgcn_interp_inreg_p10)
      return floatFusedMultiplyAdd(R, FromQuad(0, Lane, Scene::P10), In[1][0],
                                   FromQuad(2, Lane, Scene::P0));
    if (ID == Intrinsic::amdgcn_interp_inreg_p2)
      return floatFusedMultiplyAdd(R, FromQuad(0, Lane, Scene::P20), In[1][0],
                                   In[2][0]);

    // The others end in the channel, the attribute and m0.
    const Scalar &Mask = In.back()[0];
    if (!Mask.isKnown() || Mask.Bits != Args.back()[Lanes[0]][0].Bits)
      return Scalar::open(32);
    uint32_t M0 = Mask.Bits.getZExtValue();
    unsigned Channel = getImmediate(Call, In.size() - 3);
    unsigned Attribute = getImmediate(Call, In.size() - 2);
    auto Get = [&](Scene::Parameter P) {
      return Scalar::known(
          32, Contents.getParameter(P, M0, Attribute, Channel, Lane));
    };
    if (ID == Intrinsic::amdgcn_interp_p1)
      return floatFusedMultiplyAdd(R, Get(Scene::P10), In[0][0],
                                   Get(Scene::P0));
    if (ID == Intrinsic::amdgcn_interp_p2)
      return floatFusedMultiplyAdd(R, Get(Scene::P20), In[1][0], In[0][0]);
    if (ID == Intrinsic::amdgcn_interp_mov)
      return Get(Scene::Parameter(getImmediate(Call, 0) % 3));
    return Scalar::known(32,
                         Contents.loadParameter(M0, Attribute, Channel, Lane));
  };
  return forEachLane(
      Call, Lanes,
      [&](unsigned Lane, OperandValues In, MutableArrayRef<Scalar> Result) {
        Result[0] = Interpolate(Lane, In);
        return Error::success();
      });
}
