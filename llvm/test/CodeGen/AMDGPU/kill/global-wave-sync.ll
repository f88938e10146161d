; RUN: llc -mtriple=amdgcn -verify-machineinstrs -mcpu=gfx900 < %s | FileCheck %s

; ds_gws_init reads its value from an active lane.

; CHECK: s_cbranch_scc0
; CHECK: s_cbranch_execz
; CHECK: ds_gws_init
define amdgpu_ps void @main(i32 %x, i32 inreg %u) {
entry:
  %c = icmp ult i32 %x, 4
  br i1 %c, label %t, label %done
t:
  %k = icmp ne i32 %x, 0
  call void @llvm.amdgcn.kill(i1 %k)
  call void @llvm.amdgcn.ds.gws.init(i32 %u, i32 0)
  br label %done
done:
  call void @llvm.amdgcn.exp.i32(i32 0, i32 1, i32 %x, i32 0, i32 0, i32 0, i1 true, i1 true)
  ret void
}
