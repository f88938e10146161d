; A shader reaches the member that the IR names, also in a callee.

; RUN: split-file %s %t
; RUN: llc -mtriple=spirv-unknown-vulkan-compute %t/cast-member.ll -o - | FileCheck %t/cast-member.ll
; RUN: %if spirv-tools %{ llc -mtriple=spirv-unknown-vulkan-compute %t/cast-member.ll -o - -filetype=obj | spirv-val %}
; RUN: llc -mtriple=spirv-unknown-vulkan-compute %t/array-beside-scalar.ll -o - | FileCheck %t/array-beside-scalar.ll
; RUN: %if spirv-tools %{ llc -mtriple=spirv-unknown-vulkan-compute %t/array-beside-scalar.ll -o - -filetype=obj | spirv-val %}
; RUN: llc -mtriple=spirv-unknown-vulkan-compute %t/second-array.ll -o - | FileCheck %t/second-array.ll
; RUN: %if spirv-tools %{ llc -mtriple=spirv-unknown-vulkan-compute %t/second-array.ll -o - -filetype=obj | spirv-val %}
; RUN: llc -mtriple=spirv-unknown-vulkan-compute %t/getter.ll -o - | FileCheck %t/getter.ll
; RUN: %if spirv-tools %{ llc -mtriple=spirv-unknown-vulkan-compute %t/getter.ll -o - -filetype=obj | spirv-val %}
; RUN: llc -mtriple=spirv-unknown-vulkan-compute %t/two-callers.ll -o - | FileCheck %t/two-callers.ll
; RUN: %if spirv-tools %{ llc -mtriple=spirv-unknown-vulkan-compute %t/two-callers.ll -o - -filetype=obj | spirv-val %}
; RUN: llc -mtriple=spirv-unknown-vulkan-compute %t/offset.ll -o - | FileCheck %t/offset.ll
; RUN: %if spirv-tools %{ llc -mtriple=spirv-unknown-vulkan-compute %t/offset.ll -o - -filetype=obj | spirv-val %}
; RUN: llc -mtriple=spirv-unknown-vulkan-compute %t/two-accesses.ll -o - | FileCheck %t/two-accesses.ll
; RUN: %if spirv-tools %{ llc -mtriple=spirv-unknown-vulkan-compute %t/two-accesses.ll -o - -filetype=obj | spirv-val %}

;--- cast-member.ll
; CHECK-DAG: %[[#FLOAT:]] = OpTypeFloat 32
; CHECK: OpLoad %[[#FLOAT]]
%S = type { [4 x i32], [4 x float] }

@s = internal addrspace(3) global %S undef
@o = addrspace(3) global i32 undef

define void @w(i32 %i, float %x) {
  %1 = sext i32 %i to i64
  %p = getelementptr inbounds %S, ptr addrspace(3) @s, i64 0, i32 1, i64 %1
  store float %x, ptr addrspace(3) %p, align 4
  ret void
}

define i32 @f(i32 %i) {
  %1 = sext i32 %i to i64
  %p = getelementptr inbounds %S, ptr addrspace(3) @s, i64 0, i32 1, i64 %1
  %v1 = load i32, ptr addrspace(3) %p, align 4
  ret i32 %v1
}

;--- array-beside-scalar.ll
; CHECK: OpBranchConditional
; CHECK-COUNT-2: OpLoad
%S = type { [4 x i32], i32 }

@s = internal addrspace(3) global %S undef

define i32 @f(i32 %i) {
  %p = getelementptr inbounds [4 x i32], ptr addrspace(3) @s, i32 0, i32 %i
  %v = load i32, ptr addrspace(3) %p, align 4
  ret i32 %v
}

;--- second-array.ll
; CHECK: OpBranchConditional
; CHECK-COUNT-2: OpLoad
define i32 @f(i32 %i) {
  %a = alloca { [2 x i32], [2 x i32] }, align 8
  %q = getelementptr inbounds i8, ptr %a, i32 8
  %p = getelementptr inbounds [2 x i32], ptr %q, i32 0, i32 %i
  %v = load i32, ptr %p, align 4
  ret i32 %v
}

;--- getter.ll
; CHECK-NOT: OpFunctionCall
; CHECK: OpFunctionEnd
%S = type { i32, i32 }

define internal i32 @get(ptr %this) {
  %v = load i32, ptr %this, align 4
  ret i32 %v
}

define i32 @f() {
  %s = alloca %S, align 8
  store %S { i32 1, i32 2 }, ptr %s, align 4
  %r = call i32 @get(ptr %s)
  ret i32 %r
}

;--- two-callers.ll
; CHECK-NOT: OpFunctionCall
; CHECK: OpFunctionEnd
define internal void @g(ptr %p) {
  ret void
}

define internal void @h(ptr %p) {
  call void @g(ptr %p)
  ret void
}

define i32 @f() {
  %a = alloca [4 x i32], align 4
  %b = alloca float, align 4
  call void @h(ptr %a)
  call void @h(ptr %b)
  ret i32 0
}

;--- offset.ll
; CHECK-NOT: OpFunctionCall
; CHECK: OpFunctionEnd
define internal void @g(ptr %p) {
  %q = getelementptr inbounds i8, ptr %p, i64 4
  store float 1.000000e+00, ptr %q, align 4
  ret void
}

define i32 @f() {
  %a = alloca { i32, float }, align 8
  call void @g(ptr %a)
  ret i32 0
}

;--- two-accesses.ll
; CHECK: OpFunctionEnd
define internal void @g(ptr %p) {
  store i32 1, ptr %p, align 4
  %v = load float, ptr %p, align 4
  ret void
}

define i32 @f() {
  %a = alloca i32, align 4
  call void @g(ptr %a)
  ret i32 0
}
