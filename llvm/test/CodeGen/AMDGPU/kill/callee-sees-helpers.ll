; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs -function=token -function=aliased -function=live -function=derivative %s
; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-O0 -function=token -function=aliased -function=live -function=derivative %s

define amdgpu_gfx void @kills(float %x) convergent noinline {
  %t = call token @llvm.experimental.convergence.entry()
  %keep = fcmp ogt float %x, 1.0
  call void @llvm.amdgcn.kill(i1 %keep)
  ret void
}

; The callee has a token, and the call has none.
define amdgpu_ps void @token(float %x, i32 %y) {
  %c = icmp ult i32 %y, 3
  br i1 %c, label %call, label %done
call:
  call amdgpu_gfx void @kills(float 0.0)
  br label %done
done:
  call void @llvm.amdgcn.exp.f32(i32 0, i32 15, float %x, float %x, float %x, float %x, i1 true, i1 true)
  ret void
}

@alias = alias void(float), ptr @kills

define amdgpu_ps void @aliased(float %x) {
  call amdgpu_gfx void @alias(float %x)
  call void @llvm.amdgcn.exp.f32(i32 0, i32 15, float %x, float %x, float %x, float %x, i1 true, i1 true)
  ret void
}

define amdgpu_gfx i32 @asks() noinline {
  %lives = call i1 @llvm.amdgcn.live.mask()
  %r = select i1 %lives, i32 5, i32 9
  ret i32 %r
}

define amdgpu_ps float @live(float %x) {
  %keep = fcmp ogt float %x, 1.0
  call void @llvm.amdgcn.wqm.demote(i1 %keep)
  %own = call amdgpu_gfx i32 @asks()
  %other = call i32 @llvm.amdgcn.mov.dpp.i32(i32 %own, i32 177, i32 15, i32 15, i1 true)
  %quad = call i32 @llvm.amdgcn.wqm.i32(i32 %other)
  %r = bitcast i32 %quad to float
  ret float %r
}

define amdgpu_gfx i32 @neighbor(i32 %x) noinline {
  %own = add i32 %x, 1
  %other = call i32 @llvm.amdgcn.mov.dpp.i32(i32 %own, i32 177, i32 15, i32 15, i1 true)
  %quad = call i32 @llvm.amdgcn.wqm.i32(i32 %other)
  ret i32 %quad
}

define amdgpu_ps float @derivative(i32 %x) {
  %triple = mul i32 %x, 3
  %other = call amdgpu_gfx i32 @neighbor(i32 %triple)
  %r = bitcast i32 %other to float
  ret float %r
}
