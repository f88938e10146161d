; A kill under a divergent branch must spare the lanes that did not take it.
;
; OPTIONS: -mcpu=gfx900
; VERDICTS: llc-19=wrong llc-22=right

; LANE: 0xbf800000 0x3f800000 -> killed
; LANE: 0x3f800000 0xbf800000 -> 1
define amdgpu_ps void @kill_inactive_lanes(float %x, float %y) {
entry:
  %keep = fcmp olt float %y, 0.0
  %enter = fcmp olt float %x, 0.0
  br i1 %enter, label %then, label %end
then:
  call void @llvm.amdgcn.kill(i1 %keep)
  br label %end
end:
  %r = select i1 %keep, i32 1, i32 2
  call void @llvm.amdgcn.exp.i32(i32 0, i32 1, i32 %r, i32 0, i32 0, i32 0, i1 true, i1 true)
  ret void
}

declare void @llvm.amdgcn.kill(i1)
declare void @llvm.amdgcn.exp.i32(i32, i32, i32, i32, i32, i32, i1, i1)
