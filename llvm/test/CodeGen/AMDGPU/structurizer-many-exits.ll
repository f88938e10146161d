; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs %s
; RUN: llc -mtriple=amdgcn -mcpu=gfx1030 < %s | FileCheck %s

; The values of the twenty exits share one register. The lanes of an exit run it
; together, in whichever round they left.

; CHECK: NumVgprs: {{[0-9]$}}
define amdgpu_cs void @main(ptr addrspace(1) %out, i32 %x) {
entry:
  br label %b0
b0:
  %round = phi i32 [ %x, %entry ], [ %v19, %b19 ]
  %v0 = mul i32 %round, 69069
  %low0 = urem i32 %v0, 37
  %c0 = icmp eq i32 %low0, 0
  br i1 %c0, label %exit0, label %b1
b1:
  %v1 = mul i32 %v0, 69069
  %low1 = urem i32 %v1, 37
  %c1 = icmp eq i32 %low1, 0
  br i1 %c1, label %exit1, label %b2
b2:
  %v2 = mul i32 %v1, 69069
  %low2 = urem i32 %v2, 37
  %c2 = icmp eq i32 %low2, 0
  br i1 %c2, label %exit2, label %b3
b3:
  %v3 = mul i32 %v2, 69069
  %low3 = urem i32 %v3, 37
  %c3 = icmp eq i32 %low3, 0
  br i1 %c3, label %exit3, label %b4
b4:
  %v4 = mul i32 %v3, 69069
  %low4 = urem i32 %v4, 37
  %c4 = icmp eq i32 %low4, 0
  br i1 %c4, label %exit4, label %b5
b5:
  %v5 = mul i32 %v4, 69069
  %low5 = urem i32 %v5, 37
  %c5 = icmp eq i32 %low5, 0
  br i1 %c5, label %exit5, label %b6
b6:
  %v6 = mul i32 %v5, 69069
  %low6 = urem i32 %v6, 37
  %c6 = icmp eq i32 %low6, 0
  br i1 %c6, label %exit6, label %b7
b7:
  %v7 = mul i32 %v6, 69069
  %low7 = urem i32 %v7, 37
  %c7 = icmp eq i32 %low7, 0
  br i1 %c7, label %exit7, label %b8
b8:
  %v8 = mul i32 %v7, 69069
  %low8 = urem i32 %v8, 37
  %c8 = icmp eq i32 %low8, 0
  br i1 %c8, label %exit8, label %b9
b9:
  %v9 = mul i32 %v8, 69069
  %low9 = urem i32 %v9, 37
  %c9 = icmp eq i32 %low9, 0
  br i1 %c9, label %exit9, label %b10
b10:
  %v10 = mul i32 %v9, 69069
  %low10 = urem i32 %v10, 37
  %c10 = icmp eq i32 %low10, 0
  br i1 %c10, label %exit10, label %b11
b11:
  %v11 = mul i32 %v10, 69069
  %low11 = urem i32 %v11, 37
  %c11 = icmp eq i32 %low11, 0
  br i1 %c11, label %exit11, label %b12
b12:
  %v12 = mul i32 %v11, 69069
  %low12 = urem i32 %v12, 37
  %c12 = icmp eq i32 %low12, 0
  br i1 %c12, label %exit12, label %b13
b13:
  %v13 = mul i32 %v12, 69069
  %low13 = urem i32 %v13, 37
  %c13 = icmp eq i32 %low13, 0
  br i1 %c13, label %exit13, label %b14
b14:
  %v14 = mul i32 %v13, 69069
  %low14 = urem i32 %v14, 37
  %c14 = icmp eq i32 %low14, 0
  br i1 %c14, label %exit14, label %b15
b15:
  %v15 = mul i32 %v14, 69069
  %low15 = urem i32 %v15, 37
  %c15 = icmp eq i32 %low15, 0
  br i1 %c15, label %exit15, label %b16
b16:
  %v16 = mul i32 %v15, 69069
  %low16 = urem i32 %v16, 37
  %c16 = icmp eq i32 %low16, 0
  br i1 %c16, label %exit16, label %b17
b17:
  %v17 = mul i32 %v16, 69069
  %low17 = urem i32 %v17, 37
  %c17 = icmp eq i32 %low17, 0
  br i1 %c17, label %exit17, label %b18
b18:
  %v18 = mul i32 %v17, 69069
  %low18 = urem i32 %v18, 37
  %c18 = icmp eq i32 %low18, 0
  br i1 %c18, label %exit18, label %b19
b19:
  %v19 = mul i32 %v18, 69069
  %low19 = urem i32 %v19, 37
  %c19 = icmp eq i32 %low19, 0
  br i1 %c19, label %exit19, label %b0
exit0:
  %first0 = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %v0)
  store volatile i32 %first0, ptr addrspace(1) %out
  br label %end
exit1:
  %first1 = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %v1)
  store volatile i32 %first1, ptr addrspace(1) %out
  br label %end
exit2:
  %first2 = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %v2)
  store volatile i32 %first2, ptr addrspace(1) %out
  br label %end
exit3:
  %first3 = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %v3)
  store volatile i32 %first3, ptr addrspace(1) %out
  br label %end
exit4:
  %first4 = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %v4)
  store volatile i32 %first4, ptr addrspace(1) %out
  br label %end
exit5:
  %first5 = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %v5)
  store volatile i32 %first5, ptr addrspace(1) %out
  br label %end
exit6:
  %first6 = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %v6)
  store volatile i32 %first6, ptr addrspace(1) %out
  br label %end
exit7:
  %first7 = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %v7)
  store volatile i32 %first7, ptr addrspace(1) %out
  br label %end
exit8:
  %first8 = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %v8)
  store volatile i32 %first8, ptr addrspace(1) %out
  br label %end
exit9:
  %first9 = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %v9)
  store volatile i32 %first9, ptr addrspace(1) %out
  br label %end
exit10:
  %first10 = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %v10)
  store volatile i32 %first10, ptr addrspace(1) %out
  br label %end
exit11:
  %first11 = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %v11)
  store volatile i32 %first11, ptr addrspace(1) %out
  br label %end
exit12:
  %first12 = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %v12)
  store volatile i32 %first12, ptr addrspace(1) %out
  br label %end
exit13:
  %first13 = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %v13)
  store volatile i32 %first13, ptr addrspace(1) %out
  br label %end
exit14:
  %first14 = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %v14)
  store volatile i32 %first14, ptr addrspace(1) %out
  br label %end
exit15:
  %first15 = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %v15)
  store volatile i32 %first15, ptr addrspace(1) %out
  br label %end
exit16:
  %first16 = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %v16)
  store volatile i32 %first16, ptr addrspace(1) %out
  br label %end
exit17:
  %first17 = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %v17)
  store volatile i32 %first17, ptr addrspace(1) %out
  br label %end
exit18:
  %first18 = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %v18)
  store volatile i32 %first18, ptr addrspace(1) %out
  br label %end
exit19:
  %first19 = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %v19)
  store volatile i32 %first19, ptr addrspace(1) %out
  br label %end
end:
  ret void
}
