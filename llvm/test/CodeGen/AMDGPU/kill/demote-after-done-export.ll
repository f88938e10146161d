; RUN: llvm-wavesim -mcpu=gfx1030 -stated-only -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-O0 -stated-only -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1100 -llc-arg=-global-isel -stated-only -llc-arg=-verify-machineinstrs %s

; A lane that is demoted after its done export runs on as a helper. No null
; export follows, even if no lane is left.

; BUFFER: %out i32 0 0 0 0 -> 0 6 0 12
; LANE: 2
; LANE: 1
; LANE: 4
; LANE: 3
define amdgpu_ps void @some(ptr addrspace(1) inreg %out, i32 %x) {
entry:
  call void @llvm.amdgcn.exp.f32(i32 0, i32 0, float 0.0, float 0.0, float 0.0, float 0.0, i1 true, i1 true)
  %keep = trunc i32 %x to i1
  call void @llvm.amdgcn.wqm.demote(i1 %keep)
  %y = mul i32 %x, 3
  %neighbour = call i32 @llvm.amdgcn.ds.swizzle(i32 %y, i32 32945)
  %w = call i32 @llvm.amdgcn.wqm.i32(i32 %neighbour)
  %live = call i1 @llvm.amdgcn.live.mask()
  br i1 %live, label %store, label %end
store:
  %p = getelementptr i32, ptr addrspace(1) %out, i32 %x
  store i32 %w, ptr addrspace(1) %p
  br label %end
end:
  ret void
}

; BUFFER: %out i32 0 0 0 0 -> 0 0 0 0
; LANE: 2
; LANE: 0
; LANE: 4
; LANE: 6
define amdgpu_ps void @all(ptr addrspace(1) inreg %out, i32 %x) {
entry:
  call void @llvm.amdgcn.exp.f32(i32 0, i32 0, float 0.0, float 0.0, float 0.0, float 0.0, i1 true, i1 true)
  %keep = trunc i32 %x to i1
  call void @llvm.amdgcn.wqm.demote(i1 %keep)
  %y = mul i32 %x, 3
  %neighbour = call i32 @llvm.amdgcn.ds.swizzle(i32 %y, i32 32945)
  %w = call i32 @llvm.amdgcn.wqm.i32(i32 %neighbour)
  %live = call i1 @llvm.amdgcn.live.mask()
  br i1 %live, label %store, label %end
store:
  %p = getelementptr i32, ptr addrspace(1) %out, i32 %x
  store i32 %w, ptr addrspace(1) %p
  br label %end
end:
  ret void
}

; The helpers are needed after the join.
; BUFFER: %out i32 0 0 0 0 -> 0 6 0 12
; LANE: 2
; LANE: 1
; LANE: 4
; LANE: 3
define amdgpu_ps void @under_a_branch(ptr addrspace(1) inreg %out, i32 %x) {
entry:
  call void @llvm.amdgcn.exp.f32(i32 0, i32 0, float 0.0, float 0.0, float 0.0, float 0.0, i1 true, i1 true)
  %keep = trunc i32 %x to i1
  br i1 %keep, label %end, label %demote
demote:
  call void @llvm.amdgcn.wqm.demote(i1 false)
  br label %end
end:
  %y = mul i32 %x, 3
  %neighbour = call i32 @llvm.amdgcn.ds.swizzle(i32 %y, i32 32945)
  %w = call i32 @llvm.amdgcn.wqm.i32(i32 %neighbour)
  %p = getelementptr i32, ptr addrspace(1) %out, i32 %x
  store i32 %w, ptr addrspace(1) %p
  ret void
}

; The loop's exit depends on lanes that are gone.
; LANE: 0 -> 0
define amdgpu_ps void @loop_without_lanes(i32 %x, ptr addrspace(1) %out) {
entry:
  call void @llvm.amdgcn.exp.i32(i32 0, i32 1, i32 %x, i32 0, i32 0, i32 0, i1 true, i1 true)
  %keep = trunc i32 %x to i1
  call void @llvm.amdgcn.wqm.demote(i1 %keep)
  br label %loop
loop:
  %t = phi float [ 0.0, %entry ], [ %next, %loop ]
  store volatile float %t, ptr addrspace(1) %out
  %next = fadd float %t, 1.0
  %stop = fcmp ogt float %next, 2.0
  br i1 %stop, label %end, label %loop
end:
  ret void
}
