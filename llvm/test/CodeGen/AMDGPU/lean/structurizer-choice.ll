; DEFINE: %{llc} = llc -mtriple=amdgcn -debug-pass=Arguments %s -o /dev/null
; RUN: %{llc} 2>&1 | FileCheck %s --check-prefix=WAVE --implicit-check-not=structurizecfg
; RUN: %{llc} -O0 2>&1 | FileCheck %s
; RUN: %{llc} -amdgpu-generic-structurizer 2>&1 | FileCheck %s

; The options that name or tune the generic passes still get them.
; RUN: %{llc} -structurizecfg-skip-uniform-regions 2>&1 | FileCheck %s
; RUN: %{llc} -amdgpu-enable-structurizer-workarounds=0 2>&1 | FileCheck %s
; RUN: %{llc} -stop-after=structurizecfg 2>&1 | FileCheck %s
; RUN: %{llc} -start-before=fix-irreducible 2>&1 | FileCheck %s

; WAVE:      -amdgpu-structurizer
; CHECK-NOT: -amdgpu-structurizer
; CHECK:     -structurizecfg

define void @f() {
  ret void
}
