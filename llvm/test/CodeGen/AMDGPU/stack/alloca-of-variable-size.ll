; RUN: llvm-wavesim -mcpu=gfx900 -stated-only -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-O0 -stated-only -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1100 -stated-only -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-global-isel -stated-only -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1100 -llc-arg=-global-isel -llc-arg=-O0 -stated-only -llc-arg=-verify-machineinstrs %s

; The wave allocates the greatest size, calls leave the bytes alone, and the
; caller gets its stack pointer back.

target triple = "amdgcn-amd-amdhsa"

; LANE: 1 -> 1
; LANE: 14 -> 14
define i32 @vla(i32 %x) {
  %k = and i32 %x, 7
  %n = add i32 %k, 1
  %a = alloca i32, i32 %n, addrspace(5)
  %p = getelementptr i32, ptr addrspace(5) %a, i32 %k
  store volatile i32 %x, ptr addrspace(5) %p
  %v = load volatile i32, ptr addrspace(5) %p
  ret i32 %v
}

define internal i32 @scribble(i32 %x) noinline {
  %a = alloca i32, i32 %x, align 64, addrspace(5)
  %last = sub i32 %x, 1
  %p = getelementptr i32, ptr addrspace(5) %a, i32 %last
  store volatile i32 -1, ptr addrspace(5) %a
  store volatile i32 -1, ptr addrspace(5) %p
  %address = ptrtoint ptr addrspace(5) %a to i32
  ret i32 %address
}

; LANE: 1 -> 1 0
; LANE: 30 -> 30 0
define { i32, i32 } @with_calls(i32 %x) {
  %a = alloca i32, i32 %x, addrspace(5)
  %last = sub i32 %x, 1
  %p = getelementptr i32, ptr addrspace(5) %a, i32 %last
  store volatile i32 %x, ptr addrspace(5) %p
  %first = call i32 @scribble(i32 %x)
  %second = call i32 @scribble(i32 %x)
  %moved = sub i32 %second, %first
  %v = load volatile i32, ptr addrspace(5) %p
  %r = insertvalue { i32, i32 } poison, i32 %v, 0
  %s = insertvalue { i32, i32 } %r, i32 %moved, 1
  ret { i32, i32 } %s
}

; LANE: 3 -> 3 0
; LANE: 9 -> 9 0
define { i32, i32 } @restored(i32 %x) {
entry:
  %keep = alloca i32, i32 %x, addrspace(5)
  store volatile i32 %x, ptr addrspace(5) %keep
  %saved = call ptr addrspace(5) @llvm.stacksave.p5()
  %a = alloca i32, i32 %x, addrspace(5)
  store volatile i32 -1, ptr addrspace(5) %a
  %again = call ptr addrspace(5) asm "", "=s,0"(ptr addrspace(5) %saved)
  call void @llvm.stackrestore.p5(ptr addrspace(5) %again)
  %b = alloca i32, i32 %x, addrspace(5)
  store volatile i32 -1, ptr addrspace(5) %b
  %at.a = ptrtoint ptr addrspace(5) %a to i32
  %at.b = ptrtoint ptr addrspace(5) %b to i32
  %moved = sub i32 %at.b, %at.a
  %v = load volatile i32, ptr addrspace(5) %keep
  %r = insertvalue { i32, i32 } poison, i32 %v, 0
  %s = insertvalue { i32, i32 } %r, i32 %moved, 1
  ret { i32, i32 } %s
}
