; RUN: llc -mtriple=amdgcn -mcpu=gfx900 -O0 -global-isel -verify-machineinstrs < %s | FileCheck %s

; Every operand has its register class, under a budget and with many phis.

; CHECK: s_endpgm
define amdgpu_kernel void @main(ptr addrspace(1) %buf, i32 %a, i32 %b) "amdgpu-num-sgpr"="48" "amdgpu-num-vgpr"="32" {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %own = getelementptr [64 x i32], ptr addrspace(1) %buf, i32 %tid
  %t7 = getelementptr i32, ptr addrspace(1) %own, i32 3
  %t8 = load volatile i32, ptr addrspace(1) %t7, align 4
  br label %b0

b0:
  %x20.b0 = phi i32 [ 0, %entry ], [ %x20.b0, %b0 ], [ %x20.b0, %b8 ], [ %t258, %b17 ]
  %x31.b0 = phi i32 [ 0, %entry ], [ %x31.b0, %b0 ], [ %t199, %b8 ], [ %t199, %b17 ]
  %x35.b0 = phi i32 [ 0, %entry ], [ %x35.b0, %b0 ], [ %t182, %b8 ], [ 0, %b17 ]
  %x37.b0 = phi i32 [ 0, %entry ], [ %x37.b0, %b0 ], [ %t181, %b8 ], [ %t181, %b17 ]
  %x39.b0 = phi i32 [ 0, %entry ], [ %x39.b0, %b0 ], [ %t200, %b8 ], [ %t200, %b17 ]
  %u4.b0 = phi i32 [ 0, %entry ], [ %u4.b0, %b0 ], [ %u4.b0, %b8 ], [ %t296, %b17 ]
  %u6.b0 = phi i32 [ 0, %entry ], [ %u6.b0, %b0 ], [ %u6.b0, %b8 ], [ %t277, %b17 ]
  %u8.b0 = phi i32 [ 0, %entry ], [ %u8.b0, %b0 ], [ %t183, %b8 ], [ %t183, %b17 ]
  br i1 false, label %b0, label %b2

b2:
  %t181 = select i1 false, i32 0, i32 0
  %t182 = mul i32 0, 0
  %t183 = mul i32 0, 0
  %t199 = xor i32 0, 0
  %t200 = sub i32 0, 0
  br i1 false, label %b8, label %b7

b7:
  br label %b13

b8:
  %t214 = icmp ult i32 0, 6
  br i1 false, label %b0, label %b10.out

b10.out:
  br label %b13

b13:
  %u15.b13 = phi i32 [ 0, %b7 ], [ 0, %b10.out ]
  %p0.b13 = phi i1 [ false, %b7 ], [ %t214, %b10.out ]
  %t258 = select i1 false, i32 0, i32 0
  %t261 = icmp eq i32 0, 5
  br i1 %t261, label %b13.never, label %b13.always

b13.never:
  unreachable

b13.always:
  %t277 = mul i32 0, 0
  %t289 = icmp ugt i32 0, 9
  %t290 = and i32 %t8, 30
  %t291 = icmp ult i32 %t290, 5
  br i1 %t291, label %b16, label %b17

b16:
  br label %b20

b17:
  %t295 = icmp ult i32 0, 8
  %t296 = xor i32 0, 0
  %t301 = and i1 false, %p0.b13
  br i1 %t301, label %b0, label %b17.out

b17.out:
  switch i32 0, label %b20 [
    i32 2, label %b20
  ]

b20:
  %p0.b20 = phi i1 [ false, %b16 ], [ %p0.b13, %b17.out ], [ %p0.b13, %b17.out ]
  %p1.b20 = phi i1 [ %t289, %b16 ], [ %t295, %b17.out ], [ %t295, %b17.out ]
  %t423 = xor i32 0, %t277
  %t424 = mul i32 %t423, 3
  %t425 = xor i32 %t424, 0
  %t426 = mul i32 %t425, 3
  %t427 = xor i32 %t426, %t183
  %t428 = mul i32 %t427, 3
  %t429 = xor i32 %t428, 0
  %t430 = mul i32 %t429, 3
  %t431 = xor i32 %t430, 0
  %t432 = mul i32 %t431, 3
  %t433 = xor i32 %t432, 0
  %t434 = mul i32 %t433, 3
  %t435 = xor i32 %t434, 0
  %t436 = mul i32 %t435, 3
  %t437 = xor i32 %t436, 0
  %t438 = mul i32 %t437, 3
  %t439 = xor i32 %t438, 0
  %t440 = mul i32 %t439, 3
  %t441 = xor i32 %t440, %u15.b13
  %t442 = mul i32 %t441, 3
  %t443 = xor i32 %t442, 0
  %t444 = mul i32 %t443, 3
  %t445 = xor i32 %t444, 0
  %t446 = mul i32 %t445, 3
  %t447 = xor i32 %t446, 0
  %t448 = mul i32 %t447, 3
  %t449 = xor i32 %t448, 0
  %t450 = mul i32 %t449, 3
  %t451 = xor i32 %t450, 0
  %t452 = mul i32 %t451, 3
  %t453 = xor i32 %t452, 0
  %t454 = mul i32 %t453, 3
  %t455 = xor i32 %t454, 0
  %t456 = mul i32 %t455, 3
  %t457 = xor i32 %t456, 0
  %t458 = mul i32 %t457, 3
  %t459 = xor i32 %t458, 0
  %t460 = mul i32 %t459, 3
  %t461 = xor i32 %t460, 0
  %t462 = mul i32 %t461, 3
  %t463 = xor i32 %t462, 0
  %t464 = mul i32 %t463, 3
  %t465 = xor i32 %t464, 0
  %t466 = zext i1 %p0.b20 to i32
  %t467 = mul i32 %t465, 3
  %t468 = xor i32 %t467, %t466
  %t469 = zext i1 %p1.b20 to i32
  %t470 = mul i32 %t468, 3
  %t471 = xor i32 %t470, %t469
  store volatile i32 %t471, ptr addrspace(1) null, align 4
  ret void

}
