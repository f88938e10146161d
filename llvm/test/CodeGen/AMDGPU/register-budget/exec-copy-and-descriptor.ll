; RUN: llc -mtriple=amdgcn -mcpu=gfx900 -O0 -verify-machineinstrs < %s | FileCheck %s

; The descriptor is s[16:19], the top of the budget. Exec is not saved there.

; CHECK:     s_mov_b32 s16, SCRATCH_RSRC_DWORD0
; CHECK-NOT: {{s_or_saveexec_b64|s_mov_b64}} s[{{16:17|18:19}}]
; CHECK:     s_endpgm
define amdgpu_kernel void @main(ptr addrspace(1) %out) #0 {
entry:
  %slot = alloca i32, addrspace(5)
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %c = icmp ult i32 %tid, 5
  br i1 %c, label %then, label %exit
then:
  store volatile i32 2, ptr addrspace(5) %slot
  call void asm sideeffect "", "~{s0},~{s1},~{s2},~{s3},~{s4},~{s5},~{s6},~{s7},~{s8},~{s9},~{s10},~{s11},~{s12},~{s13},~{s14},~{s15}"()
  store i32 1, ptr addrspace(1) %out
  br label %exit
exit:
  ret void
}

attributes #0 = { "amdgpu-num-sgpr"="24" }
