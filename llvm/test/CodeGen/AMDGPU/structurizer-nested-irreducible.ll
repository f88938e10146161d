; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs %s
; RUN: llc -mtriple=amdgcn -mcpu=gfx1030 < %s | FileCheck %s --implicit-check-not=Depth=3

; Each block goes on or back, and the chain is entered at both ends. Its nested
; irreducible cycles become one loop. Only the first block, which goes back to
; itself, has another.

; CHECK: Loop Header: Depth=1
define amdgpu_cs void @main(ptr addrspace(1) %out, i32 %x) {
entry:
  %odd = trunc i32 %x to i1
  br i1 %odd, label %b0, label %b23
b0:
  %in0 = phi i32 [ %x, %entry ], [ %v0, %b0 ], [ %v1, %b1 ]
  %v0 = add i32 %in0, 1
  %low0 = urem i32 %v0, 5
  %c0 = icmp ne i32 %low0, 0
  br i1 %c0, label %b1, label %b0
b1:
  %in1 = phi i32 [ %v0, %b0 ], [ %v2, %b2 ]
  %v1 = add i32 %in1, 1
  %low1 = urem i32 %v1, 5
  %c1 = icmp ne i32 %low1, 0
  br i1 %c1, label %b2, label %b0
b2:
  %in2 = phi i32 [ %v1, %b1 ], [ %v3, %b3 ]
  %v2 = add i32 %in2, 1
  %low2 = urem i32 %v2, 5
  %c2 = icmp ne i32 %low2, 0
  br i1 %c2, label %b3, label %b1
b3:
  %in3 = phi i32 [ %v2, %b2 ], [ %v4, %b4 ]
  %v3 = add i32 %in3, 1
  %low3 = urem i32 %v3, 5
  %c3 = icmp ne i32 %low3, 0
  br i1 %c3, label %b4, label %b2
b4:
  %in4 = phi i32 [ %v3, %b3 ], [ %v5, %b5 ]
  %v4 = add i32 %in4, 1
  %low4 = urem i32 %v4, 5
  %c4 = icmp ne i32 %low4, 0
  br i1 %c4, label %b5, label %b3
b5:
  %in5 = phi i32 [ %v4, %b4 ], [ %v6, %b6 ]
  %v5 = add i32 %in5, 1
  %low5 = urem i32 %v5, 5
  %c5 = icmp ne i32 %low5, 0
  br i1 %c5, label %b6, label %b4
b6:
  %in6 = phi i32 [ %v5, %b5 ], [ %v7, %b7 ]
  %v6 = add i32 %in6, 1
  %low6 = urem i32 %v6, 5
  %c6 = icmp ne i32 %low6, 0
  br i1 %c6, label %b7, label %b5
b7:
  %in7 = phi i32 [ %v6, %b6 ], [ %v8, %b8 ]
  %v7 = add i32 %in7, 1
  %low7 = urem i32 %v7, 5
  %c7 = icmp ne i32 %low7, 0
  br i1 %c7, label %b8, label %b6
b8:
  %in8 = phi i32 [ %v7, %b7 ], [ %v9, %b9 ]
  %v8 = add i32 %in8, 1
  %low8 = urem i32 %v8, 5
  %c8 = icmp ne i32 %low8, 0
  br i1 %c8, label %b9, label %b7
b9:
  %in9 = phi i32 [ %v8, %b8 ], [ %v10, %b10 ]
  %v9 = add i32 %in9, 1
  %low9 = urem i32 %v9, 5
  %c9 = icmp ne i32 %low9, 0
  br i1 %c9, label %b10, label %b8
b10:
  %in10 = phi i32 [ %v9, %b9 ], [ %v11, %b11 ]
  %v10 = add i32 %in10, 1
  %low10 = urem i32 %v10, 5
  %c10 = icmp ne i32 %low10, 0
  br i1 %c10, label %b11, label %b9
b11:
  %in11 = phi i32 [ %v10, %b10 ], [ %v12, %b12 ]
  %v11 = add i32 %in11, 1
  %low11 = urem i32 %v11, 5
  %c11 = icmp ne i32 %low11, 0
  br i1 %c11, label %b12, label %b10
b12:
  %in12 = phi i32 [ %v11, %b11 ], [ %v13, %b13 ]
  %v12 = add i32 %in12, 1
  %low12 = urem i32 %v12, 5
  %c12 = icmp ne i32 %low12, 0
  br i1 %c12, label %b13, label %b11
b13:
  %in13 = phi i32 [ %v12, %b12 ], [ %v14, %b14 ]
  %v13 = add i32 %in13, 1
  %low13 = urem i32 %v13, 5
  %c13 = icmp ne i32 %low13, 0
  br i1 %c13, label %b14, label %b12
b14:
  %in14 = phi i32 [ %v13, %b13 ], [ %v15, %b15 ]
  %v14 = add i32 %in14, 1
  %low14 = urem i32 %v14, 5
  %c14 = icmp ne i32 %low14, 0
  br i1 %c14, label %b15, label %b13
b15:
  %in15 = phi i32 [ %v14, %b14 ], [ %v16, %b16 ]
  %v15 = add i32 %in15, 1
  %low15 = urem i32 %v15, 5
  %c15 = icmp ne i32 %low15, 0
  br i1 %c15, label %b16, label %b14
b16:
  %in16 = phi i32 [ %v15, %b15 ], [ %v17, %b17 ]
  %v16 = add i32 %in16, 1
  %low16 = urem i32 %v16, 5
  %c16 = icmp ne i32 %low16, 0
  br i1 %c16, label %b17, label %b15
b17:
  %in17 = phi i32 [ %v16, %b16 ], [ %v18, %b18 ]
  %v17 = add i32 %in17, 1
  %low17 = urem i32 %v17, 5
  %c17 = icmp ne i32 %low17, 0
  br i1 %c17, label %b18, label %b16
b18:
  %in18 = phi i32 [ %v17, %b17 ], [ %v19, %b19 ]
  %v18 = add i32 %in18, 1
  %low18 = urem i32 %v18, 5
  %c18 = icmp ne i32 %low18, 0
  br i1 %c18, label %b19, label %b17
b19:
  %in19 = phi i32 [ %v18, %b18 ], [ %v20, %b20 ]
  %v19 = add i32 %in19, 1
  %low19 = urem i32 %v19, 5
  %c19 = icmp ne i32 %low19, 0
  br i1 %c19, label %b20, label %b18
b20:
  %in20 = phi i32 [ %v19, %b19 ], [ %v21, %b21 ]
  %v20 = add i32 %in20, 1
  %low20 = urem i32 %v20, 5
  %c20 = icmp ne i32 %low20, 0
  br i1 %c20, label %b21, label %b19
b21:
  %in21 = phi i32 [ %v20, %b20 ], [ %v22, %b22 ]
  %v21 = add i32 %in21, 1
  %low21 = urem i32 %v21, 5
  %c21 = icmp ne i32 %low21, 0
  br i1 %c21, label %b22, label %b20
b22:
  %in22 = phi i32 [ %v21, %b21 ], [ %v23, %b23 ]
  %v22 = add i32 %in22, 1
  %low22 = urem i32 %v22, 5
  %c22 = icmp ne i32 %low22, 0
  br i1 %c22, label %b23, label %b21
b23:
  %in23 = phi i32 [ %x, %entry ], [ %v22, %b22 ]
  %v23 = add i32 %in23, 1
  %low23 = urem i32 %v23, 5
  %c23 = icmp ne i32 %low23, 0
  br i1 %c23, label %b24, label %b22
b24:
  store i32 %v23, ptr addrspace(1) %out
  ret void
}
