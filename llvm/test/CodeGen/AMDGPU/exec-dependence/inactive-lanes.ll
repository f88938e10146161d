; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-global-isel %s

; The lanes that skip the if have no vote, though their bit was computed.
define amdgpu_cs float @vote(i32 %x, i32 %y) {
entry:
  %small = icmp ult i32 %x, 3
  %c = trunc i32 %y to i1
  br i1 %c, label %then, label %end
then:
  %any = call i1 @llvm.amdgcn.wqm.vote(i1 %small)
  %f = uitofp i1 %any to float
  br label %end
end:
  %r = phi float [ %f, %then ], [ 2.0, %entry ]
  ret float %r
}

; Lane 1 may be waiting, with its own value in the register of the phi.
define amdgpu_cs float @write(i32 inreg %u, i32 %x, i32 %y) {
entry:
  %c = trunc i32 %y to i1
  br i1 %c, label %then, label %end
then:
  %w = call i32 @llvm.amdgcn.writelane(i32 %u, i32 1, i32 %x)
  br label %end
end:
  %r = phi i32 [ %w, %then ], [ %y, %entry ]
  %f = bitcast i32 %r to float
  ret float %f
}
