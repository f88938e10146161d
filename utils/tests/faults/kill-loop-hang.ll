; The wave must leave an endless loop once every lane in it is killed.
;
; OPTIONS: -mcpu=gfx900
; VERDICTS: llc-19=hang llc-22=hang

; LANE: 0x3f800000 -> 0x3f800000
; LANE: 0x41a00000 -> killed
define amdgpu_ps void @kill_loop_hang(float %x) {
entry:
  %low = fcmp olt float %x, 10.0
  br i1 %low, label %end, label %loop
loop:
  call void @llvm.amdgcn.kill(i1 false)
  br label %loop
end:
  call void @llvm.amdgcn.exp.i32(i32 0, i32 1, i32 1065353216, i32 0, i32 0, i32 0, i1 true, i1 true)
  ret void
}

declare void @llvm.amdgcn.kill(i1)
declare void @llvm.amdgcn.exp.i32(i32, i32, i32, i32, i32, i32, i1, i1)
