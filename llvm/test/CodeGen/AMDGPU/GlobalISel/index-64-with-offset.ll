; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-global-isel %s
; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-global-isel %s

; A 64-bit element takes two indexed moves. Both count from the whole index.

define amdgpu_cs void @insert(i32 inreg %u, ptr addrspace(1) %p) {
  %vector = load <16 x i64>, ptr addrspace(1) %p, align 4
  %near = and i32 %u, 7
  %index = add i32 %near, 3
  %changed = insertelement <16 x i64> %vector, i64 77, i32 %index
  store <16 x i64> %changed, ptr addrspace(1) %p, align 4
  ret void
}

define amdgpu_cs void @extract(i32 inreg %u, ptr addrspace(1) %p) {
  %vector = load volatile <16 x i64>, ptr addrspace(1) %p, align 4
  %near = and i32 %u, 7
  %index = add i32 %near, 3
  %element = extractelement <16 x i64> %vector, i32 %index
  store i64 %element, ptr addrspace(1) %p, align 4
  ret void
}
