; Kernels find their arguments, ids and stack under each ABI, and reach global,
; constant, private and LDS memory.

; DEFINE: %{sim} = llvm-wavesim %s -launches=4
; RUN: %{sim} -march=amdgcn
; RUN: %{sim} -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -llc-arg=-O0
; RUN: %{sim} -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030
; RUN: %{sim} -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200
; RUN: %{sim} -mtriple=amdgcn-amd-amdpal -mcpu=gfx1030
; RUN: %{sim} -mtriple=amdgcn-mesa-mesa3d -mcpu=gfx900
; RUN: %{sim} -mcpu=gfx1100
; RUN: %{sim} -mcpu=gfx1200 -mattr=+wavefrontsize64
; RUN: %{sim} -mtriple=amdgcn-amd-amdhsa -mcpu=gfx908
; RUN: %{sim} -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a
; RUN: %{sim} -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942

@table = internal addrspace(4) constant [4 x i32] [i32 2, i32 3, i32 5, i32 7]
@tile = internal addrspace(3) global [128 x i32] poison

define amdgpu_kernel void @arguments(i8 %byte, ptr addrspace(1) %out, <3 x i16> %vector, {i8, i64} %pair) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %group = call i32 @llvm.amdgcn.workgroup.id.y()
  %a = sext i8 %byte to i32
  %element = extractelement <3 x i16> %vector, i32 2
  %b = zext i16 %element to i32
  %member = extractvalue {i8, i64} %pair, 1
  %c = trunc i64 %member to i32
  %ab = add i32 %a, %b
  %abc = xor i32 %ab, %c
  %sum = add i32 %abc, %group
  %slot = getelementptr i32, ptr addrspace(1) %out, i32 %lane
  store i32 %sum, ptr addrspace(1) %slot
  ret void
}

define internal i32 @prime(i32 %n) noinline {
  %index = and i32 %n, 3
  %at = getelementptr i32, ptr addrspace(4) @table, i32 %index
  %p = load i32, ptr addrspace(4) %at
  ret i32 %p
}

define amdgpu_kernel void @stack(ptr addrspace(1) %out) {
  %array = alloca [64 x i16], addrspace(5)
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %index = and i32 %lane, 63
  %cell = getelementptr i16, ptr addrspace(5) %array, i32 %index
  %slot = getelementptr i32, ptr addrspace(1) %out, i32 %lane
  %old = load i16, ptr addrspace(1) %slot
  store volatile i16 %old, ptr addrspace(5) %cell
  %p = call i32 @prime(i32 %lane)
  %back = load volatile i16, ptr addrspace(5) %cell
  %wide = sext i16 %back to i32
  %product = mul i32 %wide, %p
  store i32 %product, ptr addrspace(1) %slot
  ret void
}

; Each wave reads what another wrote.
define amdgpu_kernel void @rotate(ptr addrspace(1) %out) !reqd_work_group_size !0 {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %other = xor i32 %lane, 65
  %slot = getelementptr i32, ptr addrspace(1) %out, i32 %lane
  %mine = getelementptr i32, ptr addrspace(3) @tile, i32 %lane
  %theirs = getelementptr i32, ptr addrspace(3) @tile, i32 %other
  %x = load i32, ptr addrspace(1) %slot
  store i32 %x, ptr addrspace(3) %mine
  fence syncscope("workgroup") release
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  %y = load i32, ptr addrspace(3) %theirs
  store i32 %y, ptr addrspace(1) %slot
  ret void
}

; gfx6 puts the negative offset in the base of a descriptor.
define amdgpu_kernel void @backward(ptr addrspace(1) %out) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %next = getelementptr i32, ptr addrspace(1) %out, i32 %lane
  %beyond = getelementptr i32, ptr addrspace(1) %next, i32 1
  %hidden = call ptr addrspace(1) @llvm.ptrmask.p1.i64(ptr addrspace(1) %beyond, i64 -2)
  %slot = getelementptr i32, ptr addrspace(1) %hidden, i32 -1
  store i32 %lane, ptr addrspace(1) %slot
  ret void
}

define amdgpu_kernel void @atomics(ptr addrspace(1) %total, ptr addrspace(1) %own, i32 %guess) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %slot = getelementptr i32, ptr addrspace(1) %own, i32 %lane
  %cell = getelementptr i32, ptr addrspace(3) @tile, i32 %lane
  %pair = cmpxchg ptr addrspace(1) %slot, i32 %guess, i32 %lane monotonic monotonic
  %old = extractvalue {i32, i1} %pair, 0
  store i32 %old, ptr addrspace(3) %cell
  %unused = cmpxchg ptr addrspace(3) %cell, i32 %guess, i32 77 monotonic monotonic
  %before = atomicrmw min ptr addrspace(3) %cell, i32 %lane monotonic
  %after = load i32, ptr addrspace(3) %cell
  %both = add i32 %before, %after
  %ignored = atomicrmw add ptr addrspace(1) %total, i32 %both monotonic
  ret void
}

!0 = !{i32 128, i32 1, i32 1}
