; RUN: llvm-wavesim -mcpu=gfx1030 -mattr=+wavefrontsize64 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1030 -mattr=+wavefrontsize64 -llc-arg=-O1 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1100 -llc-arg=-global-isel -llc-arg=-verify-machineinstrs %s

; A call that reads other lanes ahead of a kill sees the lanes that it takes.

define amdgpu_ps { float, float, float, float } @swizzle(i32 inreg %u0, i32 inreg %u1, i32 inreg %u2, i32 %x0, i32 %x1, i32 %x2) {
entry:
  %v1 = and i32 %u1, 3
  %c2 = icmp eq i32 %v1, 0
  %v14 = call i32 @llvm.amdgcn.ds.swizzle(i32 %x0, i32 32945)
  %v16 = call i32 @llvm.amdgcn.wqm.i32(i32 %v14)
  %c20 = icmp eq i32 %x1, 0
  call void @llvm.amdgcn.kill(i1 %c20)
  %v31 = select i1 %c2, i32 32, i32 0
  %v35 = mul i32 %v31, 3
  %v37 = mul i32 %v16, 3
  %v43 = bitcast i32 %v35 to float
  %v44 = insertvalue { float, float, float, float } zeroinitializer, float %v43, 0
  %v45 = bitcast i32 %v37 to float
  %v46 = insertvalue { float, float, float, float } %v44, float %v45, 1
  %v48 = insertvalue { float, float, float, float } %v46, float 0.000000e+00, 2
  %v50 = insertvalue { float, float, float, float } %v48, float 0.000000e+00, 3
  ret { float, float, float, float } %v50
}

define amdgpu_ps { float, float } @reduce(i32 inreg %u, i32 %x) {
  %bits = and i32 %u, 6
  %none = icmp eq i32 %bits, 0
  %keep = trunc i32 %x to i1
  %least = call i32 @llvm.amdgcn.wave.reduce.umin.i32(i32 %x, i32 0)
  call void @llvm.amdgcn.kill(i1 %keep)
  %low = select i1 %keep, i32 4, i32 0
  %high = select i1 %none, i32 16, i32 0
  %both = or i32 %high, %low
  %first = mul i32 %both, 3
  %scaled = mul i32 %least, 3
  %second = add i32 %scaled, %u
  %f0 = bitcast i32 %first to float
  %r0 = insertvalue { float, float } poison, float %f0, 0
  %f1 = bitcast i32 %second to float
  %r1 = insertvalue { float, float } %r0, float %f1, 1
  ret { float, float } %r1
}
