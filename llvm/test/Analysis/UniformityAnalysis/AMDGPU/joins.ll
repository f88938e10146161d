; RUN: opt -mtriple=amdgcn-- -passes='print<uniformity>' -disable-output %s 2>&1 | FileCheck %s

; A join is found however far it is from the branch.

; CHECK-LABEL: for function 'ladder'
; CHECK: DIVERGENT: %side = phi
define amdgpu_ps float @ladder(i32 %lane) {
top:
  %low = icmp ult i32 %lane, 9
  br i1 %low, label %l1, label %r1
l1:
  br label %l2
l2:
  br label %l3
l3:
  br label %l4
l4:
  br label %meet
r1:
  br label %r2
r2:
  br label %r3
r3:
  br label %r4
r4:
  br label %meet
meet:
  %side = phi float [ 1.0, %l4 ], [ 2.0, %r4 ]
  ret float %side
}

; Threads that parted at %top are together again at %meet. The blocks that only
; one arm reaches, and those after %meet, are no joins.

; CHECK-LABEL: for function 'uniform_diamonds'
; CHECK: {{^ +}}%in.arm = phi
; CHECK: DIVERGENT: %side = phi
; CHECK: {{^ +}}%after = phi
define amdgpu_ps void @uniform_diamonds(i1 %div, i1 inreg %uni) {
top:
  br i1 %div, label %arm, label %meet
arm:
  br i1 %uni, label %arm.then, label %arm.end
arm.then:
  br label %arm.end
arm.end:
  %in.arm = phi i32 [ 0, %arm ], [ 1, %arm.then ]
  br label %meet
meet:
  %side = phi i32 [ 0, %top ], [ 1, %arm.end ]
  br i1 %uni, label %then, label %end
then:
  br label %end
end:
  %after = phi i32 [ 0, %meet ], [ 1, %then ]
  ret void
}

; Threads that come round through %keep hold an older %i than the others.

; CHECK-LABEL: for function 'phi_keeps_old_value'
; CHECK: DIVERGENT: %last = phi
; CHECK-NEXT: {{^ +}}%always = phi
define amdgpu_ps void @phi_keeps_old_value(i32 %lane, i32 inreg %k) {
entry:
  br label %loop
loop:
  %last = phi i32 [ poison, %entry ], [ %i, %update ], [ %last, %keep ]
  %always = phi i32 [ poison, %entry ], [ %k, %update ], [ %always, %keep ]
  %i = load volatile i32, ptr addrspace(1) null
  %above = icmp ugt i32 %lane, %i
  br i1 %above, label %update, label %keep
update:
  br label %loop
keep:
  br label %loop
}
