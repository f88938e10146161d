; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -verify-machineinstrs %s -o - | FileCheck %s
; RUN: opt -passes=debugify %s | llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -verify-machineinstrs | FileCheck %s

; The scalar allocator recomputes %x at the top of the join. Every lane needs %m,
; so its spill still goes after the restore. The asm creates register pressure.

; CHECK-LABEL: crowded:
; CHECK:       ; bump
; CHECK:       ; bump
; CHECK:       {{^}}.LBB0_{{[0-9]+}}:
; CHECK-NOT:   {{buffer_store|buffer_load|v_mov_b32}}
; CHECK:       s_or_b64 exec, exec,
; CHECK:       ; low scalars and all vectors busy

define amdgpu_kernel void @crowded() #0 {
top:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %x = call i32 @llvm.amdgcn.reloc.constant(metadata !0)
  %v = call i32 asm sideeffect "; make $0", "=v"()
  %t0 = mul i32 %v, %x
  call void asm sideeffect "; read $0", "v"(i32 %t0)
  %few = icmp ult i32 %lane, 7
  br i1 %few, label %work, label %join
work:
  call void asm sideeffect "; high scalars busy", "~{vcc},~{s8},~{s9},~{s10},~{s11}"()
  %a = call i32 asm sideeffect "; make $0 from $1", "=v,v"(i32 %v)
  %t1 = mul i32 %a, %x
  %more = call i32 asm sideeffect "; make $0 from $1", "=s,v"(i32 %t1)
  %work.z = icmp eq i32 %more, 6
  br i1 %work.z, label %some.end, label %work
some.end:
  %w = call i32 asm sideeffect "; bump $0", "=v,0"(i32 %v)
  %w2 = call i32 asm sideeffect "; bump $0", "=v,0"(i32 %w)
  br label %join
join:
  %m = phi i32 [ %v, %top ], [ %w2, %some.end ]
  call void asm sideeffect "; low scalars and all vectors busy", "~{vcc},~{s0},~{s1},~{s2},~{s3},~{s4},~{s5},~{s6},~{s7},~{v0},~{v1},~{v2},~{v3},~{v4},~{v5},~{v6},~{v7}"()
  call void asm sideeffect "; read $0", "v"(i32 %m)
  %b = call i32 asm sideeffect "; make $0", "=v"()
  %t2 = mul i32 %b, %x
  call void asm sideeffect "; read $0", "v"(i32 %t2)
  br label %out
out:
  ret void
}
attributes #0 = { "amdgpu-num-vgpr"="8" "amdgpu-num-sgpr"="22" "amdgpu-no-dispatch-ptr" "amdgpu-no-queue-ptr" "amdgpu-no-dispatch-id" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-no-implicitarg-ptr" }
!0 = !{!"stride"}
