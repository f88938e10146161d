; RUN: opt -mcpu=gfx900 -passes=simplifycfg %s | llc -mcpu=gfx900 \
; RUN:   | llvm-wavesim -mcpu=gfx900 -asm=- %s
; RUN: opt -mcpu=gfx900 -O2 %s | llc -mcpu=gfx900 \
; RUN:   | llvm-wavesim -mcpu=gfx900 -asm=- %s

; An edge from %tail straight to %vote would make an inner loop. The ballot of
; each round counts all the lanes that are still in the loop.

target triple = "amdgcn-amd-amdhsa"
define amdgpu_kernel void @rounds(ptr addrspace(1) %out) convergent {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %p = getelementptr i32, ptr addrspace(1) %out, i32 %id
  %low = icmp ult i32 %id, 2
  br label %head
head:
  br i1 %low, label %mark, label %vote
mark:
  store volatile i32 0, ptr addrspace(1) %p
  br label %vote
vote:
  %m = call i64 @llvm.amdgcn.ballot.i64(i1 true)
  %c = call i64 @llvm.ctpop.i64(i64 %m)
  %c32 = trunc i64 %c to i32
  %q = getelementptr i32, ptr addrspace(1) %p, i32 64
  %old = load volatile i32, ptr addrspace(1) %q
  %n = add i32 %old, 1
  store volatile i32 %n, ptr addrspace(1) %q
  %r = getelementptr i32, ptr addrspace(1) %p, i32 128
  store volatile i32 %c32, ptr addrspace(1) %r
  %more = icmp ult i32 %n, 3
  br i1 %more, label %tail, label %done
tail:
  br i1 %low, label %note, label %head
note:
  store volatile i32 1, ptr addrspace(1) %p
  br label %head
done:
  ret void
}
