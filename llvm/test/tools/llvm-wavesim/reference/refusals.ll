; The reference names why it has no result.
; RUN: not llvm-wavesim -reference-only %s | FileCheck %s

@constant = addrspace(1) constant i32 0

; LANE: 1
; LANE: 0
; CHECK: @divide: unjudged: undefined behavior: division by zero (lane 1, at '%r = udiv i32 7, %x' in @divide)
define amdgpu_ps i32 @divide(i32 %x) {
  %r = udiv i32 7, %x
  ret i32 %r
}

; LANE: 0x80000000
; CHECK: @overflow: unjudged: undefined behavior: signed division overflows
define amdgpu_ps i32 @overflow(i32 %x) {
  %r = srem i32 %x, -1
  ret i32 %r
}

; CHECK: @reach: unjudged: undefined behavior: unreachable is reached
define amdgpu_ps void @reach() {
  unreachable
}

; LANE: 0
; CHECK: @on_poison: unjudged: undefined behavior: branch on poison
define amdgpu_ps void @on_poison(i32 %x) {
  %less = sub nuw i32 %x, 1
  switch i32 %less, label %exit []
exit:
  ret void
}

; CHECK: @uninitialized: unjudged: undefined behavior: branch on undef
define amdgpu_ps void @uninitialized() {
  %p = alloca i32, addrspace(5)
  %v = load i32, ptr addrspace(5) %p
  switch i32 %v, label %exit []
exit:
  ret void
}

; CHECK: @frozen: unjudged: no single right result: kill on a value that the IR leaves open
define amdgpu_ps void @frozen() {
  %c = freeze i1 poison
  call void @llvm.amdgcn.kill(i1 %c)
  ret void
}

; CHECK: @null: unjudged: undefined behavior: store through a null pointer
define amdgpu_ps void @null() {
  store i32 0, ptr addrspace(1) null
  ret void
}

; CHECK: @read_only: unjudged: undefined behavior: store to constant memory
define amdgpu_ps void @read_only() {
  store i32 1, ptr addrspace(1) @constant
  ret void
}

; CHECK: @overrun: unjudged: undefined behavior: store outside its object
define amdgpu_ps void @overrun() {
  %p = alloca i32, addrspace(5)
  store i64 0, ptr addrspace(5) %p, align 4
  ret void
}

; LANE:
; BUFFER: %p i8 1 2 3
; CHECK: @short_buffer: unjudged: undefined behavior: load at 0x{{[0-9A-Fa-f]+}} is outside every buffer
define amdgpu_ps i32 @short_buffer(ptr addrspace(1) inreg %p) {
  %r = load i32, ptr addrspace(1) %p
  ret i32 %r
}

; CHECK: @misaligned: unjudged: undefined behavior: the address is not aligned to 4 bytes
define amdgpu_ps i32 @misaligned(ptr addrspace(1) inreg %p) {
  %q = getelementptr i8, ptr addrspace(1) %p, i32 2
  %r = load i32, ptr addrspace(1) %q, align 4
  ret i32 %r
}

define internal ptr addrspace(5) @leak() {
  %p = alloca i32, addrspace(5)
  ret ptr addrspace(5) %p
}

; CHECK: @dangling: unjudged: undefined behavior: load outside its object
define amdgpu_ps i32 @dangling() {
  %p = call ptr addrspace(5) @leak()
  %r = load i32, ptr addrspace(5) %p
  ret i32 %r
}

; CHECK: @assumes: unjudged: undefined behavior: an assumption is false
define amdgpu_ps void @assumes() {
  call void @llvm.assume(i1 false)
  ret void
}

; CHECK: @race: unjudged: no single right result: data race
define amdgpu_kernel void @race(ptr addrspace(1) %p) {
  %old = load i32, ptr addrspace(1) %p
  %new = add i32 %old, 1
  store i32 %new, ptr addrspace(1) %p
  ret void
}

; CHECK: @scalar_operand: unjudged: no single right result: lanes pass different values
define amdgpu_ps i32 @scalar_operand(i32 %x) {
  %r = call i32 @llvm.amdgcn.s.wqm.i32(i32 %x)
  ret i32 %r
}

; CHECK: @short_pointer: unjudged: the reference does not support address space 2
define amdgpu_ps i32 @short_pointer(i32 %x) {
  %p = inttoptr i32 %x to ptr addrspace(2)
  %r = load i32, ptr addrspace(2) %p
  ret i32 %r
}

declare void @elsewhere()

; CHECK: @external: unjudged: the reference does not support calling @elsewhere, which has no body
define amdgpu_kernel void @external() {
  call void @elsewhere()
  ret void
}

; CHECK: @clock: unjudged: the reference does not support the intrinsic llvm.amdgcn.s.memtime
define amdgpu_ps i64 @clock() {
  %r = call i64 @llvm.amdgcn.s.memtime()
  ret i64 %r
}

; LANE:
; CHECK: @endless: unjudged: limit passed: the IR has not ended after 200000 steps
define amdgpu_ps void @endless() {
  br label %loop
loop:
  br label %loop
}

; CHECK: @bottomless: unjudged: limit passed: calls nested more than 200 deep
define void @bottomless() {
  call void @bottomless()
  ret void
}

; CHECK: @huge: unjudged: limit passed: more than 64 MiB of private memory and LDS
define amdgpu_ps void @huge() {
  %p = alloca [100000000 x i32], addrspace(5)
  ret void
}

; CHECK: @strict: unjudged: the reference does not support the intrinsic llvm.experimental.constrained.fmul.f32
define float @strict(float %x) strictfp {
  %r = call float @llvm.experimental.constrained.fmul.f32(float %x, float %x, metadata !"round.dynamic", metadata !"fpexcept.strict") strictfp
  ret float %r
}
