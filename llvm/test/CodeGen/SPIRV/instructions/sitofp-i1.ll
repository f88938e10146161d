; RUN: llc -O0 -mtriple=spirv64-unknown-unknown %s -o - | FileCheck %s
; RUN: %if spirv-tools %{ llc -O0 -mtriple=spirv64-unknown-unknown %s -o - -filetype=obj | spirv-val %}

; A signed i1 that is true is -1.

; CHECK-DAG: [[I32:%[0-9]+]] = OpTypeInt 32 0
; CHECK-DAG: [[ONES:%[0-9]+]] = OpConstant [[I32]] {{4294967295|-1}}{{$}}
; CHECK:     [[WIDE:%[0-9]+]] = OpSelect [[I32]] {{%[0-9]+}} [[ONES]] {{%}}
; CHECK:     OpConvertSToF {{%[0-9]+}} [[WIDE]]

define spir_func float @neg_flag(i32 %a) {
  %b = icmp eq i32 %a, 3
  %f = sitofp i1 %b to float
  ret float %f
}
