; A builtin that is declared with other types than it has.

; RUN: split-file %s %t
; RUN: not llc -mtriple=spirv64-unknown-unknown %t/operand.ll -o /dev/null 2>&1 | FileCheck %t/operand.ll
; RUN: not llc -mtriple=spirv64-unknown-unknown %t/native.ll -o /dev/null 2>&1 | FileCheck %t/native.ll
; RUN: not llc -mtriple=spirv64-unknown-unknown %t/few.ll -o /dev/null 2>&1 | FileCheck %t/few.ll
; RUN: not llc -mtriple=spirv64-unknown-unknown %t/form.ll -o /dev/null 2>&1 | FileCheck %t/form.ll

;--- operand.ll
; CHECK: LLVM ERROR: cannot select: call to pow(float, int) (in function: f): OpExtInst cannot take the type of operand 5
define void @f(float %a, i32 %b) {
  call spir_func float @_Z3powfi(float %a, i32 %b)
  ret void
}
declare spir_func float @_Z3powfi(float, i32)

;--- native.ll
; CHECK: LLVM ERROR: cannot select: call to isnan(int) (in function: f): OpIsNan cannot take the type of operand 2
define void @f(i32 %a) {
  call spir_func i32 @_Z5isnani(i32 %a)
  ret void
}
declare spir_func i32 @_Z5isnani(i32)

;--- few.ll
; CHECK: LLVM ERROR: cannot select: call to isless(float) (in function: f): the builtin has too few arguments
define void @f(float %a) {
  call spir_func i32 @_Z6islessf(float %a)
  ret void
}
declare spir_func i32 @_Z6islessf(float)

;--- form.ll
; CHECK: LLVM ERROR: cannot select: call to write_imagef({{.*}}) (in function: f): the builtin is not supported with these arguments
define void @f(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 1) %a, <2 x i32> %b, i32 %c, <4 x float> %d) {
  call spir_func void @_Z12write_imagef14ocl_image2d_woDv2_iiDv4_f(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 1) %a, <2 x i32> %b, i32 %c, <4 x float> %d)
  ret void
}
declare spir_func void @_Z12write_imagef14ocl_image2d_woDv2_iiDv4_f(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 1), <2 x i32>, i32, <4 x float>)
