; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-global-isel -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1100 -llc-arg=-global-isel -llc-arg=-O0 -llc-arg=-verify-machineinstrs %s

; A phi of scalars at a divergent join differs between the lanes.

; UNIFORM: 5
; LANE: 0 -> 0
; LANE: 1 -> 5
define amdgpu_ps void @global_isel_divergent_phi_in_sgpr(i32 inreg %u, i32 %x) {
entry:
  %skip = icmp eq i32 %x, 0
  br i1 %skip, label %end, label %then
then:
  br label %end
end:
  %r = phi i32 [ 0, %entry ], [ %u, %then ]
  call void @llvm.amdgcn.exp.i32(i32 0, i32 1, i32 %r, i32 0, i32 0, i32 0, i1 true, i1 true)
  ret void
}

declare void @llvm.amdgcn.exp.i32(i32, i32, i32, i32, i32, i32, i1, i1)
