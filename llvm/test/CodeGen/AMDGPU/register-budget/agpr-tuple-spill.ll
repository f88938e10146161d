; RUN: llvm-wavesim -mcpu=gfx908 -mtriple=amdgcn-amd-amdhsa -llc-arg=-verify-machineinstrs %s

; gfx908 stores an AGPR tuple through a VGPR. The copies that filled the tuple
; must not look dead.

; RUN: llvm-wavesim -mtriple=amdgcn-amd-amdhsa -mcpu=gfx908 %s

define amdgpu_kernel void @main(ptr addrspace(1) %out, ptr addrspace(1) %in, i32 %u0, i32 %u1, i32 %u2) #0 {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %v = add i32 %lane, 0
  %v2 = getelementptr i32, ptr addrspace(1) %in, i32 %v
  %x0 = load i32, ptr addrspace(1) %v2, align 4
  %v3 = add i32 %lane, 64
  %v4 = getelementptr i32, ptr addrspace(1) %in, i32 %v3
  %x1 = load i32, ptr addrspace(1) %v4, align 4
  %v5 = add i32 %lane, 128
  %v6 = getelementptr i32, ptr addrspace(1) %in, i32 %v5
  %x2 = load i32, ptr addrspace(1) %v6, align 4
  %v11 = add i32 %u0, 2105
  %v12 = and i32 %u2, 1043
  %v14 = add i32 %x2, 1429
  %v15 = xor i32 %x2, 263
  %v16 = mul i32 %x1, 1858
  %v18 = mul i32 %x2, 2562
  %v19 = mul i32 %x0, 3332
  %v21 = add i32 %x2, 1853
  %v22 = or i32 %x0, 1543
  %v26 = and i32 %x0, 3
  %c27 = icmp ne i32 %v26, 0
  %v29 = and i32 %x0, 1
  %c30 = icmp eq i32 %v29, 0
  %v35 = add i32 %v14, %v12
  %v36 = and i32 7, 31
  %v37 = lshr i32 %x0, %v36
  %v44 = mul i32 %v11, 2094
  %v45 = zext i1 %c27 to i32
  %c46 = xor i1 false, true
  br i1 %c46, label %b1, label %b3

b1:
  %v50 = add i32 %v21, %u1
  %c51 = icmp sge i32 %v44, 1
  %c52 = xor i1 %c51, true
  br i1 %c52, label %b2, label %b4

b2:
  %c53 = trunc i32 %u0 to i1
  %v54 = select i1 %c53, i32 %v45, i32 1
  %v55 = call i32 @llvm.umax.i32(i32 %v19, i32 7)
  %c56 = icmp slt i32 %v21, 6
  %c57 = and i1 %c30, %c56
  %v59 = shl i32 %v44, 0
  %v60 = and i32 %v54, 2
  %c61 = icmp eq i32 %v60, 0
  br i1 %c61, label %b3, label %b5

b3:
  %id13.0 = phi i32 [ %v55, %b2 ], [ %id13.0, %b3 ], [ 0, %entry ]
  %c72 = xor i1 false, true
  br i1 %c72, label %b5, label %b3

b4:
  %id15.1 = phi i32 [ %v22, %b1 ], [ 0, %latch ]
  %id11.0 = phi i32 [ %v37, %b1 ], [ 0, %latch ]
  br i1 false, label %latch, label %b7

latch:
  br label %b4

b5:
  %bd5.1 = phi i1 [ false, %b3 ], [ %bd5.1, %latch1 ], [ %c57, %b2 ]
  %id17.1 = phi i32 [ 0, %b3 ], [ %id10.0, %latch1 ], [ 0, %b2 ]
  %id13.1 = phi i32 [ %id13.0, %b3 ], [ %id13.1, %latch1 ], [ %v55, %b2 ]
  %id10.0 = phi i32 [ %v18, %b3 ], [ %id17.1, %latch1 ], [ %v18, %b2 ]
  %id9.1 = phi i32 [ 0, %b3 ], [ %id9.1, %latch1 ], [ %v50, %b2 ]
  %id8.1 = phi i32 [ 0, %b3 ], [ %id8.1, %latch1 ], [ %v54, %b2 ]
  %n5.0 = phi i32 [ 0, %b3 ], [ %v90, %latch1 ], [ 0, %b2 ]
  %id6.0 = phi i32 [ %v15, %b3 ], [ %v94, %latch1 ], [ %v15, %b2 ]
  %id5.0 = phi i32 [ %v14, %b3 ], [ %v102, %latch1 ], [ %v14, %b2 ]
  %iu7.0 = phi i32 [ 5, %b3 ], [ %iu3.1, %latch1 ], [ 5, %b2 ]
  %iu3.1 = phi i32 [ %v12, %b3 ], [ %iu7.0, %latch1 ], [ %v12, %b2 ]
  %iu1.1 = phi i32 [ 0, %b3 ], [ %iu1.1, %latch1 ], [ %v59, %b2 ]
  %v88 = select i1 %bd5.1, i32 %x0, i32 %id5.0
  %v89 = call i32 @llvm.smax.i32(i32 %x0, i32 -2147483648)
  %v90 = add i32 %n5.0, 1
  %v91 = and i32 %v88, 3
  %c92 = icmp ult i32 %v90, %v91
  %v93 = or i32 %id13.1, %x2
  %v94 = xor i32 %id6.0, %iu1.1
  br i1 %c92, label %latch1, label %b6

latch1:
  %v100 = trunc i32 %u2 to i16
  %v101 = add i16 0, %v100
  %v102 = zext i16 %v101 to i32
  br label %b5

b6:
  br label %b7

b7:
  %id12.0 = phi i32 [ %v88, %b6 ], [ %v19, %b4 ]
  %id11.1 = phi i32 [ %v37, %b6 ], [ %id11.0, %b4 ]
  %id10.1 = phi i32 [ %id17.1, %b6 ], [ %v18, %b4 ]
  %id9.2 = phi i32 [ %id9.1, %b6 ], [ %v50, %b4 ]
  %id8.2 = phi i32 [ %id8.1, %b6 ], [ 0, %b4 ]
  %id6.1 = phi i32 [ %v94, %b6 ], [ %v15, %b4 ]
  %id5.1 = phi i32 [ %id5.0, %b6 ], [ %v14, %b4 ]
  %id3.0 = phi i32 [ %v89, %b6 ], [ %id15.1, %b4 ]
  %id1.0 = phi i32 [ %v93, %b6 ], [ 0, %b4 ]
  %id0.1 = phi i32 [ %v35, %b6 ], [ 0, %b4 ]
  %iu7.1 = phi i32 [ %iu3.1, %b6 ], [ 5, %b4 ]
  %iu3.2 = phi i32 [ %iu7.0, %b6 ], [ 0, %b4 ]
  %iu2.2 = phi i32 [ %iu3.1, %b6 ], [ 0, %b4 ]
  %v106 = and i32 1, 3
  %v107 = lshr i32 %x2, %v106
  %v108 = call i32 @llvm.ctlz.i32(i32 %id5.1, i1 false)
  %v109 = and i32 %u0, %iu3.2
  %v111 = shl i32 %iu2.2, 0
  %v113 = select i1 %c27, i32 2, i32 0
  %v114 = or i32 0, %v113
  %v116 = or i32 %v114, 0
  %v118 = or i32 %v116, 0
  %v120 = or i32 %v118, 0
  %v122 = or i32 %v120, 0
  %v124 = or i32 %v122, 0
  %v126 = or i32 %v124, 0
  %v127 = mul i32 %v126, 3
  %v128 = add i32 %v127, %iu7.1
  %v129 = mul i32 %lane, 28
  %v130 = getelementptr i32, ptr addrspace(1) %out, i32 %v129
  %v131 = getelementptr i32, ptr addrspace(1) %v130, i32 0
  store i32 %v128, ptr addrspace(1) %v131, align 4
  %v132 = getelementptr i32, ptr addrspace(1) %v130, i32 1
  store i32 %id0.1, ptr addrspace(1) %v132, align 4
  %v133 = getelementptr i32, ptr addrspace(1) %v130, i32 2
  store i32 %id1.0, ptr addrspace(1) %v133, align 4
  %v134 = getelementptr i32, ptr addrspace(1) %v130, i32 3
  store i32 %v111, ptr addrspace(1) %v134, align 4
  %v135 = getelementptr i32, ptr addrspace(1) %v130, i32 4
  store i32 %id3.0, ptr addrspace(1) %v135, align 4
  %v136 = getelementptr i32, ptr addrspace(1) %v130, i32 5
  store i32 %v107, ptr addrspace(1) %v136, align 4
  %v137 = getelementptr i32, ptr addrspace(1) %v130, i32 6
  store i32 %v109, ptr addrspace(1) %v137, align 4
  %v138 = getelementptr i32, ptr addrspace(1) %v130, i32 7
  store i32 %id6.1, ptr addrspace(1) %v138, align 4
  %v139 = getelementptr i32, ptr addrspace(1) %v130, i32 8
  store i32 %v16, ptr addrspace(1) %v139, align 4
  %v140 = getelementptr i32, ptr addrspace(1) %v130, i32 9
  store i32 %id8.2, ptr addrspace(1) %v140, align 4
  %v141 = getelementptr i32, ptr addrspace(1) %v130, i32 10
  store i32 %id9.2, ptr addrspace(1) %v141, align 4
  %v142 = getelementptr i32, ptr addrspace(1) %v130, i32 11
  store i32 %id10.1, ptr addrspace(1) %v142, align 4
  %v143 = getelementptr i32, ptr addrspace(1) %v130, i32 12
  store i32 %id11.1, ptr addrspace(1) %v143, align 4
  %v144 = getelementptr i32, ptr addrspace(1) %v130, i32 13
  store i32 %id12.0, ptr addrspace(1) %v144, align 4
  %v145 = getelementptr i32, ptr addrspace(1) %v130, i32 14
  store i32 0, ptr addrspace(1) %v145, align 4
  %v146 = getelementptr i32, ptr addrspace(1) %v130, i32 15
  store i32 %v21, ptr addrspace(1) %v146, align 4
  %v147 = getelementptr i32, ptr addrspace(1) %v130, i32 16
  store i32 0, ptr addrspace(1) %v147, align 4
  %v148 = getelementptr i32, ptr addrspace(1) %v130, i32 17
  store i32 %v108, ptr addrspace(1) %v148, align 4
  ret void
}

attributes #0 = { "amdgpu-flat-work-group-size"="1,64" "amdgpu-num-sgpr"="64" "amdgpu-num-vgpr"="12" }
