; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-verify-machineinstrs -llc-arg=-global-isel %s

; All lanes of the save run the restore, but only after the other lanes have gone
; on with the loop and have allocated in it.

target triple = "amdgcn-amd-amdhsa"
define amdgpu_kernel void @exit(ptr addrspace(1) %out, i32 %u) {
entry:
  %x = call i32 @llvm.amdgcn.workitem.id.x()
  %n0 = and i32 %u, 3
  %n = add i32 %n0, 1
  %c = trunc i32 %x to i1
  br label %loop
loop:
  %i = phi i32 [0, %entry], [%i1, %latch]
  br i1 %c, label %save, label %latch
save:
  %m = call ptr addrspace(5) @llvm.stacksave.p5()
  %go = icmp ule i32 %i, %x
  br i1 %go, label %restore, label %latch
latch:
  %a = alloca i32, i32 %n, addrspace(5)
  store volatile i32 11, ptr addrspace(5) %a
  %i1 = add i32 %i, 1
  %more = icmp ult i32 %i1, %n
  br i1 %more, label %loop, label %join
restore:
  call void @llvm.stackrestore.p5(ptr addrspace(5) %m)
  br label %join
join:
  %q = phi ptr addrspace(5) [null, %restore], [%a, %latch]
  %b = alloca i32, i32 %n, addrspace(5)
  store volatile i32 22, ptr addrspace(5) %b
  %p = select i1 %c, ptr addrspace(5) %b, ptr addrspace(5) %q
  %v = load volatile i32, ptr addrspace(5) %p
  %o = getelementptr i32, ptr addrspace(1) %out, i32 %x
  store i32 %v, ptr addrspace(1) %o
  ret void
}
