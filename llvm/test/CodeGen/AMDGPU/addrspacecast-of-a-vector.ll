; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs -llc-arg=-O0 %s

target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @main(ptr addrspace(1) %out, i32 %u) {
  %slots = alloca [3 x i32], addrspace(5)
  %x = call i32 @llvm.amdgcn.workitem.id.x()
  %second = getelementptr i32, ptr addrspace(5) %slots, i32 1
  %one = insertelement <3 x ptr addrspace(5)> zeroinitializer, ptr addrspace(5) %slots, i32 0
  %two = insertelement <3 x ptr addrspace(5)> %one, ptr addrspace(5) %second, i32 1
  %generic = addrspacecast <3 x ptr addrspace(5)> %two to <3 x ptr>
  %index = and i32 %x, 1
  %chosen = extractelement <3 x ptr> %generic, i32 %index
  store volatile i32 0, ptr addrspace(5) %second
  store volatile i32 %u, ptr %chosen
  %value = load volatile i32, ptr addrspace(5) %second
  %at = getelementptr i32, ptr addrspace(1) %out, i32 %x
  store i32 %value, ptr addrspace(1) %at
  ret void
}
