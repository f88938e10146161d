; RUN: llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx900 -verify-machineinstrs -stop-after=si-wqm %s -o - | FileCheck %s
; RUN: llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx900 -verify-machineinstrs -O0 -stop-after=si-wqm %s -o - | FileCheck %s
; RUN: llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx900 -verify-machineinstrs -global-isel -stop-after=si-wqm %s -o - | FileCheck %s
; RUN: llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx900 -verify-machineinstrs -amdgpu-require-initiators -stop-before=prologepilog %s -o - | FileCheck --check-prefix=LATE --implicit-check-not=initiator --implicit-check-not=terminator %s
; RUN: llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx900 -verify-machineinstrs -amdgpu-require-initiators -O0 -stop-before=prologepilog %s -o - | FileCheck --check-prefix=LATE --implicit-check-not=initiator --implicit-check-not=terminator %s
; RUN: llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx900 -verify-machineinstrs -amdgpu-require-initiators -opt-bisect-limit=0 -stop-before=prologepilog %s -o - 2>/dev/null | FileCheck --check-prefix=LATE --implicit-check-not=initiator --implicit-check-not=terminator %s

; Every producer of exec code flags it, and no flag reaches frame lowering.

; LATE: $exec = S_OR_B64 $exec

; CHECK-LABEL: name: if_else
; CHECK: $exec = terminator S_MOV_B64
; CHECK: = initiator S_OR_SAVEEXEC_B64
; CHECK: $exec = terminator S_XOR_B64
; CHECK: $exec = initiator S_OR_B64
define amdgpu_ps void @if_else(i32 %x, ptr addrspace(1) %p) {
entry:
  %c = icmp ult i32 %x, 9
  br i1 %c, label %then, label %else
then:
  store volatile i32 1, ptr addrspace(1) %p
  br label %join
else:
  store volatile i16 2, ptr addrspace(1) %p
  br label %join
join:
  store volatile i8 3, ptr addrspace(1) %p
  ret void
}

; CHECK-LABEL: name: loop
; CHECK: $exec = terminator S_ANDN2_B64
; CHECK: $exec = initiator S_OR_B64
define amdgpu_ps void @loop(ptr addrspace(1) %p) {
entry:
  br label %loop
loop:
  %x = load volatile i32, ptr addrspace(1) %p
  %c = icmp ult i32 %x, 9
  br i1 %c, label %loop, label %exit
exit:
  store volatile i32 %x, ptr addrspace(1) %p
  ret void
}

; CHECK-LABEL: name: waterfall
; CHECK: $exec = terminator S_XOR_B64
; CHECK: $exec = initiator S_MOV_B64
define amdgpu_ps float @waterfall(<4 x i32> %rsrc) {
  %v = call float @llvm.amdgcn.raw.buffer.load.f32(<4 x i32> %rsrc, i32 0, i32 0, i32 0)
  ret float %v
}

; CHECK-LABEL: name: kill
; CHECK: $exec = terminator S_AND_B64
define amdgpu_ps float @kill(i32 %a, i32 %b, float %v) {
  %c = icmp ult i32 %a, %b
  call void @llvm.amdgcn.kill(i1 %c)
  %quad = call float @llvm.amdgcn.wqm.f32(float %v)
  ret float %quad
}

; CHECK-LABEL: name: init_exec
; CHECK: = initiator S_BFE_U32
; CHECK: $exec = initiator S_CMOV_B64
define amdgpu_ps float @init_exec(i32 inreg %count, float %v) {
  call void @llvm.amdgcn.init.exec.from.input(i32 %count, i32 8)
  ret float %v
}

; CHECK-LABEL: name: whole_quad
; CHECK: = initiator COPY $exec
; CHECK: $exec = initiator S_WQM_B64
define amdgpu_ps float @whole_quad(float %v) {
  %sum = fadd float %v, %v
  %quad = call float @llvm.amdgcn.wqm.f32(float %sum)
  ret float %quad
}
