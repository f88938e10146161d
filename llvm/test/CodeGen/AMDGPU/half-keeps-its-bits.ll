; RUN: llvm-wavesim -mcpu=tahiti -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=bonaire -llc-arg=-O0 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=tahiti -llc-arg=-verify-machineinstrs -llc-arg=-global-isel %s

; These chips keep a half in a float. 0x7c01 is a signaling NaN, and a conversion
; would make it 0x7e01.

; LANE: 0x7c01 0 -> 0x7c01
; LANE: 0x7c01 3 -> 0x7c01
define amdgpu_ps float @freeze(i32 %x, i32 %y) {
entry:
  %a.bits = trunc i32 %x to i16
  %a = bitcast i16 %a.bits to half
  %c = icmp ult i32 %y, 2
  %r = freeze half %a
  %r.bits = bitcast half %r to i16
  %wide = zext i16 %r.bits to i32
  %out = bitcast i32 %wide to float
  ret float %out
}

; LANE: 0x7c01 0 -> 0xfc01
; LANE: 0x7c01 3 -> 0x7c01
define amdgpu_ps float @phi(i32 %x, i32 %y) {
entry:
  %a.bits = trunc i32 %x to i16
  %a = bitcast i16 %a.bits to half
  %c = icmp ult i32 %y, 2
  br label %loop

loop:
  %p = phi half [ %a, %entry ], [ %r, %loop ]
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %r = fneg half %p
  %next = add i32 %i, 1
  %bound = and i32 %y, 3
  %more = icmp ult i32 %i, %bound
  br i1 %more, label %loop, label %done

done:
  %r.bits = bitcast half %r to i16
  %wide = zext i16 %r.bits to i32
  %out = bitcast i32 %wide to float
  ret float %out
}

; LANE: 0x7c01 0 -> 0x8000fc01
; LANE: 0x7c01 3 -> 0x7c01
define amdgpu_ps float @vector_phi(i32 %x, i32 %y) {
entry:
  %a.bits = or i32 %x, 0
  %a = bitcast i32 %a.bits to <2 x half>
  %c = icmp ult i32 %y, 2
  br label %loop

loop:
  %p = phi <2 x half> [ %a, %entry ], [ %r, %loop ]
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %r = fneg <2 x half> %p
  %next = add i32 %i, 1
  %bound = and i32 %y, 3
  %more = icmp ult i32 %i, %bound
  br i1 %more, label %loop, label %done

done:
  %r.bits = bitcast <2 x half> %r to i32
  %wide = or i32 %r.bits, 0
  %out = bitcast i32 %wide to float
  ret float %out
}

; LANE: 0x7c01 0 -> 0x7c01
; LANE: 0x7c01 3 -> 0x7d00
define amdgpu_ps float @member_and_constant(i32 %x, i32 %y) {
entry:
  %a.bits = trunc i32 %x to i16
  %a = bitcast i16 %a.bits to half
  %pair = insertvalue { i32, half } zeroinitializer, half %a, 1
  br label %loop

loop:
  %p = phi { i32, half } [ %pair, %entry ], [ { i32 0, half 0xH7D00 }, %loop ]
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %r = extractvalue { i32, half } %p, 1
  %next = add i32 %i, 1
  %bound = and i32 %y, 3
  %more = icmp ult i32 %i, %bound
  br i1 %more, label %loop, label %done

done:
  %r.bits = bitcast half %r to i16
  %wide = zext i16 %r.bits to i32
  %out = bitcast i32 %wide to float
  ret float %out
}
