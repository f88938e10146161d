; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-O0 %s
; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-verify-machineinstrs %s

; A lane that has left the loop keeps the value of its last round.

define amdgpu_cs void @main(i32 %x, i32 %y, ptr addrspace(1) %out) {
entry:
  %less = icmp ult i32 %x, %y
  %rounds = and i32 %x, 3
  br label %loop
loop:
  %value = phi i32 [ %y, %entry ], [ %strict, %loop ]
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %i, 1
  %done = icmp uge i32 %i, %rounds
  %flipped = xor i32 %value, 3
  %sum = add i32 %flipped, 1
  %strict = call i32 @llvm.amdgcn.strict.wqm.i32(i32 %sum)
  br i1 %done, label %end, label %loop
end:
  %r = select i1 %less, i32 %strict, i32 77
  store i32 %r, ptr addrspace(1) %out
  ret void
}

define amdgpu_cs void @strict_after_the_loop(i32 %x, i32 %y, ptr addrspace(1) %out) {
entry:
  %rounds = and i32 %x, 7
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %value = phi i32 [ 0, %entry ], [ %y, %loop ]
  %next = add i32 %i, 1
  %again = icmp ult i32 %i, %rounds
  br i1 %again, label %loop, label %end
end:
  %strict = call i32 @llvm.amdgcn.strict.wqm.i32(i32 %value)
  store i32 %strict, ptr addrspace(1) %out
  ret void
}

define amdgpu_cs void @feeds_a_strict_value_and_leaves(i32 %x, i32 %y, ptr addrspace(1) %out) {
entry:
  %rounds = and i32 %x, 3
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %value = phi i32 [ %y, %entry ], [ %strict, %loop ]
  %next = add i32 %i, 1
  %sum = add i32 %value, %x
  %product = mul i32 %sum, 7
  %strict = call i32 @llvm.amdgcn.strict.wqm.i32(i32 %product)
  %again = icmp ult i32 %i, %rounds
  br i1 %again, label %loop, label %end
end:
  store i32 %sum, ptr addrspace(1) %out
  ret void
}
