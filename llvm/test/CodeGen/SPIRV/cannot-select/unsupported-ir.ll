; Valid IR that SPIR-V cannot express is named in an error, with no crash.

; RUN: split-file %s %t
; RUN: not llc -O0 -mtriple=spirv64-unknown-unknown %t/i128.ll -o /dev/null 2>&1 | FileCheck %t/i128.ll
; RUN: not llc -O0 -mtriple=spirv64-unknown-unknown %t/fp128.ll -o /dev/null 2>&1 | FileCheck %t/fp128.ll
; RUN: not llc -O0 -mtriple=spirv64-unknown-unknown %t/length.ll -o /dev/null 2>&1 | FileCheck %t/length.ll
; RUN: not llc -O0 -mtriple=spirv64-unknown-unknown %t/pointers.ll -o /dev/null 2>&1 | FileCheck %t/pointers.ll
; RUN: not llc -O0 -mtriple=spirv64-unknown-unknown %t/address-space.ll -o /dev/null 2>&1 | FileCheck %t/address-space.ll
; RUN: not llc -O0 -mtriple=spirv-unknown-vulkan-compute %t/glsl-double.ll -o /dev/null 2>&1 | FileCheck %t/glsl-double.ll
; RUN: not llc -O0 -mtriple=spirv64-unknown-unknown %t/bfloat.ll -o /dev/null 2>&1 | FileCheck %t/bfloat.ll
; RUN: not llc -O0 -mtriple=spirv64-unknown-unknown %t/aggregate.ll -o /dev/null 2>&1 | FileCheck %t/aggregate.ll
; RUN: not llc -O0 -mtriple=spirv64-unknown-unknown %t/bswap.ll -o /dev/null 2>&1 | FileCheck %t/bswap.ll
; RUN: not llc -O0 -mtriple=spirv64-unknown-unknown %t/no-rule.ll -o /dev/null 2>&1 | FileCheck %t/no-rule.ll

;--- i128.ll
; CHECK: LLVM ERROR: cannot select: %r = add i128 %a, %a (in function: f): integers are at most 64 bits wide
define i128 @f(i128 %a) {
  %r = add i128 %a, %a
  ret i128 %r
}

;--- fp128.ll
; CHECK: LLVM ERROR: cannot select: %r = fneg fp128 %a (in function: f): floating-point numbers are at most 64 bits wide
define fp128 @f(fp128 %a) {
  %r = fneg fp128 %a
  ret fp128 %r
}

;--- length.ll
; CHECK: LLVM ERROR: cannot select: %r = add <5 x i32> %a, %a (in function: f): a vector has 2, 3, 4, 8 or 16 elements
define <5 x i32> @f(<5 x i32> %a) {
  %r = add <5 x i32> %a, %a
  ret <5 x i32> %r
}

;--- pointers.ll
; CHECK: LLVM ERROR: cannot select: <2 x ptr> %a (in function: f): there are no vectors of pointers
define void @f(<2 x ptr> %a) {
  ret void
}

;--- address-space.ll
; CHECK: LLVM ERROR: cannot select: ptr addrspace(9) %a (in function: f): the address space has no storage class
define void @f(ptr addrspace(9) %a) {
  ret void
}

;--- glsl-double.ll
; CHECK: LLVM ERROR: cannot select: {{.*}}G_FSIN{{.*}} (in function: f): GLSL.std.450 has it for 16 and 32 bits only
define double @f(double %a) {
  %r = call double @llvm.sin.f64(double %a)
  ret double %r
}

;--- bfloat.ll
; CHECK: LLVM ERROR: cannot select: %r = fadd bfloat %a, %a (in function: f): there is no arithmetic on bfloat
define bfloat @f(bfloat %a) {
  %r = fadd bfloat %a, %a
  ret bfloat %r
}

;--- aggregate.ll
; CHECK: LLVM ERROR: cannot select: {{.*}}llvm.vector.deinterleave2{{.*}} (in function: f): the operation is not supported with an aggregate result
define void @f(<4 x i32> %a) {
  %r = call {<2 x i32>, <2 x i32>} @llvm.vector.deinterleave2.v4i32(<4 x i32> %a)
  ret void
}

;--- bswap.ll
; CHECK: LLVM ERROR: cannot select: {{.*}}llvm.bswap.i48{{.*}} (in function: f): bytes are swapped in 16, 32 or 64 bits only
define i48 @f(i48 %a) {
  %r = call i48 @llvm.bswap.i48(i48 %a)
  ret i48 %r
}

;--- no-rule.ll
; CHECK: LLVM ERROR: cannot select: {{.*}}G_FCANONICALIZE{{.*}} (in function: f): the operation is not supported on these types
define float @f(float %a) {
  %r = call float @llvm.canonicalize.f32(float %a)
  ret float %r
}
