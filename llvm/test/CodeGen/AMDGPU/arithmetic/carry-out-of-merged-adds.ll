; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1100 -llc-arg=-verify-machineinstrs %s

; The overflow bit is that of the last operation alone.

define amdgpu_cs float @carry_chain(i32 %x, i32 %y, i32 %a, i32 %b) {
  %lo = call {i32, i1} @llvm.uadd.with.overflow.i32(i32 %a, i32 %b)
  %lov = extractvalue {i32, i1} %lo, 0
  %c = extractvalue {i32, i1} %lo, 1
  %s = add i32 %x, %y
  %e = zext i1 %c to i32
  %p = call {i32, i1} @llvm.uadd.with.overflow.i32(i32 %s, i32 %e)
  %v = extractvalue {i32, i1} %p, 0
  %o = extractvalue {i32, i1} %p, 1
  %t = xor i32 %v, %lov
  %r = select i1 %o, i32 99, i32 %t
  %f = bitcast i32 %r to float
  ret float %f
}

define amdgpu_cs float @borrow_chain(i32 %x, i32 %y, i32 %a, i32 %b) {
  %lo = call {i32, i1} @llvm.usub.with.overflow.i32(i32 %a, i32 %b)
  %lov = extractvalue {i32, i1} %lo, 0
  %c = extractvalue {i32, i1} %lo, 1
  %s = sub i32 %x, %y
  %e = zext i1 %c to i32
  %p = call {i32, i1} @llvm.usub.with.overflow.i32(i32 %s, i32 %e)
  %v = extractvalue {i32, i1} %p, 0
  %o = extractvalue {i32, i1} %p, 1
  %t = xor i32 %v, %lov
  %r = select i1 %o, i32 99, i32 %t
  %f = bitcast i32 %r to float
  ret float %f
}
