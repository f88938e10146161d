; RUN: llvm-wavesim -mcpu=gfx1100 -llc-arg=-global-isel -llc-arg=-verify-machineinstrs %s

; One member of the returned struct is a scalar on some paths, and meets undef
; on a side that the wave runs later.

define amdgpu_ps { float, float, float, float } @members(i32 inreg %u, i32 %x) {
entry:
  %key = and i32 %x, 7
  switch i32 %key, label %b1 [
    i32 0, label %b11
    i32 1, label %b4
    i32 3, label %b7
  ]
b1:
  switch i32 0, label %b2 [
    i32 0, label %b11
    i32 2, label %b11
    i32 4, label %b6
  ]
b2:
  ret { float, float, float, float } zeroinitializer
b4:
  %cond = icmp eq i32 0, 0
  br i1 %cond, label %b11, label %b6
b6:
  ret { float, float, float, float } zeroinitializer
b7:
  %f = bitcast i32 %x to float
  %pair = insertvalue { float, float, float, float } zeroinitializer, float %f, 1
  ret { float, float, float, float } %pair
b11:
  ret { float, float, float, float } zeroinitializer
}
