; RUN: llc -mtriple=amdgcn -mcpu=gfx1030 -verify-machineinstrs < %s | FileCheck %s

; A kill may end a block that has no successor.

; CHECK-LABEL: compare:
; CHECK:       s_cbranch_scc0
; CHECK:       exp null off, off, off, off done vm
; CHECK-LABEL: always:
; CHECK:       s_endpgm
define amdgpu_ps void @compare(i32 inreg %u, float %y) {
  %c = icmp eq i32 %u, 0
  br i1 %c, label %stop, label %end
stop:
  %keep = fcmp ogt float %y, 0.0
  call void @llvm.amdgcn.kill(i1 %keep)
  unreachable
end:
  ret void
}

define amdgpu_ps void @always(i32 inreg %u) {
  %c = icmp eq i32 %u, 0
  br i1 %c, label %stop, label %end
stop:
  call void @llvm.amdgcn.kill(i1 true)
  unreachable
end:
  ret void
}
