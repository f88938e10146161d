//===- SPIRVOrderGlobals.cpp - Global variables in order ------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// After this pass each global variable comes after all that its initializer
// refers to, as SPIR-V requires, and is one that a module can declare.
//
//===----------------------------------------------------------------------===//

#include "SPIRV.h"
#include "SPIRVUtils.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace {
class SPIRVOrderGlobals : public ModulePass {
  SetVector<GlobalVariable *> Order;
  SmallPtrSet<Constant *, 16> Seen;

  void visit(Constant *C);

public:
  static char ID;
  SPIRVOrderGlobals() : ModulePass(ID) {}

  StringRef getPassName() const override { return "SPIRV order globals"; }
  bool runOnModule(Module &M) override;
};
} // namespace

char SPIRVOrderGlobals::ID = 0;

void SPIRVOrderGlobals::visit(Constant *C) {
  auto *Global = dyn_cast<GlobalVariable>(C);
  if (Global ? Order.contains(Global) : isa<GlobalValue, BlockAddress>(C))
    return;
  if (Global && !Seen.insert(Global).second)
    reportCannotSelect(*Global, "an initializer cannot refer to its variable");
  for (Value *Part : C->operands())
    visit(cast<Constant>(Part));
  if (Global)
    Order.insert(Global);
}

bool SPIRVOrderGlobals::runOnModule(Module &M) {
  Order.clear();
  Seen.clear();
  for (GlobalVariable &Global : M.globals()) {
    // An imported variable has no initializer.
    if (Global.hasAvailableExternallyLinkage()) {
      Global.setInitializer(nullptr);
      Global.setLinkage(GlobalValue::ExternalLinkage);
    }
    if (Global.getAddressSpace() == 0 && !isOnlyForLLVM(Global))
      reportCannotSelect(Global, "private memory is only inside functions");
  }
  // What is linked is linked by name.
  for (GlobalObject &Object : M.global_objects())
    if (!Object.hasName() && !Object.hasLocalLinkage())
      Object.setName("__unnamed");
  for (GlobalVariable &Global : M.globals())
    visit(&Global);
  for (GlobalVariable *Global : Order) {
    M.removeGlobalVariable(Global);
    M.insertGlobalVariable(Global);
  }
  return true;
}

ModulePass *llvm::createSPIRVOrderGlobalsPass() {
  return new SPIRVOrderGlobals();
}
