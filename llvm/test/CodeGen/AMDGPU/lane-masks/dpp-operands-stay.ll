; RUN: llvm-wavesim -mcpu=gfx1200 -llc-arg=-verify-machineinstrs %s

; Only the first source of a DPP instruction is shuffled, so the two are not
; swapped.

define amdgpu_cs float @has_neighbour(i32 %x) {
  %d = call i32 @llvm.amdgcn.update.dpp.i32(i32 0, i32 5, i32 257, i32 15, i32 15, i1 true)
  %s = call i32 @llvm.uadd.sat.i32(i32 %d, i32 %x)
  %f = bitcast i32 %s to float
  ret float %f
}
