; RUN: opt -mtriple=amdgcn -mcpu=gfx1030 -O2 %s | llc -mtriple=amdgcn -mcpu=gfx1030 \
; RUN:   | llvm-wavesim -mcpu=gfx1030 -asm=- %s

; Two calls that each take one scalar do not become one call of a divergent phi.

define amdgpu_cs float @pick(i32 %x, i32 inreg %a, i32 inreg %b) {
entry:
  %t = icmp ult i32 %x, 2
  br i1 %t, label %l, label %r
l:
  %ma = call i1 @llvm.amdgcn.inverse.ballot.i32(i32 %a)
  br label %end
r:
  %mb = call i1 @llvm.amdgcn.inverse.ballot.i32(i32 %b)
  br label %end
end:
  %m = phi i1 [ %ma, %l ], [ %mb, %r ]
  %f = select i1 %m, float 1.0, float 2.0
  ret float %f
}

define amdgpu_cs float @messages(i32 %x, i32 inreg %a, i32 inreg %b) {
entry:
  %t = icmp ult i32 %x, 2
  br i1 %t, label %l, label %r
l:
  call void @llvm.amdgcn.s.sendmsg(i32 1, i32 %a)
  br label %end
r:
  call void @llvm.amdgcn.s.sendmsg(i32 1, i32 %b)
  br label %end
end:
  ret float 1.0
}
