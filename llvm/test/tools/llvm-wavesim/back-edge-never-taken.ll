; RUN: llvm-wavesim -mcpu=gfx1030 %s

; As written, %after is in the loop, so lanes that get there in different rounds
; vote apart. A compiler may fold the branch, and then they vote together.

define amdgpu_cs void @main(i32 %x, ptr addrspace(1) %out) {
entry:
  %rounds = and i32 %x, 3
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ], [ 0, %after ]
  %next = add i32 %i, 1
  %again = icmp ult i32 %i, %rounds
  br i1 %again, label %loop, label %after
after:
  %votes = call i32 @llvm.amdgcn.ballot.i32(i1 true)
  br i1 true, label %end, label %loop
end:
  %both = insertelement <2 x i32> <i32 poison, i32 7>, i32 %votes, i32 0
  store <2 x i32> %both, ptr addrspace(1) %out
  ret void
}

define amdgpu_cs void @switch(i32 %x, ptr addrspace(1) %out) {
entry:
  %rounds = and i32 %x, 3
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ], [ 0, %after ]
  %next = add i32 %i, 1
  %again = icmp ult i32 %i, %rounds
  br i1 %again, label %loop, label %after
after:
  %votes = call i32 @llvm.amdgcn.ballot.i32(i1 true)
  switch i32 0, label %end [ i32 3, label %loop ]
end:
  %both = insertelement <2 x i32> <i32 poison, i32 7>, i32 %votes, i32 0
  store <2 x i32> %both, ptr addrspace(1) %out
  ret void
}

define amdgpu_cs void @phi(i32 %x, ptr addrspace(1) %out) {
entry:
  %rounds = and i32 %x, 3
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ], [ 0, %after ]
  %zero = phi i32 [ 0, %entry ], [ 0, %loop ], [ %least, %after ]
  %next = add i32 %i, 1
  %again = icmp ult i32 %i, %rounds
  br i1 %again, label %loop, label %after
after:
  %votes = call i32 @llvm.amdgcn.ballot.i32(i1 true)
  %least = call i32 @llvm.umin.i32(i32 %zero, i32 9)
  %done = icmp eq i32 %least, 0
  br i1 %done, label %end, label %loop
end:
  %both = insertelement <2 x i32> <i32 poison, i32 7>, i32 %votes, i32 0
  store <2 x i32> %both, ptr addrspace(1) %out
  ret void
}
