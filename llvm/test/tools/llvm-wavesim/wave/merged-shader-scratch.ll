; On gfx9 and gfx10, s5 of a hull or geometry shader is the scratch offset, even
; if an argument names it.
; RUN: llvm-wavesim -mcpu=gfx900 %s
; RUN: llvm-wavesim -mcpu=gfx1030 %s

define amdgpu_hs void @main(<8 x i32> inreg %system, i32 %x, ptr addrspace(1) %out) {
  %a = alloca i32, addrspace(5)
  store volatile i32 %x, ptr addrspace(5) %a
  %v = load volatile i32, ptr addrspace(5) %a
  store i32 %v, ptr addrspace(1) %out
  ret void
}
