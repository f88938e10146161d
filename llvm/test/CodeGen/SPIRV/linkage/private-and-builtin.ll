; A private variable is not exported, and a shader links nothing for a builtin.

; RUN: split-file %s %t
; RUN: llc -mtriple=spirv-unknown-vulkan-compute %t/private.ll -o - | FileCheck %t/private.ll
; RUN: %if spirv-tools %{ llc -mtriple=spirv-unknown-vulkan-compute %t/private.ll -o - -filetype=obj | spirv-val %}
; RUN: llc -mtriple=spirv-unknown-vulkan-compute %t/thread-id.ll -o - | FileCheck %t/thread-id.ll
; RUN: %if spirv-tools %{ llc -mtriple=spirv-unknown-vulkan-compute %t/thread-id.ll -o - -filetype=obj | spirv-val %}

;--- private.ll
; CHECK-NOT: Linkage
; CHECK: OpFunctionEnd
@t = private unnamed_addr constant [2 x i32] [i32 1, i32 2]
@s = internal addrspace(3) global i32 undef

define void @main() #0 {
  %i = load i32, ptr addrspace(3) @s, align 4
  %p = getelementptr [2 x i32], ptr @t, i32 0, i32 %i
  %v = load i32, ptr %p, align 4
  store i32 %v, ptr addrspace(3) @s, align 4
  ret void
}

attributes #0 = { "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" }

;--- thread-id.ll
; CHECK-NOT: Linkage
; CHECK: OpFunctionEnd
@s = internal addrspace(3) global i32 undef

define void @main() #0 {
  %i = call i32 @llvm.spv.thread.id(i32 0)
  store volatile i32 %i, ptr addrspace(3) @s, align 4
  ret void
}

declare i32 @llvm.spv.thread.id(i32) #1

attributes #0 = { "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" }
attributes #1 = { nounwind willreturn memory(none) }
