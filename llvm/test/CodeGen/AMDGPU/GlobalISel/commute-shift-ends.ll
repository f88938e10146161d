; RUN: llvm-wavesim -mcpu=gfx90a -llc-arg=-O1 -llc-arg=-global-isel -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-global-isel -llc-arg=-verify-machineinstrs %s

; A shift of an or with a constant appears only after legalization, where the
; builder folds no constants.

define i32 @f(ptr addrspace(1) %data, i32 %u0, i32 %u1, i32 %u2, i32 %lane, i32 %x0, i32 %x1, i32 %x2) {
  %v = mul i32 %u1, 2831
  %v8 = shufflevector <4 x i1> zeroinitializer, <4 x i1> zeroinitializer, <4 x i32> <i32 0, i32 1, i32 0, i32 2>
  %c9 = icmp sgt i32 %v, %u2
  %v10 = select i1 %c9, <4 x i1> %v8, <4 x i1> zeroinitializer
  %.splatinsert = insertelement <4 x i32> poison, i32 2, i64 0
  %.splat = shufflevector <4 x i32> %.splatinsert, <4 x i32> poison, <4 x i32> zeroinitializer
  %v32 = icmp ult <4 x i32> %.splat, <i32 4, i32 6, i32 2, i32 5>
  %v33 = xor <4 x i1> %v10, %v32
  %v34 = shufflevector <4 x i1> %v33, <4 x i1> %v33, <4 x i32> <i32 1, i32 1, i32 0, i32 1>
  %c35 = icmp ult i32 2, %u2
  %v36 = select i1 %c35, <4 x i1> %v34, <4 x i1> %v33
  %c51 = extractelement <4 x i1> %v36, i64 0
  %v52 = shl i32 0, 1
  %v53 = zext i1 %c51 to i32
  %v54 = or i32 %v52, %v53
  %c55 = extractelement <4 x i1> %v36, i64 1
  %v56 = shl i32 %v54, 1
  %v57 = zext i1 %c55 to i32
  %v58 = or i32 %v56, %v57
  %c59 = extractelement <4 x i1> %v36, i64 2
  %v60 = shl i32 %v58, 1
  %v61 = zext i1 %c59 to i32
  %v62 = or i32 %v60, %v61
  %c63 = extractelement <4 x i1> %v36, i64 3
  %v64 = shl i32 %v62, 1
  %v65 = zext i1 %c63 to i32
  %v66 = or i32 %v64, %v65
  ret i32 %v66
}
