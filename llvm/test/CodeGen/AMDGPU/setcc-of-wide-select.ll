; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-verify-machineinstrs %s

define i1 @compare(i32 %a, ptr addrspace(1) %p) {
  %c = icmp eq i32 %a, 0
  %s = select i1 %c, i128 36893488147419103232, i128 5
  store i128 %s, ptr addrspace(1) %p
  %r = icmp eq i128 %s, 5
  ret i1 %r
}
