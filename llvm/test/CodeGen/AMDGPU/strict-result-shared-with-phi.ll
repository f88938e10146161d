; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs -llc-arg=-O0 %s
; RUN: llvm-wavesim -mcpu=gfx1100 -llc-arg=-verify-machineinstrs -llc-arg=-global-isel %s

; The sum runs in a strict mode, and also feeds a phi. The lanes that skip the if
; must keep their own value of that phi.

define amdgpu_ps float @wqm(i32 %x, i32 %y, i32 %z) {
entry:
  %c = trunc i32 %x to i1
  br i1 %c, label %then, label %join
then:
  %sum = add i32 %x, %z
  %strict = call i32 @llvm.amdgcn.strict.wqm.i32(i32 %sum)
  br label %join
join:
  %kept = phi i32 [ %y, %entry ], [ %sum, %then ]
  %other = phi i32 [ 1, %entry ], [ %strict, %then ]
  %product = mul i32 %kept, %other
  %r = bitcast i32 %product to float
  ret float %r
}

define amdgpu_ps float @wwm(i32 %x, i32 %y, i32 %z) {
entry:
  %c = trunc i32 %x to i1
  br i1 %c, label %then, label %join
then:
  %sum = add i32 %x, %z
  %strict = call i32 @llvm.amdgcn.strict.wwm.i32(i32 %sum)
  br label %join
join:
  %kept = phi i32 [ %y, %entry ], [ %sum, %then ]
  %other = phi i32 [ 1, %entry ], [ %strict, %then ]
  %product = mul i32 %kept, %other
  %r = bitcast i32 %product to float
  ret float %r
}

; Here the phi has a whole-wave register, which no other strict value may take.
; UNIFORM: 0 3 0
; LANE: 3 4 6 -> 0 540 0 0
define amdgpu_ps { float, float, float, float } @in_loop(ptr addrspace(1) inreg %data, ptr addrspace(4) inreg %table, i32 inreg %u0, i32 inreg %u1, i32 inreg %u2, i32 %x0, i32 %x1, i32 %x2) {
entry:
  br label %b1
b1:
  %n1.0 = phi i32 [ 0, %entry ], [ %v25, %b1 ], [ 0, %b2 ]
  %id0.0 = phi i32 [ %x2, %entry ], [ %v24, %b1 ], [ 0, %b2 ]
  %v24 = call i32 @llvm.amdgcn.wqm.i32(i32 %id0.0)
  %v25 = add i32 %n1.0, 1
  %v26 = and i32 %v24, 7
  %c27 = icmp ult i32 %n1.0, %v26
  br i1 %c27, label %b1, label %b2
b2:
  %v32 = trunc i32 %v24 to i8
  %v33 = trunc i32 %v24 to i8
  %v34 = mul i8 %v32, %v33
  %v35 = zext i8 %v34 to i32
  %v36 = call i32 @llvm.amdgcn.strict.wqm.i32(i32 %v35)
  %v48 = call i32 @llvm.amdgcn.strict.wqm.i32(i32 %v36)
  %v52 = and i32 %v36, 3
  %c53 = icmp ult i32 0, %v52
  br i1 %c53, label %b1, label %b6
b6:
  %v57 = mul i32 %v48, 3
  %v67 = mul i32 %v57, 5
  %v90 = bitcast i32 %v67 to float
  %v91 = insertvalue { float, float, float, float } zeroinitializer, float %v90, 1
  %v93 = insertvalue { float, float, float, float } %v91, float 0.000000e+00, 2
  %v95 = insertvalue { float, float, float, float } %v93, float 0.000000e+00, 3
  ret { float, float, float, float } %v95
}

define amdgpu_cs void @set_inactive(ptr addrspace(1) %p, i1 %c, i32 %a) {
e:
  br i1 %c, label %t, label %j
t:
  %o = call i32 @llvm.amdgcn.set.inactive.i32(i32 %a, i32 3)
  %w = call i32 @llvm.amdgcn.strict.wwm.i32(i32 %o)
  store volatile i32 %w, ptr addrspace(1) %p
  br label %j
j:
  %r = phi i32 [%a, %e], [%o, %t]
  store i32 %r, ptr addrspace(1) %p
  ret void
}
