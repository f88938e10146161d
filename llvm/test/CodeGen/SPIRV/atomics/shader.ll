; RUN: llc -O0 -mtriple=spirv-unknown-vulkan-compute %s -o - | FileCheck %s
; RUN: %if spirv-tools %{ llc -O0 -mtriple=spirv-unknown-vulkan-compute %s -o - -filetype=obj | spirv-val %}

; CHECK-DAG: %[[#I32:]] = OpTypeInt 32 0
; CHECK-DAG: %[[#Device:]] = OpConstant %[[#I32]] 1{{$}}
; CHECK-DAG: %[[#SharedAcquire:]] = OpConstant %[[#I32]] 834{{$}}

; A shader may use no atomic instruction on function memory.
; CHECK-NOT: OpAtomic
; CHECK:     OpIAdd
; CHECK-NOT: OpAtomic
; CHECK:     OpMemoryBarrier %[[#Device]] %[[#SharedAcquire]]
define i32 @private(i32 %a) {
  %p = alloca i32
  store atomic i32 %a, ptr %p release, align 4
  atomicrmw add ptr %p, i32 %a seq_cst
  cmpxchg ptr %p, i32 %a, i32 7 seq_cst seq_cst
  %v = load atomic i32, ptr %p acquire, align 4
  fence acquire
  ret i32 %v
}
