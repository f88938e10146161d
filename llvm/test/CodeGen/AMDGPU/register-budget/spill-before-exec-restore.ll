; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1100 -llc-arg=-O0 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-global-isel -llc-arg=-verify-machineinstrs %s

; An SGPR and a VGPR are both spilled at a join. The VGPR is stored for all lanes.

; UNIFORM: 2581 2368 7
; LANE: 276491735 2615869228 2 -> 9902 1270 6 0 0 0 5 0 6 0 3344 0 130941 0 276493235 276493357 276494657 2615870281 3025 1354 1682 3191 937 2175 2466 64 5784 2949
define amdgpu_ps void @spill_before_exec_restore(i32 inreg %u0, i32 inreg %u1, i32 inreg %u2, i32 %x0, i32 %x1, i32 %x2) "InitialPSInputAddr"="7" "amdgpu-num-vgpr"="12" "amdgpu-num-sgpr"="32" {
l0:
  %id0.0.1 = xor i32 %x2, 3346
  %id2.0.2 = add i32 %x1, 1885
  %id3.0.3 = add i32 %x2, 3143
  %id4.0.4 = add i32 %x0, 1500
  %id5.0.5 = add i32 %x0, 1622
  %id7.0.6 = xor i32 %x0, 1203
  %id9.0.7 = xor i32 %x1, 1752
  %id11.0.8 = add i32 %x0, 2922
  %id12.0.9 = add i32 %x1, 1053
  %id13.0.10 = xor i32 %x2, 3027
  %iu0.0.11 = xor i32 %u1, 3082
  %iu1.0.12 = xor i32 %u2, 1685
  %iu2.0.13 = xor i32 %u2, 3184
  %iu3.0.14 = xor i32 %u0, 2492
  %iu4.0.15 = xor i32 %u2, 2168
  %iu5.0.16 = xor i32 %u1, 226
  %iu6.0.17 = add i32 %u2, 57
  %iu7.0.18 = add i32 %u0, 3203
  %iu8.0.19 = xor i32 %u1, 3368
  %iu9.0.20 = add i32 %u2, 2942
  %iu11.0.22 = add i32 %u1, 1867
  %iu12.0.23 = add i32 %u1, 3299
  %iu13.0.24 = add i32 %u2, 1263
  %t6.0.26 = and i32 %x0, 3
  %b7.0.27 = icmp slt i32 %t6.0.26, 1
  %b9.0.30 = icmp eq i32 %iu12.0.23, 2
  %b11.0.33 = icmp eq i32 %u2, 1
  %b12.0.35 = icmp ult i32 %u2, %iu8.0.19
  %b16.0.37 = icmp slt i32 %iu13.0.24, %u1
  %b17.0.39 = icmp ugt i32 %u0, %u1
  %id2.0.42 = xor i32 %id2.0.2, %id9.0.7
  %b19.0.45 = trunc i32 %id5.0.5 to i1
  %b20.0.47 = icmp ult i32 %id0.0.1, %id7.0.6
  br i1 %b20.0.47, label %l1, label %l2
l1:
  %b26.1.0 = trunc i32 %iu0.0.11 to i1
  %b27.1.2 = icmp ult i32 %u2, %id2.0.42
  br i1 %b27.1.2, label %l3, label %l2
l2:
  %bd6.in2 = phi i1 [ true, %l0 ], [ %b26.1.0, %l1 ], [ %bd6.in2, %l2 ]
  %b31.2.3 = icmp ult i32 0, %id13.0.10
  br i1 %b31.2.3, label %l3, label %l2
l3:
  %bd6.in3 = phi i1 [ %b26.1.0, %l1 ], [ %bd6.in2, %l2 ]
  %b35.3.2 = icmp ne i32 %x0, 2
  %id5.3.4 = select i1 %bd6.in3, i32 %id3.0.3, i32 %id5.0.5
  %b37.3.6 = icmp ne i32 %x2, 2
  %b38.3.7 = icmp slt i32 %id11.0.8, %x1
  %bd5.3.8 = select i1 %b37.3.6, i1 true, i1 %b38.3.7
  %t39.3.9 = select i1 %b35.3.2, i32 5, i32 0
  %t40.3.10 = select i1 %b19.0.45, i32 1, i32 0
  %t42.3.11 = select i1 %b7.0.27, i32 1, i32 0
  %t44.3.12 = select i1 %bd5.3.8, i32 5, i32 0
  %t46.3.13 = select i1 %b9.0.30, i32 5, i32 0
  %t47.3.14 = select i1 %b11.0.33, i32 1, i32 0
  %t48.3.15 = select i1 %b12.0.35, i32 5, i32 0
  %t53.3.16 = select i1 %b16.0.37, i32 1, i32 0
  %t54.3.17 = select i1 %b17.0.39, i32 5, i32 0
  %t55.3.18 = add i32 %t54.3.17, %t53.3.16
  %t57.3.19 = add i32 %t48.3.15, %t47.3.14
  %t61.3.23 = add i32 %t40.3.10, %t39.3.9
  %t62.3.24 = add i32 0, %iu13.0.24
  %t63.3.25 = add i32 %iu12.0.23, %iu11.0.22
  call void @llvm.amdgcn.exp.i32(i32 0, i32 15, i32 %t63.3.25, i32 %t62.3.24, i32 %t61.3.23, i32 %t42.3.11, i1 false, i1 false)
  call void @llvm.amdgcn.exp.i32(i32 1, i32 15, i32 %t44.3.12, i32 %t46.3.13, i32 %t57.3.19, i32 0, i1 false, i1 false)
  call void @llvm.amdgcn.exp.i32(i32 2, i32 15, i32 %t55.3.18, i32 0, i32 %id0.0.1, i32 0, i1 false, i1 false)
  call void @llvm.amdgcn.exp.i32(i32 3, i32 15, i32 %id2.0.42, i32 0, i32 %id4.0.4, i32 %id5.3.4, i1 false, i1 false)
  call void @llvm.amdgcn.exp.i32(i32 4, i32 15, i32 %id11.0.8, i32 %id12.0.9, i32 %id13.0.10, i32 %iu0.0.11, i1 false, i1 false)
  call void @llvm.amdgcn.exp.i32(i32 5, i32 15, i32 %iu1.0.12, i32 %iu2.0.13, i32 %iu3.0.14, i32 %iu4.0.15, i1 false, i1 false)
  call void @llvm.amdgcn.exp.i32(i32 6, i32 15, i32 %iu5.0.16, i32 %iu6.0.17, i32 %iu7.0.18, i32 %iu9.0.20, i1 true, i1 true)
  ret void
}

declare void @llvm.amdgcn.exp.i32(i32, i32, i32, i32, i32, i32, i1, i1)
