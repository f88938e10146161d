; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-O0 -llc-arg=-global-isel %s

; One header serves these nine irreducible cycles. %t8 is defined in the
; innermost but one, and used after them all.

define amdgpu_ps i32 @f(ptr addrspace(1) %g, i32 %x) {
e:
  br label %p0

p0:
  %t0 = and i32 %x, 1
  %c0 = icmp eq i32 %t0, 0
  br i1 %c0, label %a0, label %b0

a0:
  store volatile i32 0, ptr addrspace(1) %g, align 4
  br label %b0

b0:
  br label %p1

p1:
  %t1 = and i32 %x, 2
  %c1 = icmp eq i32 %t1, 0
  br i1 %c1, label %a1, label %b1

a1:
  store volatile i32 1, ptr addrspace(1) %g, align 4
  br label %b1

b1:
  br label %p2

p2:
  %t2 = and i32 %x, 4
  %c2 = icmp eq i32 %t2, 0
  br i1 %c2, label %a2, label %b2

a2:
  store volatile i32 2, ptr addrspace(1) %g, align 4
  br label %b2

b2:
  br label %p3

p3:
  %t3 = and i32 %x, 8
  %c3 = icmp eq i32 %t3, 0
  br i1 %c3, label %a3, label %b3

a3:
  store volatile i32 3, ptr addrspace(1) %g, align 4
  br label %b3

b3:
  br label %p4

p4:
  %t4 = and i32 %x, 16
  %c4 = icmp eq i32 %t4, 0
  br i1 %c4, label %a4, label %b4

a4:
  store volatile i32 4, ptr addrspace(1) %g, align 4
  br label %b4

b4:
  br label %p5

p5:
  %t5 = and i32 %x, 32
  %c5 = icmp eq i32 %t5, 0
  br i1 %c5, label %a5, label %b5

a5:
  store volatile i32 5, ptr addrspace(1) %g, align 4
  br label %b5

b5:
  br label %p6

p6:
  %t6 = and i32 %x, 64
  %c6 = icmp eq i32 %t6, 0
  br i1 %c6, label %a6, label %b6

a6:
  store volatile i32 6, ptr addrspace(1) %g, align 4
  br label %b6

b6:
  br label %p7

p7:
  %t7 = and i32 %x, 128
  %c7 = icmp eq i32 %t7, 0
  br i1 %c7, label %a7, label %b7

a7:
  store volatile i32 7, ptr addrspace(1) %g, align 4
  br label %b7

b7:
  br label %p8

p8:
  %t8 = and i32 %x, 256
  %c8 = icmp eq i32 %t8, 0
  br i1 %c8, label %a8, label %b8

a8:
  store volatile i32 8, ptr addrspace(1) %g, align 4
  br label %b8

b8:
  br label %p9

p9:
  br label %q8

q8:
  %l8 = load volatile i32, ptr addrspace(1) %g, align 4
  %k8 = icmp eq i32 %l8, 108
  br i1 %k8, label %a8, label %q7

q7:
  %l7 = load volatile i32, ptr addrspace(1) %g, align 4
  %k7 = icmp eq i32 %l7, 107
  br i1 %k7, label %a7, label %q6

q6:
  %l6 = load volatile i32, ptr addrspace(1) %g, align 4
  %k6 = icmp eq i32 %l6, 106
  br i1 %k6, label %a6, label %q5

q5:
  %l5 = load volatile i32, ptr addrspace(1) %g, align 4
  %k5 = icmp eq i32 %l5, 105
  br i1 %k5, label %a5, label %q4

q4:
  %l4 = load volatile i32, ptr addrspace(1) %g, align 4
  %k4 = icmp eq i32 %l4, 104
  br i1 %k4, label %a4, label %q3

q3:
  %l3 = load volatile i32, ptr addrspace(1) %g, align 4
  %k3 = icmp eq i32 %l3, 103
  br i1 %k3, label %a3, label %q2

q2:
  %l2 = load volatile i32, ptr addrspace(1) %g, align 4
  %k2 = icmp eq i32 %l2, 102
  br i1 %k2, label %a2, label %q1

q1:
  %l1 = load volatile i32, ptr addrspace(1) %g, align 4
  %k1 = icmp eq i32 %l1, 101
  br i1 %k1, label %a1, label %q0

q0:
  %l0 = load volatile i32, ptr addrspace(1) %g, align 4
  %k0 = icmp eq i32 %l0, 100
  br i1 %k0, label %a0, label %qx

qx:
  store i32 %t8, ptr addrspace(1) %g, align 4
  ret i32 0
}
