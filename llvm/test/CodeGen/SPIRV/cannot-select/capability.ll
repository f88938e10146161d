; RUN: not llc -O0 -mtriple=spirv-unknown-vulkan-compute %s -o /dev/null 2>&1 | FileCheck %s

; CHECK: LLVM ERROR: Unable to meet SPIR-V requirements for this target. It lacks the capability Vector16.
define <8 x i32> @f(<8 x i32> %a) {
  ret <8 x i32> %a
}
