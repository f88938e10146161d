; RUN: llc -amdgpu-if-conversion-budget=0 -mtriple=amdgcn -mcpu=gfx900 -verify-machineinstrs < %s | FileCheck %s
; RUN: llvm-wavesim -mcpu=gfx900 %s
; RUN: llvm-wavesim -mcpu=gfx1100 %s

; The else can start from the whole saved exec.
; CHECK-LABEL: plain:
; CHECK:       s_and_saveexec_b64 [[SAVED:s\[[0-9:]+\]]], vcc
; CHECK-NOT:   exec,
; CHECK:       s_andn2_saveexec_b64 {{.*}}, [[SAVED]]
define amdgpu_ps float @plain(i32 %x, i32 %y) {
entry:
  %less = icmp ult i32 %x, %y
  br i1 %less, label %then, label %else
then:
  %a = mul i32 %x, %y
  br label %done
else:
  %b = sub i32 %x, %y
  br label %done
done:
  %r = phi i32 [ %a, %then ], [ %b, %else ]
  %f = uitofp i32 %r to float
  ret float %f
}

; That would give the else the lanes that the first side has killed.
; CHECK-LABEL: kills:
; CHECK:       s_and_saveexec_b64 [[SAVED:s\[[0-9:]+\]]], vcc
; CHECK-NEXT:  s_xor_b64 {{.*}}, exec, [[SAVED]]
define amdgpu_ps float @kills(i32 %x, i32 %y) {
entry:
  %less = icmp ult i32 %x, %y
  br i1 %less, label %then, label %else
then:
  %odd = trunc i32 %x to i1
  call void @llvm.amdgcn.kill(i1 %odd)
  br label %done
else:
  %big = icmp ugt i32 %x, 4
  call void @llvm.amdgcn.kill(i1 %big)
  br label %done
done:
  %r = phi float [ 1.0, %then ], [ 2.0, %else ]
  ret float %r
}
