; An LDS array without a size gets one, which a launch may state.
; RUN: llvm-wavesim -mcpu=gfx900 %s
; RUN: echo 'LAUNCH: group 64 lds 256' > %t.fits
; RUN: llvm-wavesim -mcpu=gfx900 -launch-file=%t.fits %s
; RUN: echo 'LAUNCH: group 64 lds 252' > %t.short
; RUN: not llvm-wavesim -mcpu=gfx900 -launch-file=%t.short %s | FileCheck %s
; CHECK: unjudged: undefined behavior: store outside its object (lane 63

target triple = "amdgcn-amd-amdhsa"

@shared = external addrspace(3) global [0 x i32], align 4

define amdgpu_kernel void @round_trip(ptr addrspace(1) %out) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %s = getelementptr i32, ptr addrspace(3) @shared, i32 %id
  store volatile i32 %id, ptr addrspace(3) %s
  %v = load volatile i32, ptr addrspace(3) %s
  %p = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %v, ptr addrspace(1) %p
  ret void
}
