; RUN: llvm-wavesim -mcpu=gfx1030 -launches=0 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-O0 -launches=0 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1100 -llc-arg=-global-isel -launches=0 -llc-arg=-verify-machineinstrs %s

; No restore brings back a lane that a callee has killed, whatever the caller
; is.

; BUFFER: %out i32 0 0 -> 0 7
; LANE: 0
; LANE: 1
define amdgpu_cs void @in_loop(ptr addrspace(1) inreg %out, i32 %x) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  call amdgpu_gfx void @drop(i32 %x)
  %next = add i32 %i, 1
  %again = icmp ult i32 %i, %x
  br i1 %again, label %loop, label %end
end:
  %p = getelementptr i32, ptr addrspace(1) %out, i32 %x
  store i32 7, ptr addrspace(1) %p
  ret void
}

; BUFFER: %out i32 0 0 -> 0 7
; LANE: 0
; LANE: 1
define amdgpu_cs void @in_if(ptr addrspace(1) inreg %out, i32 %x) {
entry:
  %few = icmp ult i32 %x, 2
  br i1 %few, label %then, label %end
then:
  call amdgpu_gfx void @drop(i32 %x)
  br label %end
end:
  %p = getelementptr i32, ptr addrspace(1) %out, i32 %x
  store i32 7, ptr addrspace(1) %p
  ret void
}

; BUFFER: %out i32 0 0 -> 0 7
; LANE: 0
; LANE: 1
define amdgpu_cs void @decided_before_the_call(ptr addrspace(1) inreg %out, i32 %x) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %stop = icmp uge i32 %i, %x
  %few = icmp ult i32 %x, 2
  br i1 %few, label %call, label %latch
call:
  call amdgpu_gfx void @drop(i32 %x)
  br label %latch
latch:
  %next = add i32 %i, 1
  br i1 %stop, label %end, label %loop
end:
  %p = getelementptr i32, ptr addrspace(1) %out, i32 %x
  store i32 7, ptr addrspace(1) %p
  ret void
}

; BUFFER: %out i32 0 0 -> 0 7
; LANE:
; LANE:
define amdgpu_kernel void @kernel(ptr addrspace(1) %out) {
entry:
  %x = call i32 @llvm.amdgcn.workitem.id.x()
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  call void @plain_drop(i32 %x)
  %next = add i32 %i, 1
  %again = icmp ult i32 %i, %x
  br i1 %again, label %loop, label %end
end:
  %p = getelementptr i32, ptr addrspace(1) %out, i32 %x
  store i32 7, ptr addrspace(1) %p
  ret void
}

define amdgpu_gfx void @drop(i32 %x) noinline {
  %keep = icmp ne i32 %x, 0
  call void @llvm.amdgcn.kill(i1 %keep)
  ret void
}

define void @plain_drop(i32 %x) noinline {
  %keep = icmp ne i32 %x, 0
  call void @llvm.amdgcn.kill(i1 %keep)
  ret void
}
