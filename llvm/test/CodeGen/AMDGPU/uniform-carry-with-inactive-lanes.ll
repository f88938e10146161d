; RUN: llvm-wavesim -mcpu=gfx803 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs %s

; The xor is false, but its mask has the bits of the inactive lanes set.

; UNIFORM: 3 2 1
; LANE: 28 2 14 -> 0 0 9 0
define amdgpu_ps void @generated(ptr addrspace(1) inreg %data, ptr addrspace(4) inreg %table, i32 inreg %u0, i32 inreg %u1, i32 inreg %u2, i32 %x0, i32 %x1, i32 %x2) {
entry:
  %v2 = call i32 @llvm.amdgcn.readfirstlane.i32(i32 0)
  %v8 = mul i32 %u1, 1021
  %v21 = mul i32 %x1, 2486
  %c29 = icmp sgt i32 %v8, 0
  %v89 = sitofp i32 %v2 to float
  %v90 = fmul float 0.000000e+00, %v89
  %v91 = fptosi float %v90 to i32
  %c92 = icmp uge i32 0, %v91
  %c93 = xor i1 %c29, %c92
  %v113 = and i32 %v21, 4
  %c114 = icmp ne i32 %v113, 0
  call void @llvm.amdgcn.kill(i1 %c114)
  %v121 = zext i1 %c93 to i32
  br label %b5
b5:
  %v175 = mul i32 %u0, 3
  %v176 = add i32 %v175, %v121
  call void @llvm.amdgcn.exp.i32(i32 0, i32 15, i32 0, i32 0, i32 %v176, i32 0, i1 false, i1 false)
  ret void
}
