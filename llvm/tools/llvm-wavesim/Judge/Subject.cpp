//===- Subject.cpp - The file under test and its code ---------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Judge/Subject.h"
#include "Judge/Pairing.h"
#include "Judge/SavedScalars.h"
#include "Judge/StandIn.h"
#include "Wave/Contracts.h"
#include "llvm/Bitcode/BitcodeReader.h"
#include "llvm/IR/Verifier.h"
#include "llvm/IRReader/IRReader.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/SourceMgr.h"

using namespace llvm;
using namespace llvm::wavesim;
using namespace llvm::wavesim::gcn;

char CompileError::ID;

static constexpr uint64_t MaxFileSize = 32 << 20;

/// llc imposes this layout on a module, whatever the file says.
static constexpr char GCNDataLayout[] =
    "e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32"
    "-p7:160:256:256:32-p8:128:128-p9:192:256:256:32-i64:64-v16:16-v24:32"
    "-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048"
    "-n32:64-S32-A5-G1-ni:7:8:9";

static Expected<std::unique_ptr<MemoryBuffer>> readFile(StringRef Path) {
  uint64_t Size = 0;
  if (Path == "-" || sys::fs::file_size(Path, Size) || Size <= MaxFileSize) {
    auto Buffer = MemoryBuffer::getFileOrSTDIN(Path);
    if (!Buffer)
      return createFileError(Path, Buffer.getError());
    if ((*Buffer)->getBufferSize() <= MaxFileSize)
      return std::move(*Buffer);
  }
  return createStringError("'" + Path + "' exceeds the limit of 32 MiB");
}

static Expected<std::unique_ptr<Module>> parse(MemoryBufferRef Source,
                                               LLVMContext &Context) {
  SMDiagnostic Problem;
  std::unique_ptr<Module> M = parseIR(
      Source, Problem, Context,
      ParserCallbacks([](StringRef, StringRef) { return GCNDataLayout; }));
  if (M)
    return M;
  return createStringError("cannot parse the IR: " + Problem.getFilename() +
                           ":" + Twine(std::max(Problem.getLineNo(), 1)) +
                           ": " + Problem.getMessage());
}

Subject::Subject() = default;
Subject::~Subject() = default;

Error Subject::readObject() {
  if (Error E = readFile(Options.ObjectPath).moveInto(ObjectFile))
    return E;
  Expected<CodeObject> Read = CodeObject::read(*ObjectFile);
  if (!Read)
    return Read.takeError();
  Object = std::make_unique<CodeObject>(std::move(*Read));
  return checkProcessor(*Object, Options.CPU, "-mcpu");
}

Error Subject::readIR() {
  if (Object && Path.empty()) {
    Source = MemoryBuffer::getMemBuffer("");
    M = std::make_unique<Module>("", Context);
    M->setDataLayout(GCNDataLayout);
    return addStandIns(*M, *Object);
  }
  if (Error E = readFile(Path).moveInto(Source))
    return E;
  if (Error E = parse(*Source, Context).moveInto(M))
    return E;
  if (unsigned Count = M->getInstructionCount();
      Count > Options.MaxInstructions)
    return createStringError(
        "the IR has " + Twine(Count) + " instructions, past the limit of " +
        Twine(Options.MaxInstructions) + " (-max-ir-instructions)");
  std::string Problems;
  raw_string_ostream OS(Problems);
  if (verifyModule(*M, &OS))
    return createStringError("the IR is not valid: " +
                             StringRef(Problems).take_front(1000).rtrim());
  return Error::success();
}

Expected<std::unique_ptr<Subject>> Subject::open(StringRef Path,
                                                 SubjectOptions Given) {
  std::unique_ptr<Subject> S(new Subject);
  S->Path = Path;
  SubjectOptions &Options = S->Options = std::move(Given);
  if (!Options.ObjectPath.empty())
    if (Error E = S->readObject())
      return E;
  if (Error E = S->readIR())
    return E;

  if (Options.Triple.empty())
    Options.Triple = S->M->getTargetTriple();
  if (Options.Triple.empty())
    Options.Triple = S->Object ? S->Object->TT.str() : "amdgcn--";
  Options.Triple = Triple::normalize(Options.Triple);
  S->M->setTargetTriple(Options.Triple);
  if (const CodeObject *Object = S->Object.get()) {
    if (Triple TT(Options.Triple);
        !TT.isAMDGCN() || TT.getOS() != Object->TT.getOS())
      return createStringError("the object is for " + Object->TT.str() +
                               ", not for " + TT.str() +
                               " (-mtriple, or the triple of the IR)");
    if (Error E = pairWithObject(*S->M, *Object, Options.Functions))
      return E;
  }
  std::vector<std::string> &Arguments = Options.LLC.Arguments;
  Arguments.push_back("-mtriple=" + Options.Triple);
  if (!Options.CPU.empty())
    Arguments.push_back("-mcpu=" + Options.CPU);
  if (!Options.Features.empty())
    Arguments.push_back("-mattr=" + Options.Features);
  return S;
}

StringRef Subject::getText() const {
  StringRef Text = Source->getBuffer();
  return isBitcode(Text.bytes_begin(), Text.bytes_end()) ? "" : Text;
}

static std::string getFeatures(const Function &F, StringRef Added) {
  return (F.getFnAttribute("target-features").getValueAsString() + "," + Added)
      .str();
}

Expected<Chip> Subject::getChip(const Function &F) const {
  StringRef Own = F.getFnAttribute("target-cpu").getValueAsString();
  StringRef CPU = Own.empty() ? Options.CPU : Own;
  std::string Features = getFeatures(F, Options.Features);
  return Object ? getChipOf(*Object, F, CPU, Features)
                : Chip::create(Triple(Options.Triple), CPU, Features);
}

/// Whether amdpal would merge the register settings of the two functions.
static bool shareSettings(const Function &A, const Function &B) {
  auto GetStage = [](const Function &F) -> unsigned {
    switch (F.getCallingConv()) {
    case CallingConv::AMDGPU_PS:
      return 1;
    case CallingConv::AMDGPU_KERNEL:
    case CallingConv::SPIR_KERNEL:
    case CallingConv::AMDGPU_CS:
      return 2;
    default:
      return 0;
    }
  };
  return A.getName() != B.getName() && !B.isDeclaration() && GetStage(A) &&
         GetStage(A) == GetStage(B);
}

/// With \p Only, compiles that function without those that share its settings.
Expected<std::string> Subject::getAssemblyText(const Function *Only) {
  if (!Options.AssemblyPath.empty()) {
    auto Buffer = readFile(Options.AssemblyPath);
    if (!Buffer)
      return Buffer.takeError();
    return (*Buffer)->getBuffer().str();
  }

  std::string IR = Source->getBuffer().str();
  if (Only) {
    LLVMContext Scratch;
    std::unique_ptr<Module> Copy = cantFail(parse(*Source, Scratch));
    for (Function &F : make_early_inc_range(*Copy))
      if (shareSettings(*Only, F) && F.use_empty())
        F.eraseFromParent();
    // llc 19 does not survive a helper that has lost its callers.
    for (Function &F : make_early_inc_range(*Copy))
      if (F.hasLocalLinkage() && F.use_empty() &&
          F.getName() != Only->getName())
        F.eraseFromParent();
    IR.clear();
    raw_string_ostream(IR) << *Copy;
  }
  // A pipe cannot be read a second time.
  Expected<std::string> Text =
      Only || Path == "-" || !sys::fs::is_regular_file(Path)
          ? Options.LLC.compileText(IR)
          : Options.LLC.compileFile(Path);
  if (!Text)
    return make_error<CompileError>(toString(Text.takeError()));
  return Text;
}

Expected<std::unique_ptr<Assembly>>
Subject::loadText(const Function &F, const Chip &C, bool Alone) {
  std::optional<std::string> OwnText;
  std::optional<std::string> &Text = Alone ? OwnText : WholeText;
  if (!Text)
    if (Error E = getAssemblyText(Alone ? &F : nullptr).moveInto(Text))
      return E;
  Expected<std::unique_ptr<Assembly>> New = Assembly::load(C, *Text, *M);
  if (!New)
    return New.takeError();
  StringRef Stated = (*New)->getStatedTarget();
  if (!Options.AssemblyPath.empty() && !F.hasFnAttribute("target-cpu") &&
      !Stated.empty() && !Stated.contains(C.Name))
    return createStringError("the assembly is for " + Stated + ", not for " +
                             C.Name + " (-mcpu)");
  return New;
}

Expected<const Assembly &> Subject::getCode(const Function &F) {
  Expected<Chip> C = getChip(F);
  if (!C)
    return C.takeError();
  bool Alone =
      C->TT.getOS() == Triple::AMDPAL &&
      any_of(*M, [&](const Function &G) { return shareSettings(F, G); });
  if (Alone && (Object || !Options.AssemblyPath.empty()))
    return createStringError("amdpal metadata describes one function of "
                             "each stage, and the file has several");
  std::unique_ptr<Assembly> &Code =
      Loaded[(C->Name + "," + Twine(C->WaveSize) +
              (C->SplitWorkGroups ? "," : ",cumode,") +
              getFeatures(F, Alone ? F.getName() : ""))
                 .str()];
  if (Code)
    return *Code;

  Expected<std::unique_ptr<Assembly>> New =
      Object ? Assembly::load(*C, *Object) : loadText(F, *C, Alone);
  if (!New)
    return New.takeError();
  if (!Options.LLC.Program.empty() && any_of(*M, hasUnknownCallers)) {
    if (!SavedScalars)
      SavedScalars = findSavedScalars(Options.LLC);
    (*New)->setSavedScalars(*SavedScalars);
  }
  Code = std::move(*New);
  return *Code;
}
