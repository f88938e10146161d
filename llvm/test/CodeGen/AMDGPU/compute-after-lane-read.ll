; RUN: llc -mtriple=amdgcn -mcpu=gfx1030 < %s | FileCheck %s
; RUN: llvm-wavesim -mcpu=gfx1030 %s
; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-global-isel %s

; CHECK-LABEL: {{^}}two_operations:
; CHECK:      v_readfirstlane_b32 [[X:s[0-9]+]], v0
; CHECK-NEXT: s_lshr_b32 [[HIGH:s[0-9]+]], [[X]], 6
; CHECK-NEXT: s_sub_i32 s0, s0, [[HIGH]]
define amdgpu_ps i32 @two_operations(i32 inreg %s, i32 %x) {
  %high = lshr i32 %x, 6
  %rest = sub i32 %s, %high
  %first = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %rest)
  ret i32 %first
}

; CHECK-LABEL: {{^}}read_by_the_lanes_too:
; CHECK: v_add_nc_u32_e32 [[SUM:v[0-9]+]], s0, v0
; CHECK: v_readfirstlane_b32 s{{[0-9]+}}, [[SUM]]
define amdgpu_ps float @read_by_the_lanes_too(i32 inreg %s, i32 %x) {
  %sum = add i32 %s, %x
  %first = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %sum)
  %both = xor i32 %sum, %first
  %result = bitcast i32 %both to float
  ret float %result
}

; Each lane leaves the loop with a value of its own.
; CHECK-LABEL: {{^}}scalar_from_a_divergent_loop:
; CHECK: v_xor_b32_e32 [[MIXED:v[0-9]+]]
; CHECK: v_readfirstlane_b32 s0, [[MIXED]]
define amdgpu_ps i32 @scalar_from_a_divergent_loop(i32 %x, i32 %y) {
entry:
  %count = and i32 %x, 3
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %seen = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %y)
  %next = add i32 %i, 1
  %again = icmp ult i32 %i, %count
  br i1 %again, label %loop, label %exit

exit:
  %mixed = xor i32 %seen, %x
  %first = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %mixed)
  ret i32 %first
}

; As a rotate, the offset would be in a VGPR and need a waterfall loop.
; CHECK-LABEL: {{^}}scalar_offset:
; CHECK-NOT: exec
; CHECK: buffer_load_dword
define amdgpu_ps float @scalar_offset(<4 x i32> inreg %buffer, i32 %x) {
  %high = lshr i32 %x, 29
  %first.high = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %high)
  %low = shl i32 %x, 3
  %rotated = or i32 %low, %first.high
  %offset = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %rotated)
  %result = call float @llvm.amdgcn.raw.buffer.load.f32(<4 x i32> %buffer, i32 0, i32 %offset, i32 0)
  ret float %result
}
