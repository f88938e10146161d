; RUN: llvm-wavesim -launches=8 -mcpu=gfx1030 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -launches=8 -mcpu=gfx1030 -llc-arg=-verify-machineinstrs -llc-arg=-global-isel %s

; Eight irreducible cycles lie under a divergent if inside a ninth. The lanes must
; meet again at its join, where one of them is read.

define amdgpu_cs void @main(ptr addrspace(1) inreg %out, i32 inreg %u, i32 %x) {
entry:
  %id = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %p = getelementptr i32, ptr addrspace(1) %out, i32 %id
  %u0 = trunc i32 %u to i1
  %u1 = icmp ugt i32 %u, 3
  br i1 %u0, label %A, label %B

A:
  %ja = phi i32 [ 0, %entry ], [ %j1, %join ]
  %sa = phi i32 [ 0, %entry ], [ %s1, %join ]
  store volatile i32 1, ptr addrspace(1) %p, align 4
  br label %B

B:
  %j = phi i32 [ 0, %entry ], [ %ja, %A ]
  %s = phi i32 [ 0, %entry ], [ %sa, %A ]
  %sh = lshr i32 %x, %j
  %d = trunc i32 %sh to i1
  br i1 %d, label %h0, label %join

h0:
  br i1 %u1, label %a0, label %b0

a0:
  %ka0 = phi i32 [ 0, %h0 ], [ %k0, %b0 ]
  store volatile i32 %ka0, ptr addrspace(1) %p, align 4
  br label %b0

b0:
  %kb0 = phi i32 [ 1, %h0 ], [ %ka0, %a0 ]
  %k0 = add i32 %kb0, 1
  %c0 = icmp ult i32 %k0, 2
  br i1 %c0, label %a0, label %h1

h1:
  br i1 %u1, label %a1, label %b1

a1:
  %ka1 = phi i32 [ 0, %h1 ], [ %k1, %b1 ]
  store volatile i32 %ka1, ptr addrspace(1) %p, align 4
  br label %b1

b1:
  %kb1 = phi i32 [ 1, %h1 ], [ %ka1, %a1 ]
  %k1 = add i32 %kb1, 1
  %c1 = icmp ult i32 %k1, 2
  br i1 %c1, label %a1, label %h2

h2:
  br i1 %u1, label %a2, label %b2

a2:
  %ka2 = phi i32 [ 0, %h2 ], [ %k2, %b2 ]
  store volatile i32 %ka2, ptr addrspace(1) %p, align 4
  br label %b2

b2:
  %kb2 = phi i32 [ 1, %h2 ], [ %ka2, %a2 ]
  %k2 = add i32 %kb2, 1
  %c2 = icmp ult i32 %k2, 2
  br i1 %c2, label %a2, label %h3

h3:
  br i1 %u1, label %a3, label %b3

a3:
  %ka3 = phi i32 [ 0, %h3 ], [ %k3, %b3 ]
  store volatile i32 %ka3, ptr addrspace(1) %p, align 4
  br label %b3

b3:
  %kb3 = phi i32 [ 1, %h3 ], [ %ka3, %a3 ]
  %k3 = add i32 %kb3, 1
  %c3 = icmp ult i32 %k3, 2
  br i1 %c3, label %a3, label %h4

h4:
  br i1 %u1, label %a4, label %b4

a4:
  %ka4 = phi i32 [ 0, %h4 ], [ %k4, %b4 ]
  store volatile i32 %ka4, ptr addrspace(1) %p, align 4
  br label %b4

b4:
  %kb4 = phi i32 [ 1, %h4 ], [ %ka4, %a4 ]
  %k4 = add i32 %kb4, 1
  %c4 = icmp ult i32 %k4, 2
  br i1 %c4, label %a4, label %h5

h5:
  br i1 %u1, label %a5, label %b5

a5:
  %ka5 = phi i32 [ 0, %h5 ], [ %k5, %b5 ]
  store volatile i32 %ka5, ptr addrspace(1) %p, align 4
  br label %b5

b5:
  %kb5 = phi i32 [ 1, %h5 ], [ %ka5, %a5 ]
  %k5 = add i32 %kb5, 1
  %c5 = icmp ult i32 %k5, 2
  br i1 %c5, label %a5, label %h6

h6:
  br i1 %u1, label %a6, label %b6

a6:
  %ka6 = phi i32 [ 0, %h6 ], [ %k6, %b6 ]
  store volatile i32 %ka6, ptr addrspace(1) %p, align 4
  br label %b6

b6:
  %kb6 = phi i32 [ 1, %h6 ], [ %ka6, %a6 ]
  %k6 = add i32 %kb6, 1
  %c6 = icmp ult i32 %k6, 2
  br i1 %c6, label %a6, label %h7

h7:
  br i1 %u1, label %a7, label %b7

a7:
  %ka7 = phi i32 [ 0, %h7 ], [ %k7, %b7 ]
  store volatile i32 %ka7, ptr addrspace(1) %p, align 4
  br label %b7

b7:
  %kb7 = phi i32 [ 1, %h7 ], [ %ka7, %a7 ]
  %k7 = add i32 %kb7, 1
  %c7 = icmp ult i32 %k7, 2
  br i1 %c7, label %a7, label %join

join:
  %r = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %j)
  %m = mul i32 %s, 3
  %s1 = add i32 %m, %r
  %j1 = add i32 %j, 1
  %go = icmp ult i32 %j1, 32
  br i1 %go, label %A, label %exit

exit:
  store i32 %s1, ptr addrspace(1) %p, align 4
  ret void
}
