; Global, constant, private and flat memory, LDS, barriers and atomics.
; RUN: llvm-wavesim -reference-only %s

@shared = addrspace(3) global [4 x i32] poison
@squares = addrspace(4) constant [4 x i16] [i16 0, i16 1, i16 4, i16 9]
@last = addrspace(4) constant ptr addrspace(4) getelementptr (i16, ptr addrspace(4) @squares, i32 3)

; LANE:
; LANE:
; LANE:
; LANE:
; BUFFER: %io i32 10 11 12 13 14 -> 13 12 11 10 14
define amdgpu_kernel void @reverse(ptr addrspace(1) %io) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %mine = getelementptr i32, ptr addrspace(1) %io, i32 %id
  %v = load i32, ptr addrspace(1) %mine
  %to = getelementptr i32, ptr addrspace(3) @shared, i32 %id
  store i32 %v, ptr addrspace(3) %to
  call void @llvm.amdgcn.s.barrier()
  %peer = sub i32 3, %id
  %from = getelementptr i32, ptr addrspacecast (ptr addrspace(3) @shared to ptr), i32 %peer
  %w = load i32, ptr %from
  store i32 %w, ptr addrspace(1) %mine
  ret void
}

; LANE: 2 -> 13
define amdgpu_ps i16 @table(i32 %i) {
  %p = getelementptr [4 x i16], ptr addrspace(4) @squares, i32 0, i32 %i
  %a = load i16, ptr addrspace(4) %p
  %q = load ptr addrspace(4), ptr addrspace(4) @last
  %b = load i16, ptr addrspace(4) %q
  %r = add i16 %a, %b
  ret i16 %r
}

define internal void @overwrite(ptr addrspace(5) byval({ i8, i32 }) %copy) {
  store i64 0, ptr addrspace(5) %copy, align 4
  ret void
}

; Each lane has its own alloca, and a byval argument is a copy.
; LANE: 1 -> 0x01010101
; LANE: 2 -> 0x02020202
define amdgpu_ps i32 @private(i8 %fill) {
  %a = alloca { i8, i32 }, addrspace(5)
  %b = alloca { i8, i32 }, addrspace(5)
  call void @llvm.memset.p5.i32(ptr addrspace(5) %a, i8 %fill, i32 8, i1 false)
  call void @llvm.memcpy.p5.p5.i32(ptr addrspace(5) %b, ptr addrspace(5) %a, i32 8, i1 false)
  call void @overwrite(ptr addrspace(5) byval({ i8, i32 }) %b)
  %field = getelementptr { i8, i32 }, ptr addrspace(5) %b, i32 0, i32 1
  %r = load i32, ptr addrspace(5) %field
  ret i32 %r
}

; Additions commute, and equal stores do not conflict.
; UNIFORM: 5
; LANE:
; LANE:
; LANE:
; BUFFER: %out i32 100 0 -> 115 3
define amdgpu_kernel void @total(ptr addrspace(1) %out, i32 %step) {
  %old = atomicrmw add ptr addrspace(1) %out, i32 %step monotonic
  %packet = call ptr addrspace(4) @llvm.amdgcn.dispatch.ptr()
  %field = getelementptr i8, ptr addrspace(4) %packet, i32 4
  %size = load i16, ptr addrspace(4) %field
  %second = getelementptr i32, ptr addrspace(1) %out, i32 1
  store i16 %size, ptr addrspace(1) %second
  ret void
}

; A lane stores until it is killed.
; LANE: 0 0 -> killed
; LANE: 2 1 -> 0
; BUFFER: %out i8 0 0 0 0 -> 1 0 1 1
define amdgpu_ps i32 @store_and_die(ptr addrspace(1) inreg %out, i32 %i, i1 %keep) {
  %before = getelementptr i8, ptr addrspace(1) %out, i32 %i
  store i8 1, ptr addrspace(1) %before
  call void @llvm.amdgcn.kill(i1 %keep)
  %after = getelementptr i8, ptr addrspace(1) %before, i32 1
  store i8 1, ptr addrspace(1) %after
  ret i32 0
}
