; Inputs and results for collatz.cl, collatz.hip and collatz.mlir. Append it to
; their IR. %0 and %1 are the kernel's arguments, and each LANE is a work-item.
; BUFFER: %0 i32 1 2 3 6 7 9 27 97
; BUFFER: %1 i32 -1 -1 -1 -1 -1 -1 -1 -1 -> 0 1 7 8 16 19 111 118
; LANE:
; LANE:
; LANE:
; LANE:
; LANE:
; LANE:
; LANE:
; LANE:
