; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs %s

; Each iteration reads the buffer that the one before wrote.

; UNIFORM: 4
; LANE:
; BUFFER: %a i32 1 -> 5
; BUFFER: %b i32 0 -> 4
define amdgpu_kernel void @phis(ptr addrspace(1) noalias %a, ptr addrspace(1) noalias %b, i32 %n) {
e:
  br label %l
l:
  %i = phi i32 [0, %e], [%j, %l]
  %s = phi ptr addrspace(1) [%a, %e], [%d, %l]
  %d = phi ptr addrspace(1) [%b, %e], [%s, %l]
  %v = load i32, ptr addrspace(1) %s
  %w = add i32 %v, 1
  store i32 %w, ptr addrspace(1) %d
  fence syncscope("workgroup") release
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  %j = add i32 %i, 1
  %c = icmp ult i32 %j, %n
  br i1 %c, label %l, label %x
x:
  ret void
}

; UNIFORM: 4
; LANE:
; BUFFER: %a i32 1 -> 5
; BUFFER: %b i32 0 -> 4
define amdgpu_kernel void @selects(ptr addrspace(1) noalias %a, ptr addrspace(1) noalias %b, i32 %n) {
e:
  br label %l
l:
  %i = phi i32 [0, %e], [%j, %l]
  %o = trunc i32 %i to i1
  %s = select i1 %o, ptr addrspace(1) %b, ptr addrspace(1) %a
  %d = select i1 %o, ptr addrspace(1) %a, ptr addrspace(1) %b
  %v = load i32, ptr addrspace(1) %s
  %w = add i32 %v, 1
  store i32 %w, ptr addrspace(1) %d
  %j = add i32 %i, 1
  %c = icmp ult i32 %j, %n
  br i1 %c, label %l, label %x
x:
  ret void
}

; UNIFORM: 4
; LANE:
; BUFFER: %a i32 1 -> 5
; BUFFER: %b i32 0 -> 4
define amdgpu_kernel void @scopes(ptr addrspace(1) %a, ptr addrspace(1) %b, i32 %n) {
e:
  br label %l
l:
  %i = phi i32 [0, %e], [%j, %l]
  %s = phi ptr addrspace(1) [%a, %e], [%d, %l]
  %d = phi ptr addrspace(1) [%b, %e], [%s, %l]
  call void @llvm.experimental.noalias.scope.decl(metadata !0)
  %v = load i32, ptr addrspace(1) %s, !alias.scope !0
  %w = add i32 %v, 1
  store i32 %w, ptr addrspace(1) %d, !noalias !0
  fence syncscope("workgroup") release
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  %j = add i32 %i, 1
  %c = icmp ult i32 %j, %n
  br i1 %c, label %l, label %x
x:
  ret void
}

!0 = !{!1}
!1 = distinct !{!1, !2}
!2 = distinct !{!2}
