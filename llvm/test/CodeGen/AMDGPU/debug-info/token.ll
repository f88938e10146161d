; RUN: opt -passes=debugify %s | llc -mtriple=amdgcn -mcpu=gfx900 -stop-after=finalize-isel | FileCheck %s

; The debug value of a token that is dropped keeps its operands.

; CHECK-NOT: DBG_VALUE $noreg, !
; CHECK:     DBG_VALUE $noreg, $noreg, !
define i32 @main(i32 %x, i32 %y) convergent {
  %token = call token @llvm.experimental.convergence.entry()
  %first = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %x) [ "convergencectrl"(token %token) ]
  %second = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %y)
  %r = add i32 %first, %second
  ret i32 %r
}
