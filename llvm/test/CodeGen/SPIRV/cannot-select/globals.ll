; Global variables that no module can declare.

; RUN: split-file %s %t
; RUN: not llc -mtriple=spirv64-unknown-unknown %t/cycle.ll -o /dev/null 2>&1 | FileCheck %t/cycle.ll
; RUN: not llc -mtriple=spirv64-unknown-unknown %t/private.ll -o /dev/null 2>&1 | FileCheck %t/private.ll
; RUN: not llc -mtriple=spirv64-unknown-unknown %t/type.ll -o /dev/null 2>&1 | FileCheck %t/type.ll

;--- cycle.ll
; CHECK: LLVM ERROR: cannot select: @g: an initializer cannot refer to its variable
@g = addrspace(1) global {ptr addrspace(1)} {ptr addrspace(1) @g}

;--- private.ll
; CHECK: LLVM ERROR: cannot select: @g: private memory is only inside functions
@g = global i32 1

;--- type.ll
; CHECK: LLVM ERROR: cannot select: @g: integers are at most 64 bits wide
@g = addrspace(1) global i128 1
