; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 < %s | FileCheck %s --implicit-check-not=.ident
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -amdgpu-ident="back end" < %s | FileCheck %s --check-prefixes=CHECK,NAMED
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -amdgpu-ident="back end" -filetype=obj < %s | llvm-readelf -p .comment - | FileCheck %s --check-prefix=OBJ

; The back end is named only on request, and after the front end.

; CHECK: .ident "front end"
; NAMED: .ident "back end"

; OBJ: ] front end
; OBJ: ] back end

define amdgpu_kernel void @kernel() {
  ret void
}

!llvm.ident = !{!0}
!0 = !{!"front end"}
