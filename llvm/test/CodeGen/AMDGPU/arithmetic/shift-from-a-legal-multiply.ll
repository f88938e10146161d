; RUN: llvm-wavesim -mcpu=gfx1200 -llc-arg=-verify-machineinstrs -llc-arg=-global-isel %s

; gfx12 keeps a 64-bit multiply until after the legalizer.

define amdgpu_cs void @srem.i64.by8.divergent(i64 %a, i64 %b, i64 %c, ptr addrspace(1) %p) {
  %r.z = icmp eq i64 8, zeroinitializer
  %r.n = icmp eq i64 %a, 9223372036854775808
  %r.m = icmp eq i64 8, 18446744073709551615
  %r.o = and i1 %r.n, %r.m
  %r.bad = or i1 %r.z, %r.o
  %r.d = select i1 %r.bad, i64 1, i64 8
  %r = srem i64 %a, %r.d
  store i64 %r, ptr addrspace(1) %p, align 4
  ret void
}

define amdgpu_cs void @srem.i64.by8.uniform(i64 inreg %a, i64 inreg %b, i64 inreg %c, ptr addrspace(1) %p) {
  %r.z = icmp eq i64 8, zeroinitializer
  %r.n = icmp eq i64 %a, 9223372036854775808
  %r.m = icmp eq i64 8, 18446744073709551615
  %r.o = and i1 %r.n, %r.m
  %r.bad = or i1 %r.z, %r.o
  %r.d = select i1 %r.bad, i64 1, i64 8
  %r = srem i64 %a, %r.d
  store i64 %r, ptr addrspace(1) %p, align 4
  ret void
}

; The high half becomes a select of 2 and 0 only in the legalizer.
define void @select(i32 %a, ptr addrspace(1) %p) {
  %c = icmp eq i32 %a, 0
  %s = select i1 %c, i128 36893488147419103232, i128 5
  store i128 %s, ptr addrspace(1) %p
  ret void
}
