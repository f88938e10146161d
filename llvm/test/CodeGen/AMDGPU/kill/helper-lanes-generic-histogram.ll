; RUN: llvm-wavesim -stated-only -launches=0 -mcpu=gfx1030 -llc-arg=-verify-machineinstrs %s

; The pointer leads to scratch, so helper lanes must store through it too.

target datalayout = "e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
; UNIFORM: 0
; LANE: 4 -> 5
; LANE: 5 -> killed
; LANE: 6 -> killed
; LANE: 7 -> killed
define amdgpu_ps void @main(ptr inreg %g, i32 inreg %u, i32 %x) {
entry:
  %slot = alloca [4 x i32], align 16, addrspace(5)
  store volatile i32 0, ptr addrspace(5) %slot
  %f = addrspacecast ptr addrspace(5) %slot to ptr
  %c = icmp eq i32 %u, 12345
  %p = select i1 %c, ptr %g, ptr %f
  %n = and i32 %x, 3
  %keep = icmp eq i32 %n, 0
  call void @llvm.amdgcn.wqm.demote(i1 %keep)
  %v = insertelement <2 x i32> zeroinitializer, i32 %x, i32 0
  %ps = getelementptr i32, ptr %p, <2 x i32> <i32 0, i32 1>
  %xb = trunc i32 %x to i2
  %mk = bitcast i2 %xb to <2 x i1>
  %evl = and i32 %x, 1
  %pz = insertelement <1 x ptr> poison, ptr %p, i32 0
  call void @llvm.experimental.vector.histogram.add.v1p0.i32(<1 x ptr> %pz, i32 %x, <1 x i1> <i1 1>)
  %t = load volatile i32, ptr addrspace(5) %slot
  %d = call i32 @llvm.amdgcn.mov.dpp.i32(i32 %t, i32 177, i32 15, i32 15, i1 true)
  %w = call i32 @llvm.amdgcn.wqm.i32(i32 %d)
  %wf = bitcast i32 %w to float
  call void @llvm.amdgcn.exp.f32(i32 0, i32 1, float %wf, float poison, float poison, float poison, i1 true, i1 true)
  ret void
}
