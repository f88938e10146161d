; RUN: llc -O0 < %s | llvm-wavesim -seed=4008828 -asm=- %s

; The helpers of a quad whose last pixel is killed may stay in exec, and be the
; only lanes that get to the change of mode.

target triple = "amdgcn-amd-amdpal"

define amdgpu_ps { float, float, float, float } @main(i32 inreg %u0, i32 inreg %u1, i32 inreg %u2, i32 %x0, i32 %x1, i32 %x2) {
entry:
  %v7 = mul i32 %x2, 2542
  %c12 = icmp sgt i32 %v7, 0
  %c13 = icmp ule i32 %v7, %x1
  tail call void @llvm.amdgcn.kill(i1 %c13)
  br i1 %c12, label %common.ret, label %b3

common.ret:                                       ; preds = %entry, %b3
  %common.ret.op = phi { float, float, float, float } [ %v86, %b3 ], [ zeroinitializer, %entry ]
  ret { float, float, float, float } %common.ret.op

b3:                                               ; preds = %entry
  %v35 = tail call i32 @llvm.amdgcn.wqm.i32(i32 0)
  %v81 = bitcast i32 %v35 to float
  %v82 = insertvalue { float, float, float, float } zeroinitializer, float %v81, 1
  %v84 = insertvalue { float, float, float, float } %v82, float 0.000000e+00, 2
  %v86 = insertvalue { float, float, float, float } %v84, float 0.000000e+00, 3
  tail call void @llvm.amdgcn.s.setreg(i32 8449, i32 0)
  br label %common.ret
}
