; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1100 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-global-isel -llc-arg=-verify-machineinstrs %s

; A loop with many short exits runs them before its lanes leave, but not one
; with the done export.

; RUN: llvm-wavesim -mcpu=gfx900 %s
; RUN: llvm-wavesim -mcpu=gfx1100 %s

define amdgpu_ps void @main(i32 %x, i32 %n) {
entry:
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %v = add i32 %i, %x
  br label %test0

test0:
  %c0 = icmp eq i32 %v, 100
  br i1 %c0, label %out0, label %test1
test1:
  %c1 = icmp eq i32 %v, 107
  br i1 %c1, label %out1, label %test2
test2:
  %c2 = icmp eq i32 %v, 114
  br i1 %c2, label %out2, label %test3
test3:
  %c3 = icmp eq i32 %v, 121
  br i1 %c3, label %out3, label %test4
test4:
  %c4 = icmp eq i32 %v, 128
  br i1 %c4, label %out4, label %test5
test5:
  %c5 = icmp eq i32 %v, 135
  br i1 %c5, label %out5, label %test6
test6:
  %c6 = icmp eq i32 %v, 142
  br i1 %c6, label %out6, label %test7
test7:
  %c7 = icmp eq i32 %v, 149
  br i1 %c7, label %out7, label %latch

latch:
  %next = add i32 %i, 1
  %n3 = and i32 %n, 3
  %more = icmp ult i32 %i, %n3
  br i1 %more, label %loop, label %draw

out0:
  call void @llvm.amdgcn.kill(i1 false)
  br label %end
out1:
  call void @llvm.amdgcn.kill(i1 false)
  br label %end
out2:
  call void @llvm.amdgcn.kill(i1 false)
  br label %end
out3:
  call void @llvm.amdgcn.kill(i1 false)
  br label %end
out4:
  call void @llvm.amdgcn.kill(i1 false)
  br label %end
out5:
  call void @llvm.amdgcn.kill(i1 false)
  br label %end
out6:
  call void @llvm.amdgcn.kill(i1 false)
  br label %end
out7:
  call void @llvm.amdgcn.kill(i1 false)
  br label %end

draw:
  %f = bitcast i32 %v to float
  call void @llvm.amdgcn.exp.f32(i32 0, i32 1, float %f, float poison, float poison, float poison, i1 true, i1 true)
  br label %end

end:
  ret void
}
