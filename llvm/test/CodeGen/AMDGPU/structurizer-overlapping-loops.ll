; RUN: llc -mtriple=amdgcn -mcpu=gfx1030 -verify-machineinstrs < %s | FileCheck %s

; Each block may go two blocks back. The value that a lane takes there needs no
; register in the loops that the other lanes run meanwhile.

; CHECK: NumVgprs: {{([0-9]|1[0-2])$}}
declare void @llvm.amdgcn.kill(i1)
declare void @llvm.amdgcn.exp.f32(i32, i32, float, float, float, float, i1, i1)

define amdgpu_ps void @main(ptr addrspace(1) %out, i32 %x) {
entry:
  br label %b0
b0:
  %in0 = phi i32 [ 0, %entry ], [ %in0, %b0 ], [ %sum1, %b1 ], [ %in2, %b2 ]
  %v1 = load volatile i32, ptr addrspace(1) %out
  %sum0 = add i32 %in0, %v1
  %v2 = load volatile i32, ptr addrspace(1) %out
  %v3 = icmp ult i32 %v2, 506952113
  br i1 %v3, label %b1, label %b0
b1:
  %in1 = phi i32 [ %sum0, %b0 ], [ %in3, %b3 ]
  %v4 = load volatile i32, ptr addrspace(1) %out
  %sum1 = add i32 %in1, %v4
  %v5 = load volatile i32, ptr addrspace(1) %out
  %v6 = icmp ult i32 %v5, 1013904226
  br i1 %v6, label %b2, label %b0
b2:
  %in2 = phi i32 [ %sum1, %b1 ], [ %in4, %b4 ]
  %v7 = load volatile i32, ptr addrspace(1) %out
  %sum2 = add i32 %in2, %v7
  %v8 = load volatile i32, ptr addrspace(1) %out
  %v9 = icmp ult i32 %v8, 1520856339
  br i1 %v9, label %b3, label %b0
b3:
  %in3 = phi i32 [ %sum2, %b2 ], [ %in5, %b5 ]
  %v10 = load volatile i32, ptr addrspace(1) %out
  %sum3 = add i32 %in3, %v10
  %v11 = load volatile i32, ptr addrspace(1) %out
  %v12 = icmp ult i32 %v11, 2027808452
  br i1 %v12, label %b4, label %b1
b4:
  %in4 = phi i32 [ %sum3, %b3 ], [ %in6, %b6 ]
  %v13 = load volatile i32, ptr addrspace(1) %out
  %sum4 = add i32 %in4, %v13
  %v14 = load volatile i32, ptr addrspace(1) %out
  %v15 = icmp ult i32 %v14, 387276917
  br i1 %v15, label %b5, label %b2
b5:
  %in5 = phi i32 [ %sum4, %b4 ], [ %in7, %b7 ]
  %v16 = load volatile i32, ptr addrspace(1) %out
  %sum5 = add i32 %in5, %v16
  %v17 = load volatile i32, ptr addrspace(1) %out
  %v18 = icmp ult i32 %v17, 894229030
  br i1 %v18, label %b6, label %b3
b6:
  %in6 = phi i32 [ %sum5, %b5 ], [ %in8, %b8 ]
  %v19 = load volatile i32, ptr addrspace(1) %out
  %sum6 = add i32 %in6, %v19
  %v20 = load volatile i32, ptr addrspace(1) %out
  %v21 = icmp ult i32 %v20, 1401181143
  br i1 %v21, label %b7, label %b4
b7:
  %in7 = phi i32 [ %sum6, %b6 ], [ %in9, %b9 ]
  %v22 = load volatile i32, ptr addrspace(1) %out
  %sum7 = add i32 %in7, %v22
  %v23 = load volatile i32, ptr addrspace(1) %out
  %v24 = icmp ult i32 %v23, 1908133256
  br i1 %v24, label %b8, label %b5
b8:
  %in8 = phi i32 [ %sum7, %b7 ], [ %in10, %b10 ]
  %v25 = load volatile i32, ptr addrspace(1) %out
  %sum8 = add i32 %in8, %v25
  %v26 = load volatile i32, ptr addrspace(1) %out
  %v27 = icmp ult i32 %v26, 267601721
  br i1 %v27, label %b9, label %b6
b9:
  %in9 = phi i32 [ %sum8, %b8 ], [ %in11, %b11 ]
  %v28 = load volatile i32, ptr addrspace(1) %out
  %sum9 = add i32 %in9, %v28
  %v29 = load volatile i32, ptr addrspace(1) %out
  %v30 = icmp ult i32 %v29, 774553834
  br i1 %v30, label %b10, label %b7
b10:
  %in10 = phi i32 [ %sum9, %b9 ], [ %in12, %b12 ]
  %v31 = load volatile i32, ptr addrspace(1) %out
  %sum10 = add i32 %in10, %v31
  %v32 = load volatile i32, ptr addrspace(1) %out
  %v33 = icmp ult i32 %v32, 1281505947
  br i1 %v33, label %b11, label %b8
b11:
  %in11 = phi i32 [ %sum10, %b10 ], [ %in13, %b13 ]
  %v34 = load volatile i32, ptr addrspace(1) %out
  %sum11 = add i32 %in11, %v34
  %v35 = load volatile i32, ptr addrspace(1) %out
  %v36 = icmp ult i32 %v35, 1788458060
  br i1 %v36, label %b12, label %b9
b12:
  %in12 = phi i32 [ %sum11, %b11 ], [ %in14, %b14 ]
  %v37 = load volatile i32, ptr addrspace(1) %out
  %sum12 = add i32 %in12, %v37
  %v38 = load volatile i32, ptr addrspace(1) %out
  %v39 = icmp ult i32 %v38, 147926525
  br i1 %v39, label %b13, label %b10
b13:
  %in13 = phi i32 [ %sum12, %b12 ], [ %in15, %b15 ]
  %v40 = load volatile i32, ptr addrspace(1) %out
  %sum13 = add i32 %in13, %v40
  %v41 = load volatile i32, ptr addrspace(1) %out
  %v42 = icmp ult i32 %v41, 654878638
  br i1 %v42, label %b14, label %b11
b14:
  %in14 = phi i32 [ %sum13, %b13 ], [ %in16, %b16 ]
  %v43 = load volatile i32, ptr addrspace(1) %out
  %sum14 = add i32 %in14, %v43
  %v44 = load volatile i32, ptr addrspace(1) %out
  %v45 = icmp ult i32 %v44, 1161830751
  br i1 %v45, label %b15, label %b12
b15:
  %in15 = phi i32 [ %sum14, %b14 ], [ %in17, %b17 ]
  %v46 = load volatile i32, ptr addrspace(1) %out
  %sum15 = add i32 %in15, %v46
  %v47 = load volatile i32, ptr addrspace(1) %out
  %v48 = icmp ult i32 %v47, 1668782864
  br i1 %v48, label %b16, label %b13
b16:
  %in16 = phi i32 [ %sum15, %b15 ], [ %in18, %b18 ]
  %v49 = load volatile i32, ptr addrspace(1) %out
  %sum16 = add i32 %in16, %v49
  %v50 = load volatile i32, ptr addrspace(1) %out
  %v51 = icmp ult i32 %v50, 28251329
  br i1 %v51, label %b17, label %b14
b17:
  %in17 = phi i32 [ %sum16, %b16 ], [ %in19, %b19 ]
  %v52 = load volatile i32, ptr addrspace(1) %out
  %sum17 = add i32 %in17, %v52
  %v53 = load volatile i32, ptr addrspace(1) %out
  %v54 = icmp ult i32 %v53, 535203442
  br i1 %v54, label %b18, label %b15
b18:
  %in18 = phi i32 [ %sum17, %b17 ]
  %v55 = load volatile i32, ptr addrspace(1) %out
  %sum18 = add i32 %in18, %v55
  %v56 = load volatile i32, ptr addrspace(1) %out
  %v57 = icmp ult i32 %v56, 1042155555
  br i1 %v57, label %b19, label %b16
b19:
  %in19 = phi i32 [ %sum18, %b18 ]
  %v58 = load volatile i32, ptr addrspace(1) %out
  %sum19 = add i32 %in19, %v58
  %v59 = load volatile i32, ptr addrspace(1) %out
  %v60 = icmp ult i32 %v59, 1549107668
  br i1 %v60, label %b20, label %b17
b20:
  store volatile i32 %in19, ptr addrspace(1) %out
  store volatile i32 %sum19, ptr addrspace(1) %out
  call void @llvm.amdgcn.exp.f32(i32 0, i32 1, float 1.0, float 1.0, float 1.0, float 1.0, i1 1, i1 1)
  ret void
}
