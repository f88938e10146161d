; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-global-isel -llc-arg=-verify-machineinstrs %s

; The result does not depend on lane 0 being on.

define amdgpu_ps void @freeze(i32 inreg %a, i32 inreg %b) {
  %p = icmp slt i32 %a, 0
  %q = icmp ult i32 %b, 9
  %both = select i1 %p, i1 false, i1 %q
  %r = select i1 %both, i32 8, i32 0
  call void @llvm.amdgcn.exp.i32(i32 0, i32 1, i32 %r, i32 0, i32 0, i32 0, i1 true, i1 true)
  ret void
}
