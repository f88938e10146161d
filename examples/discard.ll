; A pixel shader that stock LLVM 19 and 22 miscompile:
;
;   do {
;     if (x == 0)
;       discard;
;     x /= 2;
;   } while (retry);
;   colour = 1.0;
;
; They note which lanes leave the loop ahead of the discard. So a pixel that is
; discarded in its last iteration is enabled again after the loop, and is drawn.

; LANE: 0 0 -> killed
; LANE: 5 0 -> 1.0
define amdgpu_ps void @main(i32 %start, i32 %retry) {
entry:
  %again = icmp ne i32 %retry, 0
  br label %loop

loop:
  %x = phi i32 [ %start, %entry ], [ %half, %loop ]
  %keep = icmp ne i32 %x, 0
  call void @llvm.amdgcn.kill(i1 %keep)
  %half = lshr i32 %x, 1
  br i1 %again, label %loop, label %done

done:
  call void @llvm.amdgcn.exp.f32(i32 0, i32 1, float 1.0, float 0.0, float 0.0, float 0.0, i1 true, i1 true)
  ret void
}
