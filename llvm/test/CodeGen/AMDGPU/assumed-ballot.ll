; RUN: llc -mtriple=amdgcn -mcpu=gfx1030 < %s | FileCheck %s --implicit-check-not=exec
; RUN: llvm-wavesim -mcpu=gfx1030 %s

; CHECK-LABEL: all:
; CHECK-NOT: s_cbranch
; CHECK: global_store
; CHECK: s_endpgm
; LANE: 1
; LANE: 2
define amdgpu_cs void @all(i32 %x, ptr addrspace(1) %out) {
entry:
  %c = icmp ult i32 %x, 100
  %votes = call i32 @llvm.amdgcn.ballot.i32(i1 %c)
  %active = call i32 @llvm.amdgcn.ballot.i32(i1 true)
  %none = icmp eq i32 %votes, 0
  %all = icmp eq i32 %votes, %active
  %alike = or i1 %none, %all
  call void @llvm.assume(i1 %all)
  br i1 %c, label %then, label %end
then:
  store i32 %x, ptr addrspace(1) %out
  br label %end
end:
  ret void
}

; CHECK-LABEL: alike:
; CHECK: s_cbranch_{{vcc|scc}}
; CHECK: global_store
; CHECK: s_endpgm
; LANE: 1
; LANE: 2
define amdgpu_cs void @alike(i32 %x, ptr addrspace(1) %out) {
entry:
  %c = icmp ult i32 %x, 100
  %votes = call i32 @llvm.amdgcn.ballot.i32(i1 %c)
  %active = call i32 @llvm.amdgcn.ballot.i32(i1 true)
  %none = icmp eq i32 %votes, 0
  %all = icmp eq i32 %votes, %active
  %alike = or i1 %none, %all
  call void @llvm.assume(i1 %alike)
  br i1 %c, label %then, label %end
then:
  store i32 %x, ptr addrspace(1) %out
  br label %end
end:
  ret void
}
