; RUN: llc -mtriple=amdgcn -mcpu=gfx900 -verify-machineinstrs < %s | FileCheck %s
; RUN: llc -mtriple=amdgcn -mcpu=gfx900 -O0 -verify-machineinstrs < %s | FileCheck %s
; RUN: llc -mtriple=amdgcn -mcpu=gfx900 -global-isel -verify-machineinstrs < %s | FileCheck %s

; The wave ends only if a lane takes the branch, so its block has a successor.

; CHECK-LABEL: main:
; CHECK:       ; %stop
; CHECK-NEXT:  s_cbranch_execnz
; CHECK:       ; divergent unreachable
define amdgpu_cs void @main(i32 %x, ptr addrspace(1) %p) {
entry:
  %bad = icmp eq i32 %x, 0
  br i1 %bad, label %stop, label %go
stop:
  call void @llvm.amdgcn.endpgm()
  unreachable
go:
  store i32 %x, ptr addrspace(1) %p
  ret void
}
