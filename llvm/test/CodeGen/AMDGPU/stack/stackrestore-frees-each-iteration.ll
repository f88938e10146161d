; RUN: llvm-wavesim -stated-only -mcpu=gfx900 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -stated-only -mcpu=gfx900 -llc-arg=-verify-machineinstrs -llc-arg=-global-isel %s
; RUN: llvm-wavesim -stated-only -mcpu=gfx900 -llc-arg=-verify-machineinstrs -llc-arg=-O0 %s

; Each kernel stores how far its array has moved up in the last iteration. That
; must be nothing, also where one lane skips the loop and another has left it.

target triple = "amdgcn-amd-amdhsa"

; UNIFORM: 16
; LANE:
; LANE:
; LANE:
; BUFFER: %out i32 7 7 7 -> 7 * 0
define amdgpu_kernel void @rotated(ptr addrspace(1) %out, i32 %n) {
entry:
  %variable = alloca ptr addrspace(5), addrspace(5)
  %x = call i32 @llvm.amdgcn.workitem.id.x()
  %skips = icmp eq i32 %x, 0
  br i1 %skips, label %end, label %before

before:
  %last = mul i32 %x, 4
  %first = call ptr addrspace(5) @llvm.stacksave.p5()
  br label %loop

loop:
  %i = phi i32 [ 0, %before ], [ %next, %latch ]
  %previous = phi i32 [ 0, %before ], [ %address, %latch ]
  %old = phi ptr addrspace(5) [ %first, %before ], [ %mark, %latch ]
  call void @llvm.stackrestore.p5(ptr addrspace(5) %old)
  %mark = call ptr addrspace(5) @llvm.stacksave.p5()
  %array = alloca i32, i32 %n, addrspace(5)
  store volatile i32 %i, ptr addrspace(5) %array
  %address = ptrtoint ptr addrspace(5) %array to i32
  %next = add i32 %i, 1
  br label %latch

latch:
  %more = icmp ult i32 %i, %last
  br i1 %more, label %loop, label %after

after:
  %moved = sub i32 %address, %previous
  %slot = getelementptr i32, ptr addrspace(1) %out, i32 %x
  store i32 %moved, ptr addrspace(1) %slot
  br label %end

end:
  ret void
}

; UNIFORM: 16
; LANE:
; LANE:
; LANE:
; BUFFER: %out i32 7 7 7 -> 7 * 0
define amdgpu_kernel void @through_a_variable(ptr addrspace(1) %out, i32 %n) {
entry:
  %variable = alloca ptr addrspace(5), addrspace(5)
  %x = call i32 @llvm.amdgcn.workitem.id.x()
  %skips = icmp eq i32 %x, 0
  br i1 %skips, label %end, label %before

before:
  %last = mul i32 %x, 4
  br label %loop

loop:
  %i = phi i32 [ 0, %before ], [ %next, %latch ]
  %previous = phi i32 [ 0, %before ], [ %address, %latch ]
  %mark = call ptr addrspace(5) @llvm.stacksave.p5()
  store volatile ptr addrspace(5) %mark, ptr addrspace(5) %variable
  %array = alloca i32, i32 %n, addrspace(5)
  store volatile i32 %i, ptr addrspace(5) %array
  %address = ptrtoint ptr addrspace(5) %array to i32
  %next = add i32 %i, 1
  br label %latch

latch:
  %old = load volatile ptr addrspace(5), ptr addrspace(5) %variable
  call void @llvm.stackrestore.p5(ptr addrspace(5) %old)
  %more = icmp ult i32 %i, %last
  br i1 %more, label %loop, label %after

after:
  %moved = sub i32 %address, %previous
  %slot = getelementptr i32, ptr addrspace(1) %out, i32 %x
  store i32 %moved, ptr addrspace(1) %slot
  br label %end

end:
  ret void
}

; UNIFORM: 16
; LANE:
; LANE:
; BUFFER: %out i32 7 7 -> 0 0
define amdgpu_kernel void @on_both_sides(ptr addrspace(1) %out, i32 %n) {
entry:
  %x = call i32 @llvm.amdgcn.workitem.id.x()
  %odd = trunc i32 %x to i1
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %previous = phi i32 [ 0, %entry ], [ %address, %latch ]
  br i1 %odd, label %then, label %else

then:
  %then.mark = call ptr addrspace(5) @llvm.stacksave.p5()
  %then.array = alloca i32, i32 %n, addrspace(5)
  store volatile i32 %i, ptr addrspace(5) %then.array
  br label %latch

else:
  %else.mark = call ptr addrspace(5) @llvm.stacksave.p5()
  %else.array = alloca i32, i32 %n, addrspace(5)
  store volatile i32 %i, ptr addrspace(5) %else.array
  br label %latch

latch:
  %mark = phi ptr addrspace(5) [ %then.mark, %then ], [ %else.mark, %else ]
  %array = phi ptr addrspace(5) [ %then.array, %then ], [ %else.array, %else ]
  %address = ptrtoint ptr addrspace(5) %array to i32
  call void @llvm.stackrestore.p5(ptr addrspace(5) %mark)
  %next = add i32 %i, 1
  %more = icmp ult i32 %i, 4
  br i1 %more, label %loop, label %after

after:
  %moved = sub i32 %address, %previous
  %slot = getelementptr i32, ptr addrspace(1) %out, i32 %x
  store i32 %moved, ptr addrspace(1) %slot
  ret void
}
