; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-verify-machineinstrs -stated-only %s

; The result of strict.wwm feeds scalar code, and is still computed in all
; lanes. Lanes 4 and 5 are inactive and hold 7, so the sum that is read is 14.

; UNIFORM: 3
; LANE: 1 -> 0xc4200009
; LANE: 2 -> 0xc4200009
define amdgpu_cs float @total(i32 inreg %u, i32 %x) {
  %a = call i32 @llvm.amdgcn.set.inactive.i32(i32 %x, i32 7)
  %b = call i32 @llvm.amdgcn.update.dpp.i32(i32 0, i32 %a, i32 273, i32 15, i32 15, i1 false)
  %c = add i32 %a, %b
  %l = call i32 @llvm.amdgcn.readlane.i32(i32 %c, i32 5)
  %m = and i32 %l, 1023
  %g = uitofp i32 %m to float
  %gi = bitcast float %g to i32
  %w = call i32 @llvm.amdgcn.strict.wwm.i32(i32 %gi)
  %s1 = xor i32 %w, %u
  %s2 = mul i32 %s1, %u
  %s3 = lshr i32 %s2, 3
  %s4 = and i32 %s3, %w
  %s5 = mul i32 %s4, %s1
  %s6 = xor i32 %s5, %s2
  %f = bitcast i32 %s6 to float
  ret float %f
}
