; RUN: llc -O0 -mtriple=spirv64-unknown-unknown %s -o - | FileCheck %s
; RUN: %if spirv-tools %{ llc -O0 -mtriple=spirv64-unknown-unknown %s -o - -filetype=obj | spirv-val %}

; An ordering applies to the memory that is named with it: CrossWorkgroupMemory
; (512) for a global pointer.

; CHECK-DAG: [[I32:%[0-9]+]] = OpTypeInt 32 0
; CHECK-DAG: [[BOTH:%[0-9]+]] = OpConstant [[I32]] 520{{$}}
; CHECK-DAG: [[ACQ:%[0-9]+]] = OpConstant [[I32]] 514{{$}}
; CHECK:     OpAtomicCompareExchange [[I32]] {{%[0-9]+}} {{%[0-9]+}} [[BOTH]] [[ACQ]] {{%}}
; CHECK:     OpAtomicIAdd [[I32]] {{%[0-9]+}} {{%[0-9]+}} [[BOTH]] {{%}}

define spir_func i32 @lock_and_count(ptr addrspace(1) %lock, ptr addrspace(1) %count, i32 %free, i32 %me) {
  %pair = cmpxchg ptr addrspace(1) %lock, i32 %free, i32 %me acq_rel acquire
  %owner = extractvalue { i32, i1 } %pair, 0
  %before = atomicrmw add ptr addrspace(1) %count, i32 %owner acq_rel
  ret i32 %before
}
