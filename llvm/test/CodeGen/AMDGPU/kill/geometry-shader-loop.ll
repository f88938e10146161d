; RUN: llc -mtriple=amdgcn -mcpu=gfx900 -verify-machineinstrs < %s | FileCheck %s

; A geometry shader has no early exit. It leaves the loop, and sends its message.

; CHECK:      s_mov_b64 exec, 0
; CHECK:      s_cbranch_exec{{n?}}z
; CHECK:      s_sendmsg sendmsg(MSG_GS_DONE, GS_OP_NOP)
; CHECK-NEXT: s_endpgm
define amdgpu_gs void @main(i32 inreg %step) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  call void @llvm.amdgcn.kill(i1 false)
  %next = add i32 %i, %step
  %more = icmp ne i32 %next, 3
  br i1 %more, label %loop, label %end
end:
  call void @llvm.amdgcn.s.sendmsg(i32 3, i32 0)
  ret void
}
