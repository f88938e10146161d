; RUN: llc -mtriple=amdgcn -mcpu=gfx900 -verify-machineinstrs < %s | FileCheck %s
; RUN: llc -mtriple=amdgcn -mcpu=gfx900 -verify-machineinstrs -global-isel < %s | FileCheck -check-prefix=GISEL %s

; A wave without lanes stays in a loop that the scalar unit counts, if its
; barriers or messages depend on that.

; GlobalISel counts in a VGPR, so there the loop has to be left.
; GISEL-LABEL: bar_loop:
; GISEL:       s_barrier
; GISEL:       s_cbranch_exec
; GISEL:       s_sendmsg

; CHECK-LABEL: bar_loop:
; CHECK:       s_and_b64 exec, exec,
; CHECK-NOT:   s_cbranch
; CHECK:       {{^}}[[LOOP:.LBB[0-9_]+]]:
; CHECK-NOT:   s_cbranch
; CHECK:       s_barrier
; CHECK-NOT:   s_cbranch
; CHECK:       s_cbranch_scc{{[01]}} [[LOOP]]
; CHECK-NOT:   s_cbranch
; CHECK:       s_sendmsg
define amdgpu_gs void @bar_loop(i32 inreg %n, i32 inreg %w, i32 %x, ptr addrspace(3) %p) "amdgpu-flat-work-group-size"="128,128" {
entry:
  %keep = icmp ult i32 %x, 4
  call void @llvm.amdgcn.kill(i1 %keep)
  br label %l
l:
  %i = phi i32 [0,%entry],[%i2,%l]
  store volatile i32 %i, ptr addrspace(3) %p
  call void @llvm.amdgcn.s.barrier()
  %i2 = add i32 %i, 1
  %c = icmp ult i32 %i2, %n
  br i1 %c, label %l, label %end
end:
  call void @llvm.amdgcn.s.sendmsg(i32 3, i32 %w)
  ret void
}

; CHECK-LABEL: alloc_sum:
; CHECK:       s_and_b64 exec, exec,
; CHECK-NOT:   s_cbranch
; CHECK:       {{^}}[[LOOP:.LBB[0-9_]+]]:
; CHECK-NOT:   s_cbranch
; CHECK:       s_mul_i32
; CHECK-NOT:   s_cbranch
; CHECK:       s_cbranch_scc{{[01]}} [[LOOP]]
; CHECK-NOT:   s_cbranch
; CHECK:       s_sendmsg
define amdgpu_gs void @alloc_sum(i32 inreg %n, i32 %x) {
entry:
  %keep = icmp ult i32 %x, 4
  call void @llvm.amdgcn.kill(i1 %keep)
  br label %l
l:
  %i = phi i32 [0,%entry],[%i2,%l]
  %s = phi i32 [1,%entry],[%s2,%l]
  %s2 = mul i32 %s, 3
  %i2 = add i32 %i, 1
  %c = icmp ult i32 %i2, %n
  br i1 %c, label %l, label %end
end:
  call void @llvm.amdgcn.s.sendmsg(i32 9, i32 %s2)
  ret void
}
