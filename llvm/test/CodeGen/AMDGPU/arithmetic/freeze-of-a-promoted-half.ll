; RUN: llvm-wavesim -mcpu=gfx700 -llc-arg=-verify-machineinstrs %s

; gfx7 computes on a half as a float.

define amdgpu_ps float @main(i8 %a) {
  %x = uitofp i8 %a to half
  %frozen = freeze half %x
  %r = fpext half %frozen to float
  ret float %r
}
