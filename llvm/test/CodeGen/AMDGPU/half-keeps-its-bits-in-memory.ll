; RUN: llvm-wavesim -stated-only -launches=0 -mcpu=tahiti -llc-arg=-verify-machineinstrs %s

; A signaling NaN goes from a load to a store, through a freeze and a wide phi.

; LANE:
; BUFFER: %in i16 0x7c01 0
; BUFFER: %o i16 0 0 -> 0x7c01 0
define amdgpu_kernel void @k_freeze(ptr addrspace(1) %in, ptr addrspace(1) %o) {
  %a = load half, ptr addrspace(1) %in
  %r = freeze half %a
  store half %r, ptr addrspace(1) %o
  ret void
}

; LANE:
; BUFFER: %in i16 0x7c01 0xfc02 0x7d03 0x7c04 0x7c05
; BUFFER: %o i16 0 0 0 0 0 -> 0x7c01 0xfc02 0x7d03 0x7c04 0x7c05
define amdgpu_kernel void @k(ptr addrspace(1) %in, ptr addrspace(1) %o) {
e:
  %x = call i32 @llvm.amdgcn.workitem.id.x()
  %c = icmp eq i32 %x, 0
  %a = load volatile <5 x half>, ptr addrspace(1) %in, align 2
  br i1 %c, label %t, label %j
t:
  %b = load volatile <5 x half>, ptr addrspace(1) %in, align 2
  br label %j
j:
  %r = phi <5 x half> [%b,%t],[undef,%e]
  store <5 x half> %r, ptr addrspace(1) %o, align 2
  ret void
}
