; RUN: llvm-wavesim -llc-arg=-verify-machineinstrs -llc-arg=-O3 %s

; The select's compare is live where whole-wave mode gives way to exact mode.

target triple = "amdgcn-amd-amdpal"

define amdgpu_ps void @main(ptr addrspace(1) inreg %out, ptr addrspace(1) inreg %data, i32 inreg %u, i32 %x) {
  %bit = and i32 %u, 4
  %clear = icmp eq i32 %bit, 0
  %quad = call i32 @llvm.amdgcn.wqm.i32(i32 0)
  %index = and i32 %x, 3
  %to = getelementptr i32, ptr addrspace(1) %data, i32 %index
  store i32 0, ptr addrspace(1) %to
  %filled = call i32 @llvm.amdgcn.set.inactive.i32(i32 0, i32 0)
  %mixed = xor i32 %filled, %x
  %whole = call i32 @llvm.amdgcn.strict.wwm.i32(i32 %mixed)
  %scaled = mul i32 %quad, 5
  %both = xor i32 %scaled, %whole
  %second = mul i32 %both, 5
  %chosen = select i1 %clear, i32 16, i32 0
  %first = mul i32 %chosen, 3
  store i32 %first, ptr addrspace(1) %out
  %later = getelementptr i32, ptr addrspace(1) %out, i32 3
  store i32 %second, ptr addrspace(1) %later
  ret void
}
