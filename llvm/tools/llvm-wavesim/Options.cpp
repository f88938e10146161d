//===- Options.cpp - The command line of a simulation ---------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Options.h"

using namespace llvm;
using namespace llvm::wavesim;

cl::OptionCategory opts::Category("Simulation options");

cl::opt<std::string> opts::InputPath(cl::Positional, cl::desc("<IR file>"),
                                     cl::cat(Category));
cl::opt<std::string> opts::MArch("march", cl::desc("Must be amdgcn"),
                                 cl::init("amdgcn"), cl::cat(Category));
cl::opt<std::string>
    opts::MTriple("mtriple", cl::value_desc("triple"), cl::cat(Category),
                  cl::desc("Target triple (default: the file's, or amdgcn--)"));
cl::opt<std::string> opts::MCPU("mcpu", cl::value_desc("name"),
                                cl::desc("Target processor, as for llc"),
                                cl::cat(Category));
cl::list<std::string> opts::MAttrs("mattr", cl::CommaSeparated,
                                   cl::value_desc("+a,-b"),
                                   cl::desc("Target features, as for llc"),
                                   cl::cat(Category));
cl::opt<std::string>
    opts::LLC("llc", cl::value_desc("program"), cl::cat(Category),
              cl::desc("The compiler (default: the llc beside this tool)"));
cl::list<std::string> opts::LLCArgs("llc-arg", cl::value_desc("argument"),
                                    cl::desc("Pass an argument to llc"),
                                    cl::cat(Category));
cl::opt<unsigned> opts::LLCTimeout(
    "llc-timeout", cl::init(60), cl::value_desc("seconds"),
    cl::desc("Time limit for llc, or 0 for none (default: 60)"),
    cl::cat(Category));
cl::opt<std::string>
    opts::AssemblyPath("asm", cl::value_desc("file"), cl::cat(Category),
                       cl::desc("Judge this assembly, and do not run llc"));
cl::opt<std::string> opts::ObjectPath(
    "object", cl::value_desc("file"), cl::cat(Category),
    cl::desc("Judge this object or code object, and do not run llc"));
cl::list<std::string> opts::Functions("function", cl::value_desc("name"),
                                      cl::desc("Judge only this function"),
                                      cl::cat(Category));
cl::opt<uint64_t> opts::Seed("seed", cl::init(0), cl::value_desc("number"),
                             cl::desc("Seed for all that is random"),
                             cl::cat(Category));
cl::opt<unsigned> opts::Launches(
    "launches", cl::init(48), cl::value_desc("count"),
    cl::desc("Launches to make up for each function (default: 48)"),
    cl::cat(Category));
cl::opt<unsigned>
    opts::OnlyLaunch("launch", cl::value_desc("number"), cl::cat(Category),
                     cl::desc("Run only the made-up launch with this number"));
cl::opt<unsigned> opts::GuidedLaunches(
    "guided-launches", cl::init(1000), cl::value_desc("count"),
    cl::cat(Category),
    cl::desc("Most launches to add in search of code that has not run "
             "(default: 1000, or 0 with -launches or -launch)"));
cl::opt<std::string> opts::LaunchPath(
    "launch-file", cl::value_desc("file"), cl::cat(Category),
    cl::desc("Run the launch that this file states, and no other"));
cl::opt<bool> opts::RequireDefined(
    "require-defined", cl::cat(Category),
    cl::desc("Do not skip a made-up launch on which the IR is undefined"));
cl::opt<bool> opts::StatedOnly(
    "stated-only", cl::cat(Category),
    cl::desc("Compare with the LANE lines alone, not with the IR"));
cl::opt<bool> opts::IgnoreStated("ignore-stated", cl::cat(Category),
                                 cl::desc("Ignore the LANE lines"));
cl::opt<bool> opts::ReferenceOnly(
    "reference-only", cl::cat(Category),
    cl::desc("Run no machine code: compare the IR with the LANE lines, or "
             "else check that it is defined"));
cl::list<std::string> opts::Waived(
    "waive", cl::CommaSeparated, cl::value_desc("rule,..."),
    cl::desc("Do not report these named rules of the hardware, or all"),
    cl::cat(Category));
cl::opt<bool> opts::Trace(
    "trace", cl::cat(Category),
    cl::desc("Print each instruction that runs, with its exec mask"));
cl::opt<std::string> opts::JSONPath(
    "json", cl::ValueOptional, cl::value_desc("file"), cl::cat(Category),
    cl::desc("Write the verdicts as JSON to the file, or else in "
             "place of the text"));
cl::opt<std::string>
    opts::ReportPath("report", cl::value_desc("file.html"), cl::cat(Category),
                     cl::desc("Draw a launch of each function as a web page"));
cl::opt<std::string> opts::BufferPath(
    "save-buffers", cl::value_desc("directory"), cl::cat(Category),
    cl::desc("Write the buffers that the stated launch leaves"));
cl::opt<uint64_t> opts::MaxSteps(
    "max-steps", cl::init(20'000'000), cl::value_desc("count"),
    cl::desc("Most machine instructions in a launch (default: 20000000)"),
    cl::cat(Category));
cl::opt<unsigned> opts::MaxIRInstructions(
    "max-ir-instructions", cl::init(20'000), cl::value_desc("count"),
    cl::desc("Most IR instructions in the file (default: 20000)"),
    cl::cat(Category));

bool opts::printsJSON() {
  return JSONPath.getNumOccurrences() && (JSONPath.empty() || JSONPath == "-");
}

raw_ostream &opts::text() { return printsJSON() ? nulls() : outs(); }
