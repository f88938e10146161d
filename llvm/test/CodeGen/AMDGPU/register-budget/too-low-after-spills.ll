; RUN: not llc -mtriple=amdgcn -mcpu=gfx1200 -verify-machineinstrs -filetype=null < %s 2>&1 | FileCheck %s

; The allocator has spilled by the time it fails, and GFX12 has a pass that
; looks for the last reload of each slot.

; CHECK: error: {{.*}} in function main {{.*}} budget of 5 VGPRs
define amdgpu_ps void @main(ptr addrspace(1) %p, ptr addrspace(1) %q, i32 %c) "amdgpu-num-vgpr"="5" {
entry:
  %v = load volatile <4 x i32>, ptr addrspace(1) %p
  store volatile <4 x i32> %v, ptr addrspace(1) %p
  store volatile i32 %c, ptr addrspace(1) %q
  ret void
}
