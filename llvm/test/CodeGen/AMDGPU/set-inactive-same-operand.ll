; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-O0 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-O0 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs %s

; Both operands of set.inactive are one register.

define amdgpu_ps float @word() {
  %a = call i32 @llvm.amdgcn.set.inactive.i32(i32 0, i32 0)
  %b = call i32 @llvm.amdgcn.strict.wwm.i32(i32 %a)
  %f = bitcast i32 %b to float
  ret float %f
}

define amdgpu_ps <2 x float> @pair(i64 inreg %u) {
  %a = call i64 @llvm.amdgcn.set.inactive.i64(i64 %u, i64 %u)
  %b = call i64 @llvm.amdgcn.strict.wwm.i64(i64 %a)
  %f = bitcast i64 %b to <2 x float>
  ret <2 x float> %f
}
