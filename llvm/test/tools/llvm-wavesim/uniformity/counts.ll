; RUN: llvm-wavesim -check-uniformity -launches=24 %s | FileCheck %s --match-full-lines

; CHECK:      values called uniform: 1
; CHECK-NEXT: values called divergent: 4
; CHECK-NEXT:   that never differed: 3
; CHECK-NEXT:   that no two converged lanes computed: 1
; CHECK-NEXT: verdict: sound functions=1 unsound=0 launches=24 refused=0
define amdgpu_ps void @counts(i32 %lane, i32 inreg %k) {
entry:
  %uniform = add i32 %k, 1
  %differs = add i32 %lane, 1
  %zero = sub i32 %lane, %lane
  %never = icmp ne i32 %zero, 0
  br i1 %never, label %dead, label %exit
dead:
  %unseen = add i32 %lane, 2
  br label %exit
exit:
  ret void
}
