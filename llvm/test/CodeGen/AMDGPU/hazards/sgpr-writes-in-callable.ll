; RUN: llvm-wavesim -mcpu=gfx1200 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1200 -llc-arg=-global-isel %s
; RUN: llvm-wavesim -mcpu=gfx1200 -llc-arg=-O0 %s
; RUN: llvm-wavesim -mcpu=gfx1100 -llc-arg=-verify-machineinstrs -mattr=+wavefrontsize64 %s
; RUN: llvm-wavesim -mcpu=gfx1200 -llc-arg=-amdgpu-s-branch-bits=5 %s

; The caller may have marked any SGPR. The waits go into the bundle that makes
; an address without moving it, and into long branches.

@table = internal addrspace(4) constant [4 x i32] [i32 3, i32 5, i32 7, i32 11]

define i32 @lookup(i32 %x, i32 %y) {
entry:
  %c = icmp ult i32 %x, 4
  %s = select i1 %c, i32 %y, i32 9
  br i1 %c, label %then, label %end
then:
  %p = getelementptr i32, ptr addrspace(4) @table, i32 %x
  %v = load i32, ptr addrspace(4) %p
  call void @llvm.amdgcn.s.sleep(i32 0)
  call void @llvm.amdgcn.s.sleep(i32 0)
  call void @llvm.amdgcn.s.sleep(i32 0)
  call void @llvm.amdgcn.s.sleep(i32 0)
  br label %end
end:
  %r = phi i32 [ %v, %then ], [ %s, %entry ]
  ret i32 %r
}
