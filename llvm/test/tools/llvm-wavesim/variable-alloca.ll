; RUN: llvm-wavesim -mcpu=gfx900 -reference-only -function=inside %s
; RUN: not llvm-wavesim -mcpu=gfx900 -reference-only -function=beyond %s | FileCheck %s

; Each lane's alloca has the size that this lane asks for.

; LANE: 1 0 -> 1
; LANE: 5 4 -> 5
define i32 @inside(i32 %n, i32 %i) {
  %mark = call ptr addrspace(5) @llvm.stacksave.p5()
  %a = alloca i32, i32 %n, addrspace(5)
  %p = getelementptr i32, ptr addrspace(5) %a, i32 %i
  store i32 %n, ptr addrspace(5) %p
  %v = load i32, ptr addrspace(5) %p
  call void @llvm.stackrestore.p5(ptr addrspace(5) %mark)
  ret i32 %v
}

; CHECK: undefined behavior: {{.*}}(lane 1, at 'store
; LANE: 5 4 -> 5
; LANE: 1 4 -> 1
define i32 @beyond(i32 %n, i32 %i) {
  %a = alloca i32, i32 %n, addrspace(5)
  %p = getelementptr i32, ptr addrspace(5) %a, i32 %i
  store i32 %n, ptr addrspace(5) %p
  ret i32 %n
}
