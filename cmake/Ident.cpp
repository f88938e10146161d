// Makes the library name itself in the AMDGPU code that it writes. Its users
// have a stock LLVM beside it, and their front end's name is the same for both.

#include "llvm/Config/llvm-config.h"
#include "llvm/Support/CommandLine.h"

using namespace llvm;

namespace {
struct SetIdent {
  SetIdent() {
    // As the default, since lld and Mesa reset all options.
    static_cast<cl::opt<std::string> *>(
        cl::getRegisteredOptions().lookup("amdgpu-ident"))
        ->setInitialValue("Lanewise AMDGPU back end " LLVM_VERSION_STRING);
  }
} Instance;
} // namespace
