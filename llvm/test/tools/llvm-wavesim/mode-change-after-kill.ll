; RUN: llvm-wavesim -mcpu=gfx900 -launches=1 %s

; The wave makes the first change with an empty exec. That must not be taken for
; the second, which has the same value.

; UNIFORM: 1
; LANE: 0 -> 1.0
; LANE: 1 -> killed
define amdgpu_ps float @main(i32 inreg %u, i32 %x) {
entry:
  %c = trunc i32 %x to i1
  br i1 %c, label %dies, label %end

dies:
  call void @llvm.amdgcn.kill(i1 false)
  call void @llvm.amdgcn.s.setreg(i32 8449, i32 %u)
  br label %end

end:
  call void @llvm.amdgcn.s.setreg(i32 8449, i32 %u)
  ret float 1.0
}
