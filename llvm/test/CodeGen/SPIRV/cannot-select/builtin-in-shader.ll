; RUN: not llc -mtriple=spirv-unknown-vulkan-compute %s -o /dev/null 2>&1 | FileCheck %s

; CHECK: LLVM ERROR: cannot select: call to sin(float) (in function: f): a shader has no library of functions; use an intrinsic
define float @f(float %x) {
  %r = call float @_Z3sinf(float %x)
  ret float %r
}

declare float @_Z3sinf(float)
