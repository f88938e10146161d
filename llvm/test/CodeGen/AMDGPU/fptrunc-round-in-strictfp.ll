; RUN: not llc -mtriple=amdgcn -mcpu=gfx900 -filetype=null < %s 2>&1 | FileCheck %s

; CHECK: error: {{.*}}llvm.fptrunc.round in a strictfp function is not supported
define half @f(float %x) strictfp {
  %p = call half @llvm.fptrunc.round.f16.f32(float %x, metadata !"round.upward") strictfp
  ret half %p
}
