; A made-up launch with undefined behavior is skipped and counted.
; RUN: llvm-wavesim -mcpu=gfx900 %s | FileCheck %s
; CHECK:      @row: right
; CHECK-NEXT: not evaluated on [[#SKIPPED:]]: undefined behavior: division by zero
; CHECK-NEXT: verdict: right launches={{[0-9]+}} instructions={{[0-9]+}} skipped=[[#SKIPPED]] ran={{[0-9]+/[0-9]+}} bits={{[1-9]}}
; RUN: not llvm-wavesim -mcpu=gfx900 -require-defined %s | FileCheck %s --check-prefix=STRICT
; STRICT: @row: unjudged: undefined behavior: division by zero

target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @row(ptr addrspace(1) %out, i32 %width) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %row = udiv i32 %id, %width
  %p = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %row, ptr addrspace(1) %p
  ret void
}
