; RUN: llvm-wavesim -mcpu=tahiti -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=bonaire -llc-arg=-O0 -llc-arg=-verify-machineinstrs %s

; A result is rounded to the nearest bfloat, and not cut off.

define void @convert(float %a, ptr addrspace(1) %p) {
  %r = fptrunc float %a to bfloat
  store bfloat %r, ptr addrspace(1) %p
  ret void
}

define void @mul(i16 %a, i16 %b, ptr addrspace(1) %p) {
  %x = bitcast i16 %a to bfloat
  %y = bitcast i16 %b to bfloat
  %r = fmul bfloat %x, %y
  store bfloat %r, ptr addrspace(1) %p
  ret void
}
