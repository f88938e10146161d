; RUN: not llc -mtriple=amdgcn -mcpu=gfx1030 -filetype=null < %s 2>&1 | FileCheck %s
; RUN: not llc -mtriple=amdgcn -mcpu=gfx1030 -global-isel -O0 -filetype=null < %s 2>&1 | FileCheck %s

; Nothing selects an indirectbr. That is an ordinary error.

; CHECK: error: {{.*}}in function main{{.*}}: indirectbr is not supported
define amdgpu_kernel void @main(i32 %u, ptr addrspace(1) %p) {
entry:
  %c = icmp eq i32 %u, 0
  %to = select i1 %c, ptr blockaddress(@main, %store), ptr blockaddress(@main, %end)
  indirectbr ptr %to, [ label %store, label %end ]
store:
  store i32 1, ptr addrspace(1) %p
  br label %end
end:
  ret void
}
