; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-O0 -llc-arg=-verify-machineinstrs %s

; The loop begins in a strict mode. Its reloads must stay out of that.

define amdgpu_gfx i32 @f(i32 %y, i32 %a) {
e:
  %n = and i32 %y, 3
  br label %t
t:
  %i = phi i32 [0, %e], [%i1, %t]
  %r = phi i32 [%a, %e], [%w, %t]
  %o = add i32 %r, %y
  %w = call i32 @llvm.amdgcn.strict.wwm.i32(i32 %o)
  %i1 = add i32 %i, 1
  %k = icmp ult i32 %i, %n
  br i1 %k, label %t, label %j
j:
  ret i32 %w
}
