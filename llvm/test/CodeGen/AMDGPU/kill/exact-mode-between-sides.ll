; RUN: llvm-wavesim -mcpu=gfx1200 %s

; The first side needs helper lanes and the second does not, so the wave leaves
; whole-quad mode between them. The join must not enable the helpers again.

define amdgpu_ps void @main(ptr addrspace(1) inreg %data, i32 %x) {
entry:
  %quad = call i32 @llvm.amdgcn.wqm.i32(i32 0)
  %old = atomicrmw add ptr addrspace(1) %data, i32 0 monotonic
  %bit = and i32 %x, 2
  %clear = icmp eq i32 %bit, 0
  br i1 %clear, label %exact, label %helped
helped:
  %low = and i32 %quad, 7
  %again = icmp ne i32 %low, 0
  br i1 %again, label %helped, label %done
exact:
  br i1 false, label %exact, label %done
done:
  call void @llvm.amdgcn.exp.i32(i32 0, i32 15, i32 %x, i32 %x, i32 %x, i32 %x, i1 true, i1 true)
  ret void
}
