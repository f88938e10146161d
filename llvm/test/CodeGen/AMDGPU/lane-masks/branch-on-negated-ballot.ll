; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1100 -mattr=+wavefrontsize64 -llc-arg=-verify-machineinstrs %s

; The branch asks whether any lane has failed, and not whether none has passed.

target triple = "amdgcn-amd-amdhsa"

; LANE:
; LANE:
; LANE:
; BUFFER: %data i32 5 99 6 -> 0 0 0
define amdgpu_kernel void @clear_if_any_out_of_range(ptr addrspace(1) %data) {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %p = getelementptr i32, ptr addrspace(1) %data, i32 %id
  %x = load i32, ptr addrspace(1) %p
  %small = icmp ult i32 %x, 10
  %other = icmp ne i32 %x, %id
  %ok = and i1 %small, %other
  %failed = call i64 @llvm.amdgcn.icmp.i64.i1(i1 %ok, i1 false, i32 32)
  %any = icmp ne i64 %failed, 0
  br i1 %any, label %clear, label %done

clear:
  store i32 0, ptr addrspace(1) %p
  br label %done

done:
  ret void
}
