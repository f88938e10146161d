; What cannot be done with integers of odd width.

; RUN: split-file %s %t
; RUN: not llc -O0 -mtriple=spirv64-unknown-unknown %t/memory.ll -o /dev/null 2>&1 | FileCheck %t/memory.ll
; RUN: not llc -O0 -mtriple=spirv64-unknown-unknown %t/bitcast.ll -o /dev/null 2>&1 | FileCheck %t/bitcast.ll
; RUN: not llc -O0 -mtriple=spirv64-unknown-unknown %t/intrinsic.ll -o /dev/null 2>&1 | FileCheck %t/intrinsic.ll

;--- memory.ll
; CHECK: LLVM ERROR: cannot select: %r = load <2 x i4>{{.*}} (in function: f): vectors of odd width have no layout in memory
define <2 x i4> @f(ptr %p) {
  %r = load <2 x i4>, ptr %p
  ret <2 x i4> %r
}

;--- bitcast.ll
; CHECK: LLVM ERROR: cannot select: %r = bitcast{{.*}} (in function: f): integers of odd width are packed into at most 64 bits
define <3 x i32> @f(<4 x i24> %a) {
  %r = bitcast <4 x i24> %a to <3 x i32>
  ret <3 x i32> %r
}

;--- intrinsic.ll
; CHECK: LLVM ERROR: cannot select: {{.*}}llvm.smul.fix.i4{{.*}} (in function: f): the intrinsic is not supported on integers of odd width
define i4 @f(i4 %a) {
  %r = call i4 @llvm.smul.fix.i4(i4 %a, i4 %a, i32 1)
  ret i4 %r
}
