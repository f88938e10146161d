; A function whose output is never compared is not called right.
; RUN: not llvm-wavesim -mcpu=gfx900 %s | FileCheck %s

; CHECK: @open: unjudged: no bit of its output was compared
define amdgpu_ps float @open(float %x) {
  %r = call float asm "; any", "=v"()
  ret float %r
}

; CHECK: @unreached: unjudged: no bit of its output was compared
define amdgpu_kernel void @unreached(ptr addrspace(1) %out) {
  %id = call i32 @llvm.amdgcn.workgroup.id.x()
  %far = icmp eq i32 %id, 1000
  br i1 %far, label %store, label %end
store:
  store i32 1, ptr addrspace(1) %out
  br label %end
end:
  ret void
}

; CHECK: @empty: right: {{.*}}it has no output but the fate of its lanes
; CHECK: verdict: unjudged {{.*}} bits=0
define amdgpu_ps void @empty() {
  ret void
}
