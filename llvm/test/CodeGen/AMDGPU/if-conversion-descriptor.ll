; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs -llc-arg=-global-isel %s

; The phi of descriptors stays a phi.

define amdgpu_ps float @main(ptr addrspace(8) inreg %a, i32 %x) {
entry:
  %c = icmp ult i32 %x, 5
  br i1 %c, label %then, label %join

then:
  %y = add i32 %x, 4
  br label %join

join:
  %r = phi ptr addrspace(8) [ %a, %then ], [ inttoptr (i128 4096 to ptr addrspace(8)), %entry ]
  %o = phi i32 [ %y, %then ], [ 0, %entry ]
  %v = call float @llvm.amdgcn.raw.ptr.buffer.load.f32(ptr addrspace(8) %r, i32 %o, i32 0, i32 0)
  ret float %v
}
