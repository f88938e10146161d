; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-O0 %s

; The copy becomes a scalar load, which only the kill keeps in bounds.

define amdgpu_ps void @main(ptr addrspace(4) inreg %t, ptr addrspace(1) %o, i32 inreg %i, i32 %x) {
entry:
  %c = icmp ult i32 %x, 2
  br i1 %c, label %a, label %b

a:
  %ok = icmp ult i32 %i, 4
  call void @llvm.amdgcn.kill(i1 %ok)
  %z = zext i32 %i to i64
  %p = getelementptr <4 x i32>, ptr addrspace(4) %t, i64 %z
  call void @llvm.memcpy.p1.p4.i64(ptr addrspace(1) align 16 %o, ptr addrspace(4) align 16 %p, i64 16, i1 false)
  br label %b

b:
  call void @llvm.amdgcn.exp.i32(i32 0, i32 1, i32 %x, i32 0, i32 0, i32 0, i1 true, i1 true)
  ret void
}
