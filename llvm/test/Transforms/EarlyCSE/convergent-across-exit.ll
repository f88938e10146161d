; RUN: opt -S -passes=early-cse < %s | FileCheck %s
; RUN: opt -S -passes='early-cse<memssa>' < %s | FileCheck %s

; Some threads may not return from a call, so equal convergent calls on its two
; sides have different threads.

declare i32 @vote(i1) convergent willreturn nounwind memory(none)
declare void @may_exit() nounwind
declare void @returns() willreturn nounwind
declare void @use(i32, i32, i32)

; CHECK-LABEL: @across_exit(
; CHECK:       call void @use(i32 %a, i32 %b, i32 %b)
define void @across_exit(i1 %c) {
  %a = call i32 @vote(i1 %c)
  call void @may_exit()
  %b = call i32 @vote(i1 %c)
  %d = call i32 @vote(i1 %c)
  call void @use(i32 %a, i32 %b, i32 %d)
  ret void
}

; CHECK-LABEL: @across_return(
; CHECK:       call void @use(i32 %a, i32 %a, i32 0)
define void @across_return(i1 %c) {
  %a = call i32 @vote(i1 %c)
  call void @returns()
  %b = call i32 @vote(i1 %c)
  call void @use(i32 %a, i32 %b, i32 0)
  ret void
}
