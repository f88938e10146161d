; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1100 -llc-arg=-O0 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-global-isel -llc-arg=-verify-machineinstrs %s

; The condition of a kill is computed outside its branch, so it has bits for
; lanes that do not get to the kill.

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

; The form that lists the lanes to kill.
; LANE: 1 1 1 -> killed
; LANE: 0 1 1 -> 2
define amdgpu_ps void @negated(i32 %x, i32 %y, i32 %z) {
entry:
  %a = icmp ne i32 %y, 0
  %b = icmp ne i32 %z, 0
  %drop = and i1 %a, %b
  %enter = icmp ne i32 %x, 0
  %r = select i1 %drop, i32 2, i32 1
  call void @llvm.amdgcn.exp.i32(i32 1, i32 0, i32 %r, i32 0, i32 0, i32 0, i1 false, i1 false)
  br i1 %enter, label %then, label %end
then:
  %keep = xor i1 %drop, true
  call void @llvm.amdgcn.kill(i1 %keep)
  br label %end
end:
  call void @llvm.amdgcn.exp.i32(i32 0, i32 1, i32 %r, i32 0, i32 0, i32 0, i1 true, i1 true)
  ret void
}
