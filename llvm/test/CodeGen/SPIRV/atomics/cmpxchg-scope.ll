; RUN: llc -O0 -mtriple=spirv64-unknown-unknown %s -o - | FileCheck %s
; RUN: %if spirv-tools %{ llc -O0 -mtriple=spirv64-unknown-unknown %s -o - -filetype=obj | spirv-val %}

; The scope does not depend on which other scopes the module mentions first.

; CHECK-DAG: [[I32:%[0-9]+]] = OpTypeInt 32 0
; CHECK-DAG: [[DEVICE:%[0-9]+]] = OpConstant [[I32]] 1{{$}}
; CHECK:     OpAtomicCompareExchange [[I32]] {{%[0-9]+}} [[DEVICE]] {{%}}

define spir_func i32 @claim(ptr addrspace(1) %slot, i32 %old, i32 %new) {
  fence syncscope("workgroup") seq_cst
  fence syncscope("subgroup") seq_cst
  %pair = cmpxchg ptr addrspace(1) %slot, i32 %old, i32 %new syncscope("device") seq_cst seq_cst
  %seen = extractvalue { i32, i1 } %pair, 0
  ret i32 %seen
}
