; RUN: llc -O0 -mtriple=spirv64-unknown-unknown %s -o - | FileCheck %s
; RUN: %if spirv-tools %{ llc -O0 -mtriple=spirv64-unknown-unknown %s -o - -filetype=obj | spirv-val %}

; Atomic loads and stores stay atomic.

; CHECK-DAG: %[[#I32:]] = OpTypeInt 32 0
; CHECK-DAG: %[[#Zero:]] = OpConstantNull %[[#I32]]
; CHECK-DAG: %[[#Workgroup:]] = OpConstant %[[#I32]] 2{{$}}
; CHECK-DAG: %[[#Device:]] = OpConstant %[[#I32]] 1{{$}}
; CHECK-DAG: %[[#GlobalAcquire:]] = OpConstant %[[#I32]] 514{{$}}
; CHECK-DAG: %[[#GlobalRelease:]] = OpConstant %[[#I32]] 516{{$}}
; CHECK-DAG: %[[#LocalSeqCst:]] = OpConstant %[[#I32]] 272{{$}}
; CHECK-DAG: %[[#I64:]] = OpTypeInt 64 0
; CHECK-DAG: %[[#Float:]] = OpTypeFloat 32

; CHECK: %[[#Token:]] = OpAtomicLoad %[[#I32]] %[[#]] %[[#Zero]] %[[#GlobalAcquire]]
; CHECK: OpAtomicStore %[[#]] %[[#Zero]] %[[#GlobalRelease]] %[[#Token]]
define spir_func void @pass_token(ptr addrspace(1) %inbox, ptr addrspace(1) %outbox) {
  %token = load atomic i32, ptr addrspace(1) %inbox acquire, align 4
  store atomic i32 %token, ptr addrspace(1) %outbox release, align 4
  ret void
}

; CHECK: %[[#F:]] = OpAtomicLoad %[[#Float]] %[[#]] %[[#Zero]] %[[#Zero]]
; CHECK: OpAtomicStore %[[#]] %[[#Workgroup]] %[[#LocalSeqCst]] %[[#F]]
define spir_func void @local_float(ptr addrspace(3) %p, ptr addrspace(3) %q) {
  %f = load atomic float, ptr addrspace(3) %p unordered, align 4
  store atomic float %f, ptr addrspace(3) %q syncscope("workgroup") seq_cst, align 4
  ret void
}

; The value is the constant that also is the scope.
; CHECK: OpAtomicStore %[[#]] %[[#Device]] %[[#GlobalRelease]] %[[#Device]]
define spir_func void @set_flag(ptr addrspace(1) %p) {
  store atomic i32 1, ptr addrspace(1) %p syncscope("device") release, align 4
  ret void
}

; CHECK: %[[#Bits:]] = OpAtomicLoad %[[#I64]]
; CHECK: %[[#Ptr:]] = OpConvertUToPtr %[[#]] %[[#Bits]]
; CHECK: %[[#Again:]] = OpConvertPtrToU %[[#I64]] %[[#Ptr]]
; CHECK: OpAtomicStore %[[#]] %[[#Zero]] %[[#GlobalRelease]] %[[#Again]]
; CHECK: OpAtomicCompareExchange %[[#I64]]
define spir_func void @pointer(ptr addrspace(1) %p, ptr addrspace(1) %q) {
  %v = load atomic ptr addrspace(1), ptr addrspace(1) %p acquire, align 8
  store atomic ptr addrspace(1) %v, ptr addrspace(1) %q release, align 8
  cmpxchg ptr addrspace(1) %p, ptr addrspace(1) %v, ptr addrspace(1) %q acquire acquire
  ret void
}

; Constant memory allows no atomic instruction, and needs none.
; CHECK: OpLoad %[[#I32]]
define spir_func i32 @constant(ptr addrspace(2) %p) {
  %v = load atomic i32, ptr addrspace(2) %p acquire, align 4
  ret i32 %v
}
