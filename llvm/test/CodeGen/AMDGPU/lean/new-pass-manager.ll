; RUN: opt -mtriple=amdgcn -mcpu=gfx900 -S -passes=amdgpu-structurizer %s | FileCheck %s

; CHECK-LABEL: @sides(
; CHECK:       Flow
define amdgpu_cs void @sides(ptr addrspace(1) %out, i1 %c) {
entry:
  br i1 %c, label %left, label %right
left:
  store i32 1, ptr addrspace(1) %out
  br label %end
right:
  store i16 2, ptr addrspace(1) %out
  br label %end
end:
  ret void
}
