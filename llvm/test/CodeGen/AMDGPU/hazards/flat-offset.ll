; RUN: llc -mcpu=gfx1100 < %s | FileCheck %s
; RUN: llc -mcpu=gfx1100 -global-isel < %s | FileCheck %s

; The address without the offset chooses the kind of memory.

; CHECK-LABEL: back:
; CHECK:       flat_load_b32 v0, v[0:1]{{$}}

; CHECK-LABEL: field:
; CHECK:       flat_load_b32 v0, v[0:1] offset:4{{$}}

target triple = "amdgcn-amd-amdhsa"

define i32 @back(ptr %p, i32 %i) {
  %n = sub i32 0, %i
  %b = getelementptr i32, ptr %p, i32 %n
  %q = getelementptr i32, ptr %b, i32 2
  %v = load i32, ptr %q
  ret i32 %v
}

define i32 @field(ptr %p, i32 %i) {
  %q = getelementptr inbounds { i32, i32 }, ptr %p, i32 %i, i32 1
  %v = load i32, ptr %q
  ret i32 %v
}
