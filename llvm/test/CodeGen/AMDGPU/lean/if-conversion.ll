; RUN: llc -mtriple=amdgcn -mcpu=gfx1030 -verify-machineinstrs < %s | FileCheck %s
; RUN: llvm-wavesim -mcpu=gfx1030 %s

; CHECK-LABEL: {{^}}cheap:
; CHECK-NOT:   exec
; CHECK:       v_cndmask_b32
define amdgpu_ps float @cheap(float %x, float %y) {
entry:
  %c = fcmp ogt float %x, %y
  br i1 %c, label %then, label %end
then:
  %square = fmul float %y, %y
  %cube = fmul float %square, %y
  %sum = fadd float %cube, %x
  br label %end
end:
  %r = phi float [ %x, %entry ], [ %sum, %then ]
  ret float %r
}

; CHECK-LABEL: {{^}}conditional_kill:
; CHECK-NOT:   saveexec
; CHECK:       s_cbranch_scc0
define amdgpu_ps float @conditional_kill(float %x, float %y) {
entry:
  %c = fcmp ogt float %x, %y
  br i1 %c, label %then, label %end
then:
  call void @llvm.amdgcn.kill(i1 false)
  br label %end
end:
  ret float %x
}

; A ballot would count other lanes.
; CHECK-LABEL: {{^}}ballot_stays:
; CHECK:       {{s_and_saveexec|v_cmpx}}
define amdgpu_ps float @ballot_stays(float %x, float %y) {
entry:
  %c = fcmp ogt float %x, %y
  br i1 %c, label %then, label %end
then:
  %peers = call i32 @llvm.amdgcn.ballot.i32(i1 true)
  %f = uitofp i32 %peers to float
  br label %end
end:
  %r = phi float [ %x, %entry ], [ %f, %then ]
  ret float %r
}

; CHECK-LABEL: {{^}}chain:
; CHECK:       {{s_and_saveexec|v_cmpx}}
; CHECK-NOT:   {{s_and_saveexec|v_cmpx}}
; CHECK:       s_endpgm
define amdgpu_cs void @chain(ptr addrspace(1) %out, i32 %a, i32 %b) {
entry:
  %first = icmp ult i32 %a, 5
  br i1 %first, label %test, label %end
test:
  %sum = add nsw i32 %a, %b
  %second = icmp slt i32 %sum, 9
  br i1 %second, label %write, label %end
write:
  store volatile i32 %sum, ptr addrspace(1) %out
  br label %end
end:
  store volatile i32 %b, ptr addrspace(1) %out
  ret void
}

; CHECK-LABEL: {{^}}select_of_a_struct:
; CHECK:       {{s_and_saveexec|v_cmpx}}
define amdgpu_ps float @select_of_a_struct(float %x, float %y, i1 %d) {
entry:
  %pair = insertvalue { float, float } zeroinitializer, float %y, 0
  %c = fcmp ogt float %x, %y
  br i1 %c, label %then, label %end
then:
  %chosen = select i1 %d, { float, float } %pair, { float, float } zeroinitializer
  %first = extractvalue { float, float } %chosen, 0
  br label %end
end:
  %r = phi float [ %x, %entry ], [ %first, %then ]
  ret float %r
}
