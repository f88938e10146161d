; RUN: llc -mtriple=amdgcn -mcpu=gfx1030 -mattr=+wavefrontsize64 -verify-machineinstrs < %s | FileCheck %s
; RUN: llvm-wavesim -mcpu=gfx1030 -mattr=+wavefrontsize64 %s

; CHECK-LABEL: {{^}}main:
; CHECK:       s_and_b64 exec, exec, vcc
; CHECK-NEXT:  s_cbranch_execz
define amdgpu_cs void @main(ptr addrspace(1) %out, i32 %a, i32 %b) {
entry:
  %first = icmp ult i32 %a, 5
  br i1 %first, label %outer, label %end
outer:
  %peers = call i32 @llvm.amdgcn.ballot.i32(i1 true)
  %second = icmp ult i32 %b, %peers
  br i1 %second, label %inner, label %end
inner:
  store i32 %a, ptr addrspace(1) %out
  br label %end
end:
  ret void
}
