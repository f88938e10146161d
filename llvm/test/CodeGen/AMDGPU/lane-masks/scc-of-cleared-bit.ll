; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs -llc-arg=-global-isel %s

; The select takes the SCC of the AND, which must not become an s_bitset0.

; UNIFORM: 5 3
; LANE: 1
define amdgpu_ps float @main(i32 inreg %u, i32 inreg %v, i32 %x) {
entry:
  %m = and i32 %u, 2147483647
  %c = icmp ne i32 %m, 0
  %s = select i1 %c, i32 %v, i32 77
  %d = icmp ne i32 %x, 0
  br i1 %d, label %a, label %b

a:
  %q = udiv i32 %s, %x
  br label %b

b:
  %r = phi i32 [ %q, %a ], [ %s, %entry ]
  %f = bitcast i32 %r to float
  ret float %f
}
