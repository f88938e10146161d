; The work-items of every test.
; LANE:
; LANE:
; LANE:
; LANE:
; LANE:
; LANE:
; LANE:
; LANE:
; LANE:
; LANE:
; LANE:
; LANE:
