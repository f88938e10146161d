; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-verify-machineinstrs %s

; The loop runs in whole-quad mode, so helper lanes make its load. They must
; have computed the address, although only the export uses what is loaded.

define amdgpu_ps void @main(ptr addrspace(1) inreg %data, i32 inreg %n, i32 %x) {
entry:
  %index = and i32 %x, 15
  %p = getelementptr i32, ptr addrspace(1) %data, i32 %index
  store volatile i32 1, ptr addrspace(1) %p
  %rounds = and i32 %n, 3
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %v = load volatile i32, ptr addrspace(1) %p
  %next = add i32 %i, 1
  %more = icmp ult i32 %i, %rounds
  br i1 %more, label %loop, label %end
end:
  %quad = call i32 @llvm.amdgcn.wqm.i32(i32 %x)
  call void @llvm.amdgcn.exp.i32(i32 0, i32 3, i32 %v, i32 %quad, i32 0, i32 0, i1 true, i1 true)
  ret void
}
