; RUN: llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx1030 -verify-machineinstrs < %s | FileCheck %s

; If only helper lanes enter %bright, exec is empty in exact mode. The lane that
; addresses the scalar load is read in whole-quad mode.

; CHECK-LABEL: helper_only:
; CHECK:       s_cbranch_execz
; CHECK-NOT:   s_and_saveexec
; CHECK:       v_readfirstlane_b32
; CHECK:       s_load_dword

define amdgpu_ps float @helper_only(<8 x i32> inreg %img, <4 x i32> inreg %smp, ptr addrspace(8) inreg %buf, float %u, i32 %idx, ptr addrspace(4) inreg %tab) {
top:
  %t0 = call float @llvm.amdgcn.image.sample.1d.f32.f32(i32 1, float %u, <8 x i32> %img, <4 x i32> %smp, i1 false, i32 0, i32 0)
  %c = fcmp ogt float %t0, 0.5
  br i1 %c, label %bright, label %done
bright:
  call void @llvm.amdgcn.raw.ptr.buffer.store.f32(float %t0, ptr addrspace(8) %buf, i32 0, i32 0, i32 0)
  %i = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %idx)
  %q = getelementptr float, ptr addrspace(4) %tab, i32 %i
  %g = load float, ptr addrspace(4) %q
  call void @llvm.amdgcn.raw.ptr.buffer.store.f32(float %g, ptr addrspace(8) %buf, i32 4, i32 0, i32 0)
  br label %done
done:
  %t1 = call float @llvm.amdgcn.image.sample.1d.f32.f32(i32 1, float %t0, <8 x i32> %img, <4 x i32> %smp, i1 false, i32 0, i32 0)
  %t2 = call float @llvm.amdgcn.image.sample.1d.f32.f32(i32 1, float %t1, <8 x i32> %img, <4 x i32> %smp, i1 false, i32 0, i32 0)
  ret float %t2
}
