; One flat instruction reaches three kinds of memory.

; DEFINE: %{sim} = llvm-wavesim %s -mtriple=amdgcn-amd-amdhsa -launches=4
; RUN: %{sim} -mcpu=gfx803
; RUN: %{sim} -mcpu=gfx900
; RUN: %{sim} -mcpu=gfx1030
; RUN: %{sim} -mcpu=gfx1200

@tile = internal addrspace(3) global [1024 x i32] poison

define amdgpu_kernel void @flat(ptr addrspace(1) %out) {
  %private = alloca i32, addrspace(5)
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %slot = getelementptr i32, ptr addrspace(1) %out, i32 %lane
  %cell = getelementptr i32, ptr addrspace(3) @tile, i32 %lane
  store volatile i32 11, ptr addrspace(5) %private
  store i32 22, ptr addrspace(3) %cell
  %p = addrspacecast ptr addrspace(5) %private to ptr
  %l = addrspacecast ptr addrspace(3) %cell to ptr
  %g = addrspacecast ptr addrspace(1) %slot to ptr
  %odd = trunc i32 %lane to i1
  %early = icmp ult i32 %lane, 5
  %pl = select i1 %odd, ptr %p, ptr %l
  %any = select i1 %early, ptr %g, ptr %pl
  %x = load i32, ptr %any
  %y = add i32 %x, %lane
  store i32 %y, ptr addrspace(1) %slot
  ret void
}
