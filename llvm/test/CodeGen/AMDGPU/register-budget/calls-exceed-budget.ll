; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -filetype=null %s 2>&1 | FileCheck %s --implicit-check-not=warning

; CHECK: warning: {{.*}} main {{.*}} exceeds the register budget of {{[0-9]+}}; "amdgpu-num-sgpr"="24"

define hidden void @callee() noinline {
  ret void
}

define amdgpu_kernel void @main() "amdgpu-num-sgpr"="24" {
  call void @callee()
  ret void
}

define amdgpu_kernel void @enough() "amdgpu-num-sgpr"="64" {
  call void @callee()
  ret void
}
