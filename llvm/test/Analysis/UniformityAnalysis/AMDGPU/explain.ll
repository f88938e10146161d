; RUN: opt -mtriple=amdgcn-- -passes='print<uniformity;explain>' -disable-output %s 2>&1 | FileCheck %s --match-full-lines
; RUN: opt -mtriple=amdgcn-- -passes='print<uniformity;dot>' -disable-output %s 2>&1 | FileCheck %s --match-full-lines --check-prefix=DOT
; RUN: opt -passes='print<uniformity;explain>,print<uniformity;dot>' -print-pipeline-passes -disable-output %s | FileCheck %s --check-prefix=PIPELINE

; PIPELINE: function(print<uniformity;explain>,print<uniformity;dot>)

; CHECK-LABEL: UniformityInfo for function 'uniform':
; CHECK-NEXT: ALL VALUES UNIFORM
define amdgpu_ps void @uniform(i32 inreg %k) {
  ret void
}

; Whichever operand comes first, the chain takes the nearer one.

; CHECK-LABEL: UniformityInfo for function 'shortest':
; CHECK:      DIVERGENT: %first = add i32 %near, %far
; CHECK-NEXT:   operand: %first uses %near
; CHECK-NEXT:   operand: %near uses %id
; CHECK-NEXT:   source: %id is divergent on this target
; CHECK-NEXT: DIVERGENT: %second = add i32 %far, %near
; CHECK-NEXT:   operand: %second uses %near
; CHECK:      DIVERGENT: store i32 %far, ptr addrspace(1) null, align 4
; CHECK-NEXT:   operand: it uses %far
; CHECK-NEXT:   operand: %far uses %1
define amdgpu_kernel void @shortest() {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %1 = add i32 %id, 1
  %near = add i32 %id, 2
  %other = add i32 %id, 3
  %far = add i32 %1, 4
  %first = add i32 %near, %far
  %second = add i32 %far, %near
  store i32 %far, ptr addrspace(1) null
  ret void
}

; CHECK-LABEL: UniformityInfo for function 'join':
; CHECK-NEXT: DIVERGENT: %div
; CHECK-NEXT:   source: %div is a divergent argument
; CHECK-NEXT: BLOCK %entry
; CHECK-NEXT: DIVERGENT: br i1 %div, label %"a \22b\22", label %end
; CHECK-NEXT:   operand: the terminator of %entry uses %div
; CHECK-NEXT:   source: %div is a divergent argument
; CHECK-NEXT: BLOCK %end
; CHECK-NEXT: DIVERGENT: %side = phi i32 [ 0, %entry ], [ 1, %"a \22b\22" ]
; CHECK-NEXT:   join: %side merges the paths from the terminator of %entry
; CHECK-NEXT:   operand: the terminator of %entry uses %div
; CHECK-NEXT:   source: %div is a divergent argument

; DOT-LABEL: digraph "join" {
; DOT:      b0 [label="%entry\ndivergent branch", color=red];
; DOT-NEXT: b0 -> b1 [color=red];
; DOT-NEXT: b0 -> b2 [color=red];
; DOT-NEXT: b1 [label="%\"a \\22b\\22\""];
; DOT-NEXT: b1 -> b2;
; DOT-NEXT: b2 [label="%end\njoin", peripheries=2];
; DOT-NEXT: }
define amdgpu_ps void @join(i1 %div) {
entry:
  br i1 %div, label %"a \22b\22", label %end
"a \22b\22":
  br label %end
end:
  %side = phi i32 [ 0, %entry ], [ 1, %"a \22b\22" ]
  ret void
}

; CHECK-LABEL: UniformityInfo for function 'exit':
; CHECK:      BLOCK %end
; CHECK-NEXT: DIVERGENT: %which = phi i32 [ 0, %loop ], [ 1, %latch ]
; CHECK-NEXT:   exit: %which merges the exits of the cycle at %loop, which threads leave apart after the terminator of %latch
; CHECK-NEXT:   operand: the terminator of %latch uses %div
; CHECK-NEXT:   source: %div is a divergent argument
; CHECK-NEXT: DIVERGENT: %late = add i32 %i, 1
; CHECK-NEXT:   exit: %late uses a value from the cycle at %loop, which threads leave apart after the terminator of %latch

; DOT-LABEL: digraph "exit" {
; DOT:      subgraph cluster_1 {
; DOT-NEXT: label="cycle at %loop\ndivergent exit";
; DOT-NEXT: color=red; bgcolor=white;
; DOT-NEXT: b1;
; DOT-NEXT: b2;
; DOT-NEXT: }
; DOT:      b3 [label="%end\ndivergent exit", peripheries=2];
define amdgpu_ps void @exit(i1 %div, i1 inreg %uni) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ 1, %latch ]
  br i1 %uni, label %end, label %latch
latch:
  br i1 %div, label %end, label %loop
end:
  %which = phi i32 [ 0, %loop ], [ 1, %latch ]
  %late = add i32 %i, 1
  ret void
}

; CHECK-LABEL: UniformityInfo for function 'cycle':
; CHECK:      DIVERGENT: %from = phi i32 [ 0, %entry ], [ 1, %right ]
; CHECK-NEXT:   cycle: %from varies in the cycle at %right, which is assumed divergent because of the terminator of %entry
; CHECK-NEXT:   operand: the terminator of %entry uses %div
; CHECK:      DIVERGENT: %use = add i64 %mask, 1
; CHECK-NEXT:   cycle: %use uses a value that varies in the cycle at %right, which is assumed divergent because of the terminator of %entry

; DOT-LABEL: digraph "cycle" {
; DOT:      label="irreducible cycle at %right\nassumed divergent";
; DOT-NEXT: color=gray; bgcolor=mistyrose;
define amdgpu_ps void @cycle(i1 %div, i1 inreg %uni) {
entry:
  br i1 %div, label %left, label %right
left:
  %from = phi i32 [ 0, %entry ], [ 1, %right ]
  %mask = call i64 @llvm.amdgcn.ballot.i64(i1 true)
  br i1 %uni, label %end, label %right
right:
  br label %left
end:
  %use = add i64 %mask, 1
  ret void
}

; CHECK-LABEL: UniformityInfo for function 'long_chain':
; CHECK:      DIVERGENT: %33 = add i8 %32, 1
; CHECK:        operand: %2 uses %1
; CHECK-NEXT:   continued at %1
define amdgpu_ps void @long_chain(i8 %0) {
entry:
  %1 = add i8 %0, 1
  %2 = add i8 %1, 1
  %3 = add i8 %2, 1
  %4 = add i8 %3, 1
  %5 = add i8 %4, 1
  %6 = add i8 %5, 1
  %7 = add i8 %6, 1
  %8 = add i8 %7, 1
  %9 = add i8 %8, 1
  %10 = add i8 %9, 1
  %11 = add i8 %10, 1
  %12 = add i8 %11, 1
  %13 = add i8 %12, 1
  %14 = add i8 %13, 1
  %15 = add i8 %14, 1
  %16 = add i8 %15, 1
  %17 = add i8 %16, 1
  %18 = add i8 %17, 1
  %19 = add i8 %18, 1
  %20 = add i8 %19, 1
  %21 = add i8 %20, 1
  %22 = add i8 %21, 1
  %23 = add i8 %22, 1
  %24 = add i8 %23, 1
  %25 = add i8 %24, 1
  %26 = add i8 %25, 1
  %27 = add i8 %26, 1
  %28 = add i8 %27, 1
  %29 = add i8 %28, 1
  %30 = add i8 %29, 1
  %31 = add i8 %30, 1
  %32 = add i8 %31, 1
  %33 = add i8 %32, 1
  ret void
}
