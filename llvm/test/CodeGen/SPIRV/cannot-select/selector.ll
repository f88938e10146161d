; Each way in which a selector fails gives an error that names the instruction
; and the cause, and no crash.

; RUN: split-file %s %t
; RUN: not llc -O0 -mtriple=spirv64-unknown-unknown %t/intrinsic.ll -o /dev/null 2>&1 | FileCheck %t/intrinsic.ll
; RUN: not llc -O0 -mtriple=spirv-unknown-vulkan-compute %t/ext-inst.ll -o /dev/null 2>&1 | FileCheck %t/ext-inst.ll
; RUN: not llc -O0 -mtriple=spirv64-unknown-unknown %t/stacksave.ll -o /dev/null 2>&1 | FileCheck %t/stacksave.ll
; RUN: not llc -O0 -mtriple=spirv64-unknown-unknown %t/stackrestore.ll -o /dev/null 2>&1 | FileCheck %t/stackrestore.ll
; RUN: not llc -O0 -mtriple=spirv64-unknown-unknown %t/addrspacecast.ll -o /dev/null 2>&1 | FileCheck %t/addrspacecast.ll
; RUN: not llc -O0 -mtriple=spirv32-unknown-unknown %t/bitcast.ll -o /dev/null 2>&1 | FileCheck %t/bitcast.ll
; RUN: not llc -O0 -mtriple=spirv64-unknown-unknown %t/any.ll -o /dev/null 2>&1 | FileCheck %t/any.ll
; RUN: not llc -O0 -mtriple=spirv64-unknown-unknown %t/index.ll -o /dev/null 2>&1 | FileCheck %t/index.ll
; RUN: not llc -O0 -mtriple=spirv-unknown-vulkan-compute %t/thread-id.ll -o /dev/null 2>&1 | FileCheck %t/thread-id.ll
; RUN: not llc -O0 -mtriple=spirv64-unknown-unknown %t/cmpxchg-operands.ll -o /dev/null 2>&1 | FileCheck %t/cmpxchg-operands.ll
; RUN: not llc -O0 -mtriple=spirv64-unknown-unknown %t/operand-count.ll -o /dev/null 2>&1 | FileCheck %t/operand-count.ll
; RUN: not llc -O0 -mtriple=spirv64-unknown-unknown %t/result-type.ll -o /dev/null 2>&1 | FileCheck %t/result-type.ll
; RUN: not llc -O0 -mtriple=spirv64-unknown-unknown %t/operand-type.ll -o /dev/null 2>&1 | FileCheck %t/operand-type.ll
; RUN: not llc -O0 -mtriple=spirv64-unknown-unknown %t/operand-width.ll -o /dev/null 2>&1 | FileCheck %t/operand-width.ll

;--- intrinsic.ll
; CHECK: LLVM ERROR: cannot select: {{.*}}llvm.spv.create.handle{{.*}} (in function: f): the intrinsic is not supported
define ptr @f() {
  %r = call ptr @llvm.spv.create.handle(i8 1)
  ret ptr %r
}

;--- ext-inst.ll
; CHECK: LLVM ERROR: cannot select: {{.*}}G_FEXP10{{.*}} (in function: f): the extended instruction set has no such operation
define float @f(float %a) {
  %r = call float @llvm.exp10.f32(float %a)
  ret float %r
}

;--- stacksave.ll
; CHECK: LLVM ERROR: cannot select: {{.*}}G_STACKSAVE{{.*}} (in function: f): llvm.stacksave{{.*}}SPV_INTEL_variable_length_array
define ptr @f() {
  %r = call ptr @llvm.stacksave.p0()
  ret ptr %r
}

;--- stackrestore.ll
; CHECK: LLVM ERROR: cannot select: G_STACKRESTORE{{.*}} (in function: f): llvm.stackrestore{{.*}}SPV_INTEL_variable_length_array
define void @f(ptr %p) {
  call void @llvm.stackrestore.p0(ptr %p)
  ret void
}

;--- addrspacecast.ll
; CHECK: LLVM ERROR: cannot select: {{.*}}G_ADDRSPACE_CAST{{.*}} (in function: f): there is no cast between these storage classes
define ptr addrspace(1) @f(ptr addrspace(2) %p) {
  %r = addrspacecast ptr addrspace(2) %p to ptr addrspace(1)
  ret ptr addrspace(1) %r
}

;--- bitcast.ll
; CHECK: LLVM ERROR: cannot select: {{.*}}G_BITCAST{{.*}} (in function: f): incompatible result and operand types in a bitcast
define float @f(ptr %a) {
  %r = call float @llvm.spv.bitcast.f32.p0(ptr %a)
  ret float %r
}

;--- any.ll
; CHECK: LLVM ERROR: cannot select: {{.*}}llvm.spv.any{{.*}} (in function: f): the operand must be a boolean or a number
define i1 @f(ptr %p) {
  %r = call i1 @llvm.spv.any.p0(ptr %p)
  ret i1 %r
}

;--- index.ll
; CHECK: LLVM ERROR: cannot select: {{.*}}llvm.spv.extractv{{.*}} (in function: f): the index must be a constant
define i32 @f(i32 %a, i32 %i) {
  %r = call i32 (i32, ...) @llvm.spv.extractv.i32(i32 %a, i32 %i)
  ret i32 %r
}

;--- thread-id.ll
; CHECK: LLVM ERROR: cannot select: {{.*}}llvm.spv.thread.id{{.*}} (in function: f): the dimension must be the constant 0, 1 or 2
define i32 @f(i32 %d) {
  %r = call i32 @llvm.spv.thread.id(i32 %d)
  ret i32 %r
}

;--- cmpxchg-operands.ll
; CHECK: LLVM ERROR: cannot select: {{.*}}llvm.spv.cmpxchg{{.*}} (in function: f): expected a pointer, two values, a scope and two memory semantics
define i32 @f(ptr %p) {
  %r = call i32 (ptr, ...) @llvm.spv.cmpxchg.p0(ptr %p)
  ret i32 %r
}

;--- operand-count.ll
; CHECK: LLVM ERROR: cannot select: {{.*}}llvm.spv.switch{{.*}} (in function: f): OpSwitch expects at least 2 operands, not 1
define void @f(i32 %a) {
  call void (i32, ...) @llvm.spv.switch.i32(i32 %a)
  ret void
}

;--- result-type.ll
; CHECK: LLVM ERROR: cannot select: {{.*}}llvm.spv.cmpxchg{{.*}} (in function: f): OpAtomicCompareExchange cannot produce a result of this type
define i32 @f(ptr %p, float %a) {
  %r = call i32 (ptr, ...) @llvm.spv.cmpxchg.p0(ptr %p, float %a, float %a, i32 1, i32 0, i32 0)
  ret i32 %r
}

;--- operand-type.ll
; CHECK: LLVM ERROR: cannot select: {{.*}}llvm.spv.cmpxchg{{.*}} (in function: f): OpAtomicCompareExchange cannot take the type of operand 7
define i32 @f(ptr %p, float %a, i32 %b) {
  %r = call i32 (ptr, ...) @llvm.spv.cmpxchg.p0(ptr %p, float %a, i32 %b, i32 1, i32 0, i32 0)
  ret i32 %r
}

;--- operand-width.ll
; CHECK: LLVM ERROR: cannot select: {{.*}}llvm.spv.cmpxchg{{.*}} (in function: f): OpAtomicCompareExchange has a result that does not match operand 7
define i32 @f(ptr %p, i64 %a, i32 %b) {
  %r = call i32 (ptr, ...) @llvm.spv.cmpxchg.p0(ptr %p, i64 %a, i32 %b, i32 1, i32 0, i32 0)
  ret i32 %r
}
