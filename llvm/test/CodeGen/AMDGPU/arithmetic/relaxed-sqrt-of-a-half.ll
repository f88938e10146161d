; RUN: llc -mtriple=amdgcn -mcpu=gfx700 -verify-machineinstrs < %s | FileCheck %s

; This chip computes a half as a float.

; CHECK: v_sqrt_f32
define half @f(half %a) {
  %r = call half @llvm.sqrt.f16(half %a), !fpmath !0
  ret half %r
}

!0 = !{float 3.0}
