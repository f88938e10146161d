; RUN: llc -mtriple=amdgcn -mcpu=tahiti -verify-machineinstrs < %s | FileCheck --check-prefixes=CHECK,GFX6 -DEXP=exp %s
; RUN: llc -mtriple=amdgcn -mcpu=bonaire -verify-machineinstrs < %s | FileCheck --check-prefixes=CHECK,GFX6 -DEXP=exp %s
; RUN: llc -mtriple=amdgcn -mcpu=tonga -verify-machineinstrs < %s | FileCheck --check-prefixes=CHECK,GFX6 -DEXP=exp %s
; RUN: llc -mtriple=amdgcn -mcpu=gfx900 -verify-machineinstrs < %s | FileCheck --check-prefixes=CHECK,GFX6 -DEXP=exp %s
; RUN: llc -mtriple=amdgcn -mcpu=gfx1010 -mattr=+wavefrontsize32 -verify-machineinstrs < %s | FileCheck --check-prefixes=CHECK,GFX10 -DEXP=exp %s
; RUN: llc -mtriple=amdgcn -mcpu=gfx1010 -mattr=+wavefrontsize64 -verify-machineinstrs < %s | FileCheck --check-prefixes=CHECK,GFX10 -DEXP=exp %s
; RUN: llc -mtriple=amdgcn -mcpu=gfx1030 -mattr=+wavefrontsize32 -verify-machineinstrs < %s | FileCheck --check-prefixes=CHECK,GFX10 -DEXP=exp %s
; RUN: llc -mtriple=amdgcn -mcpu=gfx1030 -mattr=+wavefrontsize64 -verify-machineinstrs < %s | FileCheck --check-prefixes=CHECK,GFX10 -DEXP=exp %s
; RUN: llc -mtriple=amdgcn -mcpu=gfx1100 -mattr=+wavefrontsize32 -verify-machineinstrs < %s | FileCheck --check-prefixes=CHECK,GFX11 -DEXP=exp %s
; RUN: llc -mtriple=amdgcn -mcpu=gfx1100 -mattr=+wavefrontsize64 -verify-machineinstrs < %s | FileCheck --check-prefixes=CHECK,GFX11 -DEXP=exp %s
; RUN: llc -mtriple=amdgcn -mcpu=gfx1200 -mattr=+wavefrontsize32 -verify-machineinstrs < %s | FileCheck --check-prefixes=CHECK,GFX11 -DEXP=export %s
; RUN: llc -mtriple=amdgcn -mcpu=gfx1200 -mattr=+wavefrontsize64 -verify-machineinstrs < %s | FileCheck --check-prefixes=CHECK,GFX11 -DEXP=export %s
; RUN: not llc -mtriple=amdgcn -mcpu=gfx90a -filetype=null < %s 2>&1 | FileCheck --check-prefix=NONE --implicit-check-not=error: %s

; The export of the early exit, by generation and by what the hardware expects.

; CHECK-LABEL: colour:
; CHECK:       s_cbranch_scc0 [[EXIT:.LBB[0-9_]+]]
; CHECK:       [[EXIT]]:
; GFX6-NEXT:   [[EXP]] null off, off, off, off done vm{{$}}
; GFX10-NEXT:  [[EXP]] null off, off, off, off done vm{{$}}
; GFX11-NEXT:  [[EXP]] mrt0 off, off, off, off done{{$}}
; CHECK-NEXT:  s_endpgm
; NONE: error: {{.*}} in function colour {{.*}} needs an export, which gfx90a does not have
define amdgpu_ps void @colour(i32 %x, ptr addrspace(1) %out) {
  %keep = icmp eq i32 %x, 0
  call void @llvm.amdgcn.kill(i1 %keep)
  store i32 %x, ptr addrspace(1) %out
  ret void
}

; CHECK-LABEL: depth_only:
; CHECK:       s_cbranch_scc0 [[EXIT:.LBB[0-9_]+]]
; CHECK:       [[EXIT]]:
; GFX6-NEXT:   [[EXP]] null off, off, off, off done vm{{$}}
; GFX10-NEXT:  [[EXP]] null off, off, off, off done vm{{$}}
; GFX11-NEXT:  [[EXP]] mrtz off, off, off, off done{{$}}
; CHECK-NEXT:  s_endpgm
; NONE: error: {{.*}} in function depth_only {{.*}} needs an export, which gfx90a does not have
define amdgpu_ps void @depth_only(i32 %x, ptr addrspace(1) %out) "amdgpu-color-export"="0" "amdgpu-depth-export"="1" {
  %keep = icmp eq i32 %x, 0
  call void @llvm.amdgcn.kill(i1 %keep)
  store i32 %x, ptr addrspace(1) %out
  ret void
}

; CHECK-LABEL: neither:
; CHECK:       s_cbranch_scc0 [[EXIT:.LBB[0-9_]+]]
; CHECK:       [[EXIT]]:
; GFX6-NEXT:   [[EXP]] null off, off, off, off done vm{{$}}
; CHECK-NEXT:  s_endpgm
; NONE: error: {{.*}} in function neither {{.*}} needs an export, which gfx90a does not have
define amdgpu_ps void @neither(i32 %x, ptr addrspace(1) %out) "amdgpu-color-export"="0" "amdgpu-depth-export"="0" {
  %keep = icmp eq i32 %x, 0
  call void @llvm.amdgcn.kill(i1 %keep)
  store i32 %x, ptr addrspace(1) %out
  ret void
}

; CHECK-LABEL: compute:
; CHECK:       s_cbranch_scc0 [[EXIT:.LBB[0-9_]+]]
; CHECK:       [[EXIT]]:
; CHECK-NEXT:  s_endpgm
define amdgpu_cs void @compute(i32 %x, ptr addrspace(1) %out) {
  %keep = icmp eq i32 %x, 0
  call void @llvm.amdgcn.kill(i1 %keep)
  store i32 %x, ptr addrspace(1) %out
  ret void
}

; CHECK-LABEL: geometry:
; CHECK-NOT:   s_cbranch_scc0
; CHECK-NOT:   done
define amdgpu_gs void @geometry() {
  br label %loop
loop:
  call void @llvm.amdgcn.kill(i1 false)
  br label %loop
}
