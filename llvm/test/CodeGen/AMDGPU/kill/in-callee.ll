; RUN: llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx1030 -verify-machineinstrs < %s | FileCheck %s

; The callee may kill. So the join adds the lanes that skipped the call, and does
; not go back to the exec from before it.

; CHECK-LABEL: main:
; CHECK:       s_xor_b32 [[SKIPPED:s[0-9]+]], exec_lo,
; CHECK:       s_swappc_b64
; CHECK:       s_or_b32 exec_lo, exec_lo, [[SKIPPED]]

declare amdgpu_gfx void @alpha_test(float)

define amdgpu_ps float @main(float %alpha) {
entry:
  %low = fcmp olt float %alpha, 0.5
  br i1 %low, label %test, label %done
test:
  call amdgpu_gfx void @alpha_test(float %alpha)
  br label %done
done:
  ret float %alpha
}
