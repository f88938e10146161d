; RUN: opt -mtriple=amdgcn -mcpu=gfx900 -amdgpu-structurizer %s | opt -passes='print<loops>' -disable-output 2>&1 | FileCheck %s

; Of many short exits, one that acts for the wave or needs its whole quad stays
; out of the loop.

; CHECK-LABEL: for function 'message':
; CHECK:       Loop at depth 1
; CHECK-NOT:   %last
; CHECK-SAME:  %out0
; CHECK-NOT:   %last
define amdgpu_gs void @message(i32 inreg %wave, i32 %x, i32 %n, ptr addrspace(1) %out) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %v = add i32 %i, %x
  br label %test0
test0:
  %c0 = icmp eq i32 %v, 100
  br i1 %c0, label %out0, label %test1
out0:
  store volatile i32 0, ptr addrspace(1) %out
  br label %end
test1:
  %c1 = icmp eq i32 %v, 107
  br i1 %c1, label %out1, label %test2
out1:
  store volatile i32 1, ptr addrspace(1) %out
  br label %end
test2:
  %c2 = icmp eq i32 %v, 114
  br i1 %c2, label %out2, label %test3
out2:
  store volatile i32 2, ptr addrspace(1) %out
  br label %end
test3:
  %c3 = icmp eq i32 %v, 121
  br i1 %c3, label %out3, label %test4
out3:
  store volatile i32 3, ptr addrspace(1) %out
  br label %end
test4:
  %c4 = icmp eq i32 %v, 128
  br i1 %c4, label %out4, label %test5
out4:
  store volatile i32 4, ptr addrspace(1) %out
  br label %end
test5:
  %c5 = icmp eq i32 %v, 135
  br i1 %c5, label %out5, label %test6
out5:
  store volatile i32 5, ptr addrspace(1) %out
  br label %end
test6:
  %c6 = icmp eq i32 %v, 142
  br i1 %c6, label %out6, label %test7
out6:
  store volatile i32 6, ptr addrspace(1) %out
  br label %end
test7:
  %c7 = icmp eq i32 %v, 149
  br i1 %c7, label %out7, label %test8
out7:
  store volatile i32 7, ptr addrspace(1) %out
  br label %end
test8:
  %c8 = icmp eq i32 %v, 156
  br i1 %c8, label %out8, label %latch
out8:
  store volatile i32 8, ptr addrspace(1) %out
  br label %end
latch:
  %next = add i32 %i, 1
  %again = icmp ult i32 %next, %n
  br i1 %again, label %loop, label %last
last:
  call void @llvm.amdgcn.s.sendmsg(i32 3, i32 %wave)
  br label %end
end:
  ret void
}

; CHECK-LABEL: for function 'sample':
; CHECK:       Loop at depth 1
; CHECK-NOT:   %last
; CHECK-SAME:  %out0
; CHECK-NOT:   %last
define amdgpu_ps void @sample(<8 x i32> inreg %image, <4 x i32> inreg %sampler, i32 %x, i32 %n, ptr addrspace(1) %out) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %v = add i32 %i, %x
  br label %test0
test0:
  %c0 = icmp eq i32 %v, 100
  br i1 %c0, label %out0, label %test1
out0:
  store volatile i32 0, ptr addrspace(1) %out
  br label %end
test1:
  %c1 = icmp eq i32 %v, 107
  br i1 %c1, label %out1, label %test2
out1:
  store volatile i32 1, ptr addrspace(1) %out
  br label %end
test2:
  %c2 = icmp eq i32 %v, 114
  br i1 %c2, label %out2, label %test3
out2:
  store volatile i32 2, ptr addrspace(1) %out
  br label %end
test3:
  %c3 = icmp eq i32 %v, 121
  br i1 %c3, label %out3, label %test4
out3:
  store volatile i32 3, ptr addrspace(1) %out
  br label %end
test4:
  %c4 = icmp eq i32 %v, 128
  br i1 %c4, label %out4, label %test5
out4:
  store volatile i32 4, ptr addrspace(1) %out
  br label %end
test5:
  %c5 = icmp eq i32 %v, 135
  br i1 %c5, label %out5, label %test6
out5:
  store volatile i32 5, ptr addrspace(1) %out
  br label %end
test6:
  %c6 = icmp eq i32 %v, 142
  br i1 %c6, label %out6, label %test7
out6:
  store volatile i32 6, ptr addrspace(1) %out
  br label %end
test7:
  %c7 = icmp eq i32 %v, 149
  br i1 %c7, label %out7, label %test8
out7:
  store volatile i32 7, ptr addrspace(1) %out
  br label %end
test8:
  %c8 = icmp eq i32 %v, 156
  br i1 %c8, label %out8, label %latch
out8:
  store volatile i32 8, ptr addrspace(1) %out
  br label %end
latch:
  %next = add i32 %i, 1
  %again = icmp ult i32 %next, %n
  br i1 %again, label %loop, label %last
last:
  %u = uitofp i32 %x to float
  %t = call float @llvm.amdgcn.image.sample.1d.f32.f32(i32 1, float %u, <8 x i32> %image, <4 x i32> %sampler, i1 false, i32 0, i32 0)
  store float %t, ptr addrspace(1) %out
  br label %end
end:
  ret void
}

; CHECK-LABEL: for function 'mode':
; CHECK:       Loop at depth 1
; CHECK-NOT:   %last
; CHECK-SAME:  %out0
; CHECK-NOT:   %last
define amdgpu_cs void @mode(i32 %x, i32 %n, ptr addrspace(1) %out) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %v = add i32 %i, %x
  br label %test0
test0:
  %c0 = icmp eq i32 %v, 100
  br i1 %c0, label %out0, label %test1
out0:
  store volatile i32 0, ptr addrspace(1) %out
  br label %end
test1:
  %c1 = icmp eq i32 %v, 107
  br i1 %c1, label %out1, label %test2
out1:
  store volatile i32 1, ptr addrspace(1) %out
  br label %end
test2:
  %c2 = icmp eq i32 %v, 114
  br i1 %c2, label %out2, label %test3
out2:
  store volatile i32 2, ptr addrspace(1) %out
  br label %end
test3:
  %c3 = icmp eq i32 %v, 121
  br i1 %c3, label %out3, label %test4
out3:
  store volatile i32 3, ptr addrspace(1) %out
  br label %end
test4:
  %c4 = icmp eq i32 %v, 128
  br i1 %c4, label %out4, label %test5
out4:
  store volatile i32 4, ptr addrspace(1) %out
  br label %end
test5:
  %c5 = icmp eq i32 %v, 135
  br i1 %c5, label %out5, label %test6
out5:
  store volatile i32 5, ptr addrspace(1) %out
  br label %end
test6:
  %c6 = icmp eq i32 %v, 142
  br i1 %c6, label %out6, label %test7
out6:
  store volatile i32 6, ptr addrspace(1) %out
  br label %end
test7:
  %c7 = icmp eq i32 %v, 149
  br i1 %c7, label %out7, label %test8
out7:
  store volatile i32 7, ptr addrspace(1) %out
  br label %end
test8:
  %c8 = icmp eq i32 %v, 156
  br i1 %c8, label %out8, label %latch
out8:
  store volatile i32 8, ptr addrspace(1) %out
  br label %end
latch:
  %next = add i32 %i, 1
  %again = icmp ult i32 %next, %n
  br i1 %again, label %loop, label %last
last:
  call void @llvm.amdgcn.s.setreg(i32 2305, i32 3)
  br label %end
end:
  ret void
}

; CHECK-LABEL: for function 'call':
; CHECK:       Loop at depth 1
; CHECK-NOT:   %last
; CHECK-SAME:  %out0
; CHECK-NOT:   %last
define amdgpu_ps void @call(i32 %x, i32 %n, ptr addrspace(1) %out) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %v = add i32 %i, %x
  br label %test0
test0:
  %c0 = icmp eq i32 %v, 100
  br i1 %c0, label %out0, label %test1
out0:
  store volatile i32 0, ptr addrspace(1) %out
  br label %end
test1:
  %c1 = icmp eq i32 %v, 107
  br i1 %c1, label %out1, label %test2
out1:
  store volatile i32 1, ptr addrspace(1) %out
  br label %end
test2:
  %c2 = icmp eq i32 %v, 114
  br i1 %c2, label %out2, label %test3
out2:
  store volatile i32 2, ptr addrspace(1) %out
  br label %end
test3:
  %c3 = icmp eq i32 %v, 121
  br i1 %c3, label %out3, label %test4
out3:
  store volatile i32 3, ptr addrspace(1) %out
  br label %end
test4:
  %c4 = icmp eq i32 %v, 128
  br i1 %c4, label %out4, label %test5
out4:
  store volatile i32 4, ptr addrspace(1) %out
  br label %end
test5:
  %c5 = icmp eq i32 %v, 135
  br i1 %c5, label %out5, label %test6
out5:
  store volatile i32 5, ptr addrspace(1) %out
  br label %end
test6:
  %c6 = icmp eq i32 %v, 142
  br i1 %c6, label %out6, label %test7
out6:
  store volatile i32 6, ptr addrspace(1) %out
  br label %end
test7:
  %c7 = icmp eq i32 %v, 149
  br i1 %c7, label %out7, label %test8
out7:
  store volatile i32 7, ptr addrspace(1) %out
  br label %end
test8:
  %c8 = icmp eq i32 %v, 156
  br i1 %c8, label %out8, label %latch
out8:
  store volatile i32 8, ptr addrspace(1) %out
  br label %end
latch:
  %next = add i32 %i, 1
  %again = icmp ult i32 %next, %n
  br i1 %again, label %loop, label %last
last:
  call amdgpu_gfx void @export()
  br label %end
end:
  ret void
}

declare amdgpu_gfx void @export()
