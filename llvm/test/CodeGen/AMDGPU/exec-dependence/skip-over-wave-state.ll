; RUN: llc -mtriple=amdgcn -mcpu=gfx1030 < %s | FileCheck %s

; An if that no lane enters must not change the state of the wave, however
; short it is.

; CHECK:      s_cbranch_execz
; CHECK-NEXT: %then
; CHECK-NEXT: s_setprio 3
define amdgpu_cs void @priority(i32 %x) {
entry:
  %c = icmp eq i32 %x, 0
  br i1 %c, label %then, label %end
then:
  call void @llvm.amdgcn.s.setprio(i16 3)
  br label %end
end:
  call void @llvm.amdgcn.s.sleep(i32 1)
  ret void
}
