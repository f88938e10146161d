# Most of the time that a back-end file takes goes into the same few headers.

set(ir_headers
  <llvm/IR/Constants.h>
  <llvm/IR/IRBuilder.h>
  <llvm/IR/Instructions.h>
  <llvm/IR/IntrinsicInst.h>
  <llvm/IR/Module.h>
  <llvm/IR/PassManager.h>
  <llvm/Support/CommandLine.h>)
set(codegen_headers ${ir_headers}
  <llvm/CodeGen/MachineFrameInfo.h>
  <llvm/CodeGen/MachineFunctionPass.h>
  <llvm/CodeGen/MachineInstrBuilder.h>
  <llvm/CodeGen/MachineModuleInfo.h>
  <llvm/CodeGen/MachineRegisterInfo.h>
  <llvm/CodeGen/TargetInstrInfo.h>
  <llvm/CodeGen/TargetLowering.h>
  <llvm/CodeGen/TargetSubtargetInfo.h>
  <llvm/Target/TargetMachine.h>)

list(TRANSFORM LLVM_TARGETS_TO_BUILD REPLACE "^.+$" "LLVM\\0CodeGen"
  OUTPUT_VARIABLE back_ends)
foreach(target LLVMCodeGen LLVMSelectionDAG LLVMGlobalISel LLVMAsmPrinter
    ${back_ends} llvm-reduce)
  target_precompile_headers(${target} PRIVATE ${codegen_headers})
endforeach()
