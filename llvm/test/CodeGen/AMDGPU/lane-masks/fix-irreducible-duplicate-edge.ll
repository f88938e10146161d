; RUN: llvm-wavesim -mcpu=gfx1100 -llc-arg=-O0 -llc-arg=-verify-machineinstrs %s

; Both edges of a branch enter an irreducible cycle at the same block.

define amdgpu_ps void @main(ptr addrspace(1) %out, i32 inreg %a, i32 inreg %b) {
entry:
  %c = icmp ult i32 %a, 5
  %d = icmp ult i32 %b, 5
  br i1 %c, label %twice, label %top
twice:
  br i1 %d, label %bottom, label %bottom
top:
  %x = phi i32 [ %a, %entry ], [ %y.next, %bottom ]
  br label %bottom
bottom:
  %y = phi i32 [ 0, %twice ], [ 0, %twice ], [ %x, %top ]
  %y.next = add i32 %y, 1
  %again = icmp ult i32 %y.next, 9
  br i1 %again, label %top, label %exit
exit:
  store i32 %y.next, ptr addrspace(1) %out
  ret void
}
