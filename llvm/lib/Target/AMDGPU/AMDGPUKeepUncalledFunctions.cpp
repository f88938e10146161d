//===- AMDGPUKeepUncalledFunctions.cpp - Reach all functions --------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Code is generated along the call graph, callees first, but every function of
/// the module is printed. So each must be reachable in that graph. An internal
/// function that nothing calls becomes so by an entry in llvm.compiler.used.
//
//===----------------------------------------------------------------------===//

#include "AMDGPUKeepUncalledFunctions.h"
#include "llvm/ADT/DepthFirstIterator.h"
#include "llvm/Analysis/CallGraph.h"
#include "llvm/IR/Module.h"
#include "llvm/Pass.h"
#include "llvm/Transforms/Utils/ModuleUtils.h"

using namespace llvm;

#define DEBUG_TYPE "amdgpu-keep-uncalled-functions"

namespace {

class AMDGPUKeepUncalledFunctions : public ModulePass {
public:
  static char ID;

  AMDGPUKeepUncalledFunctions() : ModulePass(ID) {}

  bool runOnModule(Module &M) override {
    CallGraph CG(M);
    df_iterator_default_set<CallGraphNode *> Reached;
    for (CallGraphNode *Node :
         depth_first_ext(CG.getExternalCallingNode(), Reached))
      (void)Node;

    SmallVector<GlobalValue *> Uncalled;
    for (Function &F : M)
      if (!F.isDeclaration() && !Reached.contains(CG[&F]))
        Uncalled.push_back(&F);
    if (Uncalled.empty())
      return false;
    appendToCompilerUsed(M, Uncalled);
    return true;
  }
};

} // namespace

char AMDGPUKeepUncalledFunctions::ID = 0;
char &llvm::AMDGPUKeepUncalledFunctionsID = AMDGPUKeepUncalledFunctions::ID;

INITIALIZE_PASS(AMDGPUKeepUncalledFunctions, DEBUG_TYPE,
                "AMDGPU keep uncalled functions", false, false)
