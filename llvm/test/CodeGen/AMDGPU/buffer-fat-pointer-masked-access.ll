; RUN: llc -mtriple=amdgcn -mcpu=gfx1030 -verify-machineinstrs < %s | FileCheck %s

; The calls are scalarized first, and their declarations stay behind.

target datalayout = "e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"

; CHECK-COUNT-2: buffer_load_dword
; CHECK-COUNT-2: buffer_store_dword
define amdgpu_ps <2 x float> @k(ptr addrspace(8) inreg %r, i32 %x, <2 x i32> %vv) {
  %c = trunc i32 %x to i1
  %mk = insertelement <2 x i1> <i1 true, i1 true>, i1 %c, i32 0
  %p = addrspacecast ptr addrspace(8) %r to ptr addrspace(7)
  %index = and i32 %x, 7
  %at = add i32 %index, 2
  %q = getelementptr i32, ptr addrspace(7) %p, i32 %at
  %l = call <2 x i32> @llvm.masked.load.v2i32.p7(ptr addrspace(7) %q, i32 4, <2 x i1> %mk, <2 x i32> %vv)
  call void @llvm.masked.store.v2i32.p7(<2 x i32> zeroinitializer, ptr addrspace(7) %p, i32 4, <2 x i1> %mk)
  %result = bitcast <2 x i32> %l to <2 x float>
  ret <2 x float> %result
}
