; RUN: not llc -O0 -mtriple=spirv64-unknown-unknown %s -o /dev/null 2>&1 | FileCheck %s

; CHECK: cannot select: {{.*}}G_ADDRSPACE_CAST{{.*}}: a constant can only be cast to a generic pointer
@a = addrspace(1) global i32 1
@p = addrspace(1) global ptr addrspace(3) addrspacecast (ptr addrspace(1) @a to ptr addrspace(3))

define void @f() {
  ret void
}
