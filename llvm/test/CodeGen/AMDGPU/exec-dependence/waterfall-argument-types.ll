; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -verify-machineinstrs < %s | FileCheck %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -verify-machineinstrs -global-isel < %s | FileCheck %s

; CHECK-LABEL:    {{^}}descriptor:
; CHECK-COUNT-4:  v_readfirstlane_b32
; CHECK:          s_swappc_b64
declare hidden void @take_descriptor(ptr addrspace(8) inreg)
define void @descriptor(ptr addrspace(1) %p) {
  %v = load ptr addrspace(8), ptr addrspace(1) %p
  call void @take_descriptor(ptr addrspace(8) inreg %v)
  ret void
}

; CHECK-LABEL:    {{^}}odd:
; CHECK-COUNT-5:  v_readfirstlane_b32
; CHECK:          s_swappc_b64
declare hidden void @take_odd(<5 x i16> inreg)
define void @odd(ptr addrspace(1) %p) {
  %v = load <5 x i16>, ptr addrspace(1) %p
  call void @take_odd(<5 x i16> inreg %v)
  ret void
}
