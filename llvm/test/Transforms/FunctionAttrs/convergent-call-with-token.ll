; RUN: opt -S -passes='function-attrs,function(instcombine)' < %s | FileCheck %s

; A call with a token stays convergent when its callee turns out not to be.

define i32 @plain(i32 %x) convergent {
  %y = mul i32 %x, %x
  ret i32 %y
}

; CHECK:     call i32 @plain(i32 %x) [[CALL:#[0-9]+]] [ "convergencectrl"(token %t) ]
; CHECK:     attributes [[CALL]] = { convergent }
define i32 @caller(i32 %x) convergent {
  %t = call token @llvm.experimental.convergence.entry()
  %r = call i32 @plain(i32 %x) [ "convergencectrl"(token %t) ]
  ret i32 %r
}
