; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs %s

; The copy is within both variables, and has a scope of another domain.

target triple = "amdgcn-amd-amdhsa"
@A = internal addrspace(3) global [8 x i32] poison, align 4
@B = internal addrspace(3) global [8 x i32] poison, align 4
; UNIFORM: 0 0 0
; LANE:
; BUFFER: %o i32 0 -> 42
define amdgpu_kernel void @f(ptr addrspace(1) %o, i32 %i, i32 %j, i32 %k) {
  %a = getelementptr i32, ptr addrspace(3) @A, i32 %i
  %b = getelementptr i32, ptr addrspace(3) @B, i32 %i
  %bj = getelementptr i32, ptr addrspace(3) @B, i32 %j
  %ak = getelementptr i32, ptr addrspace(3) @A, i32 %k
  store i32 1, ptr addrspace(3) %ak
  store i32 42, ptr addrspace(3) %bj
  call void @llvm.memcpy.p3.p3.i32(ptr addrspace(3) align 4 %a, ptr addrspace(3) align 4 %b, i32 8, i1 false), !alias.scope !0
  %v = load i32, ptr addrspace(3) %ak
  store i32 %v, ptr addrspace(1) %o
  ret void
}

!0 = !{!1}
!1 = distinct !{!1, !2}
!2 = distinct !{!2}
