; DEFINE: %{llc} = llc -mtriple=amdgcn -debug-pass=Arguments -filetype=null %s
; DEFINE: %{check} = FileCheck %s --implicit-check-not=structurizecfg \
; DEFINE:   --implicit-check-not=fix-irreducible --implicit-check-not=unify-loop-exits
; RUN: %{llc} -O0 2>&1 | %{check}
; RUN: %{llc} -O2 2>&1 | %{check}
; RUN: %{llc} -O0 -global-isel 2>&1 | %{check}
; RUN: %{llc} -O2 -structurizecfg-skip-uniform-regions 2>&1 | %{check}

; One structurizer runs at every level, whatever the options of other passes.

; CHECK: -amdgpu-structurizer

define void @empty() {
  ret void
}
