; RUN: llvm-wavesim  %s
; RUN: llvm-wavesim -llc-arg=-global-isel %s

; The zeros compare equal, so the select says which of them comes out.

; LANE: 0.0 -0.0 -> 0.0
; LANE: -0.0 0.0 -> -0.0
define amdgpu_ps float @ole(float %a, float %b) {
  %c = fcmp ole float %a, %b
  %r = select i1 %c, float %a, float %b
  ret float %r
}

; LANE: 0.0 -0.0 -> 0.0
; LANE: -0.0 0.0 -> -0.0
define amdgpu_ps float @oge(float %a, float %b) {
  %c = fcmp oge float %a, %b
  %r = select i1 %c, float %a, float %b
  ret float %r
}

; LANE: 0.0 -0.0 -> -0.0
; LANE: -0.0 0.0 -> 0.0
define amdgpu_ps float @ult(float %a, float %b) {
  %c = fcmp ult float %a, %b
  %r = select i1 %c, float %a, float %b
  ret float %r
}

; LANE: 0.0 -0.0 -> -0.0
; LANE: -0.0 0.0 -> 0.0
define amdgpu_ps float @ugt(float %a, float %b) {
  %c = fcmp ugt float %a, %b
  %r = select i1 %c, float %a, float %b
  ret float %r
}
