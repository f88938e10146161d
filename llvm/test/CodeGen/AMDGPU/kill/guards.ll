; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1100 -llc-arg=-O0 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-global-isel -llc-arg=-verify-machineinstrs %s
; RUN: llc -mtriple=amdgcn -mcpu=gfx900 -verify-machineinstrs < %s | FileCheck %s

; What follows a kill under a divergent branch is skipped only if it needs a lane.

; The kill is what keeps the scalar load in bounds.
; CHECK-LABEL: scalar_load:
; CHECK:       s_cbranch_scc0
; CHECK:       s_cbranch_execz
; CHECK:       s_load_dword
; UNIFORM: 100000000
; LANE: 0 -> 7
; LANE: 1 -> killed
define amdgpu_ps void @scalar_load(ptr addrspace(4) inreg %table, i32 inreg %i, i32 %x) {
entry:
  %enter = icmp ne i32 %x, 0
  br i1 %enter, label %then, label %end
then:
  %keep = icmp ult i32 %i, 16
  call void @llvm.amdgcn.kill(i1 %keep)
  %p = getelementptr i32, ptr addrspace(4) %table, i32 %i
  %v = load i32, ptr addrspace(4) %p
  br label %end
end:
  %r = phi i32 [ 7, %entry ], [ %v, %then ]
  call void @llvm.amdgcn.exp.i32(i32 0, i32 1, i32 %r, i32 0, i32 0, i32 0, i1 true, i1 true)
  ret void
}

; CHECK-LABEL: per_lane_work:
; CHECK:       s_cbranch_scc0
; CHECK-NOT:   s_cbranch
; CHECK:       s_endpgm
define amdgpu_ps void @per_lane_work(ptr addrspace(1) %out, i32 %x) {
entry:
  %enter = icmp ne i32 %x, 0
  br i1 %enter, label %then, label %end
then:
  %keep = icmp ult i32 %x, 16
  call void @llvm.amdgcn.kill(i1 %keep)
  store i32 %x, ptr addrspace(1) %out
  br label %end
end:
  call void @llvm.amdgcn.exp.i32(i32 0, i32 1, i32 %x, i32 0, i32 0, i32 0, i1 true, i1 true)
  ret void
}

; No lane waits, so the early exit is enough.
; CHECK-LABEL: top_level:
; CHECK-NOT:   s_cbranch_exec
; CHECK:       s_endpgm
define amdgpu_ps void @top_level(ptr addrspace(4) inreg %table, i32 %x) {
  %keep = icmp ult i32 %x, 16
  call void @llvm.amdgcn.kill(i1 %keep)
  %v = load i32, ptr addrspace(4) %table
  call void @llvm.amdgcn.exp.i32(i32 0, i32 1, i32 %v, i32 0, i32 0, i32 0, i1 true, i1 true)
  ret void
}
