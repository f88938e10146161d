; RUN: llc -mtriple=spirv-unknown-vulkan-compute %s -o - | FileCheck %s
; RUN: %if spirv-tools %{ llc -mtriple=spirv-unknown-vulkan-compute %s -o - -filetype=obj | spirv-val %}

; CHECK-LABEL: Begin function fall_through
; CHECK:      OpSelectionMerge %[[#Merge:]] None
; CHECK-NEXT: OpSwitch
; CHECK:      %[[#Merge]] = OpLabel
; CHECK-NEXT: OpPhi
define i32 @fall_through(i32 %key) {
entry:
  switch i32 %key, label %end [ i32 1, label %one
                                i32 2, label %two ]
one:
  br label %two
two:
  %t = phi i32 [ 2, %entry ], [ 1, %one ]
  br label %end
end:
  %r = phi i32 [ 0, %entry ], [ %t, %two ]
  ret i32 %r
}

; Both entries are reached through one header.
; CHECK-LABEL: Begin function irreducible
; CHECK:     OpLoopMerge
; CHECK-NOT: OpLoopMerge
define i32 @irreducible(i32 %n, i1 %c) {
entry:
  br i1 %c, label %a, label %b
a:
  %x = phi i32 [ %n, %entry ], [ %y, %b ]
  %less = sub i32 %x, 3
  br label %b
b:
  %y = phi i32 [ %n, %entry ], [ %less, %a ]
  %done = icmp slt i32 %y, 0
  br i1 %done, label %end, label %a
end:
  ret i32 %y
}

; CHECK-LABEL: Begin function endless
; CHECK:      OpLoopMerge %[[#Merge:]]
; CHECK:      %[[#Merge]] = OpLabel
; CHECK-NEXT: OpUnreachable
define void @endless() {
entry:
  br label %loop
loop:
  br label %loop
}

; The address is computed again after the loop, as no phi may carry it.
; CHECK-LABEL: Begin function address
; CHECK-COUNT-2: OpAccessChain
; CHECK: OpStore
define void @address(i32 %i, i1 %c, i1 %d) {
entry:
  %array = alloca [4 x i32]
  br label %loop
loop:
  br i1 %c, label %body, label %end
body:
  %p = getelementptr [4 x i32], ptr %array, i32 0, i32 %i
  br i1 %d, label %found, label %loop
found:
  store i32 1, ptr %p
  br label %end
end:
  ret void
}
