; RUN: llvm-wavesim -mcpu=gfx900 -launches=4 -llc-arg=-amdgpu-spill-sgpr-to-vgpr=0 %s

; An SGPR is spilled whatever exec is, so it may not take the slot of a VGPR that
; waiting lanes need. This is a generated program.

define { i32, i32, i32, i32, i32, i32, i32, i32 } @generated(i32 %u0, i32 %u1, i32 %u2, i32 %x0, i32 %x1, i32 %x2) "amdgpu-num-vgpr"="18" "amdgpu-num-sgpr"="42" {
entry:
  %v = and i32 2189, 3
  %v1 = ashr i32 %u2, %v
  %v2 = add i32 %u1, 3040
  %v3 = and i32 %u1, 463
  %v4 = add i32 %u1, 3082
  %v5 = shl i32 1666, 2
  %v6 = or i32 %v5, 2
  %v7 = udiv i32 %u1, %v6
  %v8 = mul i32 %u2, 1567
  %v9 = add i32 %u2, 592
  %v10 = or i32 %u1, 1013
  %v11 = sub i32 %u1, 3028
  %v12 = and i32 1635, 31
  %v13 = ashr i32 %u0, %v12
  %v14 = shl i32 2191, 2
  %v15 = or i32 %v14, 2
  %v16 = sdiv i32 %u1, %v15
  %v17 = add i32 %u0, 3046
  %v18 = or i32 %u1, 35
  %v19 = and i32 3481, 3
  %v20 = lshr i32 %u2, %v19
  %v21 = mul i32 %u1, 1756
  %v22 = add i32 %u2, 3407
  %v23 = and i32 1870, 31
  %v24 = shl i32 %u1, %v23
  %v25 = add i32 %x0, 2646
  %v26 = mul i32 %x0, 708
  %v27 = and i32 3215, 3
  %v28 = lshr i32 %x2, %v27
  %v29 = mul i32 %x2, 423
  %c = icmp ult i32 %u1, 3
  %v30 = and i32 %u0, 1
  %c31 = icmp eq i32 %v30, 0
  %c32 = icmp sle i32 %v16, 4
  %v33 = and i32 %v24, 4
  %c34 = icmp eq i32 %v33, 0
  %v35 = and i32 %x0, 6
  %c36 = icmp ne i32 %v35, 0
  %v37 = and i32 %u0, 31
  %v38 = ashr i32 %u0, %v37
  %v39 = add i32 %x1, %v26
  %v40 = and i32 %x1, 1
  %c41 = icmp ne i32 %v40, 0
  %c42 = xor i1 %c32, %c41
  %c43 = icmp slt i32 %x0, %v28
  %v44 = select i1 %c43, i32 %v28, i32 %x1
  %v45 = and i32 %u2, 31
  %v46 = lshr i32 %u1, %v45
  %v47 = and i32 %v28, 3
  %c48 = icmp ne i32 %v47, 0
  %c49 = xor i1 %c48, true
  br i1 %c49, label %b1, label %b3

b1:
  %v50 = and i32 %v44, 2
  %c51 = icmp eq i32 %v50, 0
  %v52 = sitofp i32 %v20 to float
  %v53 = sitofp i32 4 to float
  %c54 = fcmp ult float %v52, %v53
  %v55 = and i32 %x2, 2
  %c56 = icmp ne i32 %v55, 0
  %v57 = select i1 %c56, i32 %v25, i32 %x2
  %c58 = trunc i32 %x1 to i1
  %v59 = shl i32 6, 2
  %v60 = or i32 %v59, 2
  %v61 = srem i32 %v44, %v60
  %v62 = add i32 %u1, %u0
  %c63 = xor i1 %c58, true
  br i1 %c63, label %b2, label %b4

b2:
  %c64 = xor i1 %c51, true
  br i1 %c64, label %b3, label %b5

b3:
  %id2.0 = phi i32 [ %v61, %b2 ], [ %u2, %entry ]
  %id3.0 = phi i32 [ %v18, %b2 ], [ %v28, %entry ]
  %id4.0 = phi i32 [ %v57, %b2 ], [ %v39, %entry ]
  %bu1.0 = phi i1 [ %c54, %b2 ], [ %c31, %entry ]
  %bu3.0 = phi i1 [ %c34, %b2 ], [ %c32, %entry ]
  %iu4.0 = phi i32 [ %v62, %b2 ], [ %v7, %entry ]
  %bd0.0 = phi i1 [ %c51, %b2 ], [ %c36, %entry ]
  %bd1.0 = phi i1 [ false, %b2 ], [ %c42, %entry ]
  %v65 = select i1 %bd0.0, i32 1, i32 0
  %v66 = select i1 %bd1.0, i32 2, i32 0
  %v67 = or i32 %v65, %v66
  %v68 = select i1 %c, i32 4, i32 0
  %v69 = or i32 %v67, %v68
  %v70 = select i1 %bu1.0, i32 8, i32 0
  %v71 = or i32 %v69, %v70
  %v72 = select i1 false, i32 16, i32 0
  %v73 = or i32 %v71, %v72
  %v74 = select i1 %bu3.0, i32 32, i32 0
  %v75 = or i32 %v73, %v74
  %v76 = select i1 %c34, i32 64, i32 0
  %v77 = or i32 %v75, %v76
  %v78 = mul i32 %v77, 3
  %v79 = add i32 %v78, %v2
  %v80 = mul i32 %v44, 3
  %v81 = add i32 %v80, %v3
  %v82 = mul i32 %v25, 3
  %v83 = add i32 %v82, %v4
  %v84 = mul i32 %id2.0, 3
  %v85 = add i32 %v84, %iu4.0
  %v86 = mul i32 %id3.0, 3
  %v87 = add i32 %v86, %v8
  %v88 = mul i32 %id4.0, 3
  %v89 = add i32 %v88, %v9
  %v90 = mul i32 %v29, 3
  %v91 = add i32 %v90, %v10
  %v92 = mul i32 %v1, 3
  %v93 = add i32 %v92, %v46
  %v94 = mul i32 %v79, 3
  %v95 = add i32 %v94, %v11
  %v96 = mul i32 %v81, 3
  %v97 = add i32 %v96, %v13
  %v98 = mul i32 %v83, 3
  %v99 = add i32 %v98, %v16
  %v100 = mul i32 %v85, 3
  %v101 = add i32 %v100, %v17
  %v102 = mul i32 %v87, 3
  %v103 = add i32 %v102, %v18
  %v104 = mul i32 %v89, 3
  %v105 = add i32 %v104, 7
  %v106 = mul i32 %v91, 3
  %v107 = add i32 %v106, %v20
  %v108 = mul i32 %v93, 3
  %v109 = add i32 %v108, %v38
  %v110 = mul i32 %v95, 3
  %v111 = add i32 %v110, %v21
  %v112 = mul i32 %v97, 3
  %v113 = add i32 %v112, %v22
  %v114 = mul i32 %v99, 3
  %v115 = add i32 %v114, %v24
  %v116 = insertvalue { i32, i32, i32, i32, i32, i32, i32, i32 } zeroinitializer, i32 %v111, 0
  %v117 = insertvalue { i32, i32, i32, i32, i32, i32, i32, i32 } %v116, i32 %v113, 1
  %v118 = insertvalue { i32, i32, i32, i32, i32, i32, i32, i32 } %v117, i32 %v115, 2
  %v119 = insertvalue { i32, i32, i32, i32, i32, i32, i32, i32 } %v118, i32 %v101, 3
  %v120 = insertvalue { i32, i32, i32, i32, i32, i32, i32, i32 } %v119, i32 %v103, 4
  %v121 = insertvalue { i32, i32, i32, i32, i32, i32, i32, i32 } %v120, i32 %v105, 5
  %v122 = insertvalue { i32, i32, i32, i32, i32, i32, i32, i32 } %v121, i32 %v107, 6
  %v123 = insertvalue { i32, i32, i32, i32, i32, i32, i32, i32 } %v122, i32 %v109, 7
  ret { i32, i32, i32, i32, i32, i32, i32, i32 } %v123

b4:
  %v124 = call i32 @llvm.umin.i32(i32 %v18, i32 %v9)
  %v125 = call { i32, i1 } @llvm.uadd.with.overflow.i32(i32 %v24, i32 %v13)
  %v126 = extractvalue { i32, i1 } %v125, 0
  %v127 = mul i32 %v29, %x1
  %v128 = and i32 %u1, 31
  %v129 = lshr i32 %v62, %v128
  %v130 = and i32 %x2, 6
  %c131 = icmp eq i32 %v130, 0
  br i1 %c131, label %b7, label %b6

b5:
  %v132 = and i32 %v62, 31
  %v133 = lshr i32 %u1, %v132
  %c134 = xor i1 %c51, %c
  %c135 = icmp ne i32 %v29, 4
  %v136 = add i32 %v29, %v57
  %c137 = icmp sge i32 %v9, %u0
  %c138 = and i1 true, %c137
  %v139 = add i32 %u1, %u0
  %v140 = xor i32 %u0, %v17
  br i1 %c135, label %b7, label %b8

b6:
  %v141 = trunc i32 %u2 to i8
  %v142 = trunc i32 %u1 to i8
  %v143 = xor i8 %v141, %v142
  %v144 = sext i8 %v143 to i32
  br label %b9

b7:
  %iu19.0 = phi i32 [ %v140, %b5 ], [ %v24, %b4 ]
  %iu18.0 = phi i32 [ %v22, %b5 ], [ %v126, %b4 ]
  %iu16.0 = phi i32 [ %v22, %b5 ], [ %v38, %b4 ]
  %id2.1 = phi i32 [ %v136, %b5 ], [ %v61, %b4 ]
  %iu14.0 = phi i32 [ 7, %b5 ], [ %v129, %b4 ]
  %iu13.0 = phi i32 [ %v139, %b5 ], [ %v18, %b4 ]
  %id5.0 = phi i32 [ %v29, %b5 ], [ %v127, %b4 ]
  %bu0.0 = phi i1 [ %c138, %b5 ], [ %c, %b4 ]
  %bu1.1 = phi i1 [ false, %b5 ], [ %c54, %b4 ]
  %bu2.0 = phi i1 [ true, %b5 ], [ false, %b4 ]
  %bu3.1 = phi i1 [ false, %b5 ], [ %c34, %b4 ]
  %bd0.1 = phi i1 [ %c134, %b5 ], [ %c51, %b4 ]
  %iu1.0 = phi i32 [ %v133, %b5 ], [ %v2, %b4 ]
  %iu0.0 = phi i32 [ %v1, %b5 ], [ %v124, %b4 ]
  %c145 = xor i1 %bd0.1, true
  br i1 %c145, label %b10, label %b9

b8:
  %v146 = select i1 false, i32 %u1, i32 %v17
  %v147 = and i32 %u2, 4
  %c148 = icmp eq i32 %v147, 0
  %v149 = and i32 %v62, 2
  %c150 = icmp ne i32 %v149, 0
  %c151 = and i1 %c134, %c150
  %v152 = zext i1 %c151 to i32
  %v153 = and i32 %v57, 3
  switch i32 %v153, label %b9 [
    i32 0, label %b11
  ]

b9:
  %iu19.1 = phi i32 [ %iu19.0, %b7 ], [ %v140, %b8 ], [ %v24, %b6 ]
  %iu18.1 = phi i32 [ %iu18.0, %b7 ], [ %v22, %b8 ], [ %v126, %b6 ]
  %iu16.1 = phi i32 [ %iu16.0, %b7 ], [ %v22, %b8 ], [ %v144, %b6 ]
  %id2.2 = phi i32 [ %id2.1, %b7 ], [ %v152, %b8 ], [ %v61, %b6 ]
  %iu14.1 = phi i32 [ %iu14.0, %b7 ], [ %v146, %b8 ], [ %v129, %b6 ]
  %iu13.1 = phi i32 [ %iu13.0, %b7 ], [ %v139, %b8 ], [ %v18, %b6 ]
  %id5.1 = phi i32 [ %id5.0, %b7 ], [ %v29, %b8 ], [ %v127, %b6 ]
  %bu0.1 = phi i1 [ %bu0.0, %b7 ], [ %c148, %b8 ], [ %c, %b6 ]
  %bu1.2 = phi i1 [ %bu1.1, %b7 ], [ false, %b8 ], [ %c54, %b6 ]
  %bu2.1 = phi i1 [ %bu2.0, %b7 ], [ true, %b8 ], [ false, %b6 ]
  %bu3.2 = phi i1 [ %bu3.1, %b7 ], [ false, %b8 ], [ %c34, %b6 ]
  %iu1.1 = phi i32 [ %iu1.0, %b7 ], [ %v133, %b8 ], [ %v2, %b6 ]
  %iu0.1 = phi i32 [ %iu0.0, %b7 ], [ %v1, %b8 ], [ %v124, %b6 ]
  %v154 = mul i32 %v62, %u2
  %v155 = and i32 %x0, 2
  %c156 = icmp eq i32 %v155, 0
  %v157 = and i32 %x0, 7
  switch i32 %v157, label %b10 [
    i32 0, label %b11
    i32 1, label %b12
  ]

b10:
  %iu19.2 = phi i32 [ %iu19.0, %b7 ], [ %iu19.1, %b9 ]
  %iu18.2 = phi i32 [ %iu18.0, %b7 ], [ %iu18.1, %b9 ]
  %iu16.2 = phi i32 [ %iu16.0, %b7 ], [ %iu16.1, %b9 ]
  %iu14.2 = phi i32 [ %iu14.0, %b7 ], [ %iu14.1, %b9 ]
  %iu13.2 = phi i32 [ %iu13.0, %b7 ], [ %iu13.1, %b9 ]
  %id5.2 = phi i32 [ %id5.0, %b7 ], [ %id5.1, %b9 ]
  %bu0.2 = phi i1 [ %bu0.0, %b7 ], [ %bu0.1, %b9 ]
  %iu8.0 = phi i32 [ %v46, %b7 ], [ %v154, %b9 ]
  %bu1.3 = phi i1 [ %bu1.1, %b7 ], [ %bu1.2, %b9 ]
  %bu2.2 = phi i1 [ %bu2.0, %b7 ], [ %bu2.1, %b9 ]
  %iu1.2 = phi i32 [ %iu1.0, %b7 ], [ %iu1.1, %b9 ]
  %iu0.2 = phi i32 [ %iu0.0, %b7 ], [ %iu0.1, %b9 ]
  %v158 = call { i32, i1 } @llvm.uadd.with.overflow.i32(i32 %id5.2, i32 %id5.2)
  %c159 = extractvalue { i32, i1 } %v158, 1
  %v160 = extractvalue { i32, i1 } %v158, 0
  %c161 = icmp ugt i32 %id5.2, 3
  %v162 = call { i32, i1 } @llvm.usub.with.overflow.i32(i32 %v25, i32 3397)
  %v163 = extractvalue { i32, i1 } %v162, 0
  %v164 = trunc i32 %v163 to i8
  %v165 = trunc i32 6 to i8
  %v166 = and i8 %v164, %v165
  %v167 = zext i8 %v166 to i32
  %c168 = xor i1 %c161, true
  br i1 %c168, label %b12, label %b11

b11:
  %iu19.3 = phi i32 [ %iu19.2, %b10 ], [ %iu19.1, %b9 ], [ %v140, %b8 ]
  %iu18.3 = phi i32 [ %iu18.2, %b10 ], [ %iu18.1, %b9 ], [ %v22, %b8 ]
  %iu16.3 = phi i32 [ %iu16.2, %b10 ], [ %iu16.1, %b9 ], [ %v22, %b8 ]
  %id2.3 = phi i32 [ %v167, %b10 ], [ %id2.2, %b9 ], [ %v152, %b8 ]
  %iu14.3 = phi i32 [ %iu14.2, %b10 ], [ %iu14.1, %b9 ], [ %v146, %b8 ]
  %iu13.3 = phi i32 [ %iu13.2, %b10 ], [ %iu13.1, %b9 ], [ %v139, %b8 ]
  %id3.1 = phi i32 [ %v160, %b10 ], [ %v18, %b9 ], [ %v18, %b8 ]
  %id5.3 = phi i32 [ %v163, %b10 ], [ %id5.1, %b9 ], [ %v29, %b8 ]
  %bu0.3 = phi i1 [ %bu0.2, %b10 ], [ %bu0.1, %b9 ], [ %c148, %b8 ]
  %iu8.1 = phi i32 [ %iu8.0, %b10 ], [ %v154, %b9 ], [ %v46, %b8 ]
  %bu1.4 = phi i1 [ %bu1.3, %b10 ], [ %bu1.2, %b9 ], [ false, %b8 ]
  %bu2.3 = phi i1 [ %bu2.2, %b10 ], [ %bu2.1, %b9 ], [ true, %b8 ]
  %bd0.2 = phi i1 [ %c159, %b10 ], [ %c156, %b9 ], [ %c134, %b8 ]
  %iu1.3 = phi i32 [ %iu1.2, %b10 ], [ %iu1.1, %b9 ], [ %v133, %b8 ]
  %iu0.3 = phi i32 [ %iu0.2, %b10 ], [ %iu0.1, %b9 ], [ %v1, %b8 ]
  %c169 = trunc i32 %u0 to i1
  %c170 = icmp sle i32 %v4, 3
  %c171 = select i1 %c170, i1 %bu0.3, i1 %c169
  %v172 = and i32 %v44, 7
  switch i32 %v172, label %b12 [
    i32 0, label %b12
    i32 2, label %b12
    i32 4, label %b12
  ]

b12:
  %iu19.4 = phi i32 [ %iu19.2, %b10 ], [ %iu19.3, %b11 ], [ %iu19.3, %b11 ], [ %iu19.3, %b11 ], [ %iu19.3, %b11 ], [ %iu19.1, %b9 ]
  %iu18.4 = phi i32 [ %iu18.2, %b10 ], [ %iu18.3, %b11 ], [ %iu18.3, %b11 ], [ %iu18.3, %b11 ], [ %iu18.3, %b11 ], [ %iu18.1, %b9 ]
  %iu16.4 = phi i32 [ %iu16.2, %b10 ], [ %iu16.3, %b11 ], [ %iu16.3, %b11 ], [ %iu16.3, %b11 ], [ %iu16.3, %b11 ], [ %iu16.1, %b9 ]
  %id2.4 = phi i32 [ %v167, %b10 ], [ %id2.3, %b11 ], [ %id2.3, %b11 ], [ %id2.3, %b11 ], [ %id2.3, %b11 ], [ %id2.2, %b9 ]
  %iu14.4 = phi i32 [ %iu14.2, %b10 ], [ %iu14.3, %b11 ], [ %iu14.3, %b11 ], [ %iu14.3, %b11 ], [ %iu14.3, %b11 ], [ %iu14.1, %b9 ]
  %iu13.4 = phi i32 [ %iu13.2, %b10 ], [ %iu13.3, %b11 ], [ %iu13.3, %b11 ], [ %iu13.3, %b11 ], [ %iu13.3, %b11 ], [ %iu13.1, %b9 ]
  %id3.2 = phi i32 [ %v160, %b10 ], [ %id3.1, %b11 ], [ %id3.1, %b11 ], [ %id3.1, %b11 ], [ %id3.1, %b11 ], [ %v18, %b9 ]
  %id5.4 = phi i32 [ %v163, %b10 ], [ %id5.3, %b11 ], [ %id5.3, %b11 ], [ %id5.3, %b11 ], [ %id5.3, %b11 ], [ %id5.1, %b9 ]
  %bu0.4 = phi i1 [ %bu0.2, %b10 ], [ %bu0.3, %b11 ], [ %bu0.3, %b11 ], [ %bu0.3, %b11 ], [ %bu0.3, %b11 ], [ %bu0.1, %b9 ]
  %iu8.2 = phi i32 [ %iu8.0, %b10 ], [ %iu8.1, %b11 ], [ %iu8.1, %b11 ], [ %iu8.1, %b11 ], [ %iu8.1, %b11 ], [ %v154, %b9 ]
  %bu1.5 = phi i1 [ %bu1.3, %b10 ], [ %bu1.4, %b11 ], [ %bu1.4, %b11 ], [ %bu1.4, %b11 ], [ %bu1.4, %b11 ], [ %bu1.2, %b9 ]
  %bu2.4 = phi i1 [ %bu2.2, %b10 ], [ %bu2.3, %b11 ], [ %bu2.3, %b11 ], [ %bu2.3, %b11 ], [ %bu2.3, %b11 ], [ %bu2.1, %b9 ]
  %bu3.3 = phi i1 [ %c34, %b10 ], [ %c171, %b11 ], [ %c171, %b11 ], [ %c171, %b11 ], [ %c171, %b11 ], [ %bu3.2, %b9 ]
  %bd0.3 = phi i1 [ %c159, %b10 ], [ %bd0.2, %b11 ], [ %bd0.2, %b11 ], [ %bd0.2, %b11 ], [ %bd0.2, %b11 ], [ %c156, %b9 ]
  %iu1.4 = phi i32 [ %iu1.2, %b10 ], [ %iu1.3, %b11 ], [ %iu1.3, %b11 ], [ %iu1.3, %b11 ], [ %iu1.3, %b11 ], [ %iu1.1, %b9 ]
  %iu0.4 = phi i32 [ %iu0.2, %b10 ], [ %iu0.3, %b11 ], [ %iu0.3, %b11 ], [ %iu0.3, %b11 ], [ %iu0.3, %b11 ], [ %iu0.1, %b9 ]
  %v173 = and i32 0, 31
  %v174 = ashr i32 %x2, %v173
  %v175 = and i32 %iu16.4, 2
  %c176 = icmp ne i32 %v175, 0
  %v177 = select i1 %c176, i32 %id2.4, i32 %x0
  %v178 = shl i32 0, 2
  %v179 = or i32 %v178, 2
  %v180 = srem i32 %u1, %v179
  %v181 = select i1 %bd0.3, i32 1, i32 0
  %v182 = select i1 %c176, i32 2, i32 0
  %v183 = or i32 %v181, %v182
  %v184 = select i1 %bu0.4, i32 4, i32 0
  %v185 = or i32 %v183, %v184
  %v186 = select i1 %bu1.5, i32 8, i32 0
  %v187 = or i32 %v185, %v186
  %v188 = select i1 %bu2.4, i32 16, i32 0
  %v189 = or i32 %v187, %v188
  %v190 = select i1 %bu3.3, i32 32, i32 0
  %v191 = or i32 %v189, %v190
  %v192 = select i1 %c34, i32 64, i32 0
  %v193 = or i32 %v191, %v192
  %v194 = mul i32 %v193, 3
  %v195 = add i32 %v194, %iu1.4
  %v196 = mul i32 %u2, 3
  %v197 = add i32 %v196, %v3
  %v198 = mul i32 %id3.2, 3
  %v199 = add i32 %v198, %v4
  %v200 = mul i32 %v180, 3
  %v201 = add i32 %v200, %v62
  %v202 = mul i32 %v174, 3
  %v203 = add i32 %v202, %v8
  %v204 = mul i32 %v177, 3
  %v205 = add i32 %v204, %v9
  %v206 = mul i32 %id5.4, 3
  %v207 = add i32 %v206, %v10
  %v208 = mul i32 %iu0.4, 3
  %v209 = add i32 %v208, %iu8.2
  %v210 = mul i32 %v195, 3
  %v211 = add i32 %v210, %v11
  %v212 = mul i32 %v197, 3
  %v213 = add i32 %v212, %v13
  %v214 = mul i32 %v199, 3
  %v215 = add i32 %v214, %v16
  %v216 = mul i32 %v201, 3
  %v217 = add i32 %v216, %v17
  %v218 = mul i32 %v203, 3
  %v219 = add i32 %v218, %iu13.4
  %v220 = mul i32 %v205, 3
  %v221 = add i32 %v220, %iu14.4
  %v222 = mul i32 %v207, 3
  %v223 = add i32 %v222, %v20
  %v224 = mul i32 %v209, 3
  %v225 = add i32 %v224, %iu16.4
  %v226 = mul i32 %v211, 3
  %v227 = add i32 %v226, %v21
  %v228 = mul i32 %v213, 3
  %v229 = add i32 %v228, %iu18.4
  %v230 = mul i32 %v215, 3
  %v231 = add i32 %v230, %iu19.4
  %v232 = insertvalue { i32, i32, i32, i32, i32, i32, i32, i32 } zeroinitializer, i32 %v227, 0
  %v233 = insertvalue { i32, i32, i32, i32, i32, i32, i32, i32 } %v232, i32 %v229, 1
  %v234 = insertvalue { i32, i32, i32, i32, i32, i32, i32, i32 } %v233, i32 %v231, 2
  %v235 = insertvalue { i32, i32, i32, i32, i32, i32, i32, i32 } %v234, i32 %v217, 3
  %v236 = insertvalue { i32, i32, i32, i32, i32, i32, i32, i32 } %v235, i32 %v219, 4
  %v237 = insertvalue { i32, i32, i32, i32, i32, i32, i32, i32 } %v236, i32 %v221, 5
  %v238 = insertvalue { i32, i32, i32, i32, i32, i32, i32, i32 } %v237, i32 %v223, 6
  %v239 = insertvalue { i32, i32, i32, i32, i32, i32, i32, i32 } %v238, i32 %v225, 7
  ret { i32, i32, i32, i32, i32, i32, i32, i32 } %v239
}

declare i32 @llvm.smax.i32(i32, i32) #0

declare i32 @llvm.umin.i32(i32, i32) #0

declare { i32, i1 } @llvm.uadd.with.overflow.i32(i32, i32) #0

declare { i32, i1 } @llvm.usub.with.overflow.i32(i32, i32) #0



attributes #0 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
