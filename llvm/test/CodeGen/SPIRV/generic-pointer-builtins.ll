; The builtins on generic pointers as clang names them, and a user's overload.

; RUN: split-file %s %t
; RUN: llc -mtriple=spirv64-unknown-unknown %t/casts.ll -o - | FileCheck %t/casts.ll
; RUN: %if spirv-tools %{ llc -mtriple=spirv64-unknown-unknown %t/casts.ll -o - -filetype=obj | spirv-val %}
; RUN: llc -mtriple=spirv64-unknown-unknown %t/fence.ll -o - | FileCheck %t/fence.ll
; RUN: %if spirv-tools %{ llc -mtriple=spirv64-unknown-unknown %t/fence.ll -o - -filetype=obj | spirv-val %}
; RUN: llc -mtriple=spirv64-unknown-unknown %t/overload.ll -o - | FileCheck %t/overload.ll
; RUN: %if spirv-tools %{ llc -mtriple=spirv64-unknown-unknown %t/overload.ll -o - -filetype=obj | spirv-val %}

;--- casts.ll
; CHECK-NOT: __to_
; CHECK: OpGenericCastToPtrExplicit %[[#]] %[[#]] CrossWorkgroup
; CHECK: OpGenericCastToPtrExplicit %[[#]] %[[#]] Workgroup
; CHECK: OpGenericCastToPtrExplicit %[[#]] %[[#]] Function
define spir_kernel void @k(ptr addrspace(1) noundef align 4 %0, ptr addrspace(3) noundef align 4 %1) local_unnamed_addr {
  %3 = alloca i32, align 4
  %4 = addrspacecast ptr addrspace(1) %0 to ptr addrspace(4)
  %5 = addrspacecast ptr addrspace(3) %1 to ptr addrspace(4)
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %3)
  %6 = addrspacecast ptr %3 to ptr addrspace(4)
  %7 = tail call spir_func ptr addrspace(1) @__to_global(ptr addrspace(4) %4)
  %8 = icmp ne ptr addrspace(1) %7, null
  %9 = zext i1 %8 to i32
  store i32 %9, ptr addrspace(1) %0, align 4
  %10 = tail call spir_func ptr addrspace(3) @__to_local(ptr addrspace(4) %5)
  %11 = icmp ne ptr addrspace(3) %10, null
  %12 = zext i1 %11 to i32
  %13 = getelementptr inbounds i8, ptr addrspace(1) %0, i64 4
  store i32 %12, ptr addrspace(1) %13, align 4
  %14 = call spir_func ptr @__to_private(ptr addrspace(4) %6)
  %15 = icmp ne ptr %14, null
  %16 = zext i1 %15 to i32
  %17 = getelementptr inbounds i8, ptr addrspace(1) %0, i64 8
  store i32 %16, ptr addrspace(1) %17, align 4
  %18 = call spir_func ptr addrspace(1) @__to_global(ptr addrspace(4) %4)
  store i32 3, ptr addrspace(1) %18, align 4
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %3)
  ret void
}

declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture)

declare spir_func ptr addrspace(1) @__to_global(ptr addrspace(4)) local_unnamed_addr

declare spir_func ptr addrspace(3) @__to_local(ptr addrspace(4)) local_unnamed_addr

declare spir_func ptr @__to_private(ptr addrspace(4)) local_unnamed_addr

declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture)

;--- fence.ll
; CHECK: %[[#BITS:]] = OpGenericPtrMemSemantics
; CHECK: OpShiftRightLogical %[[#]] %[[#BITS]]
define spir_kernel void @k(ptr addrspace(1) noundef align 4 %0) local_unnamed_addr {
  %2 = addrspacecast ptr addrspace(1) %0 to ptr addrspace(4)
  %3 = tail call spir_func i32 @_Z9get_fencePU3AS4v(ptr addrspace(4) noundef %2)
  store i32 %3, ptr addrspace(1) %0, align 4
  ret void
}

declare spir_func i32 @_Z9get_fencePU3AS4v(ptr addrspace(4) noundef) local_unnamed_addr

;--- overload.ll
; CHECK: OpFunctionCall
%struct.V = type { float }

define spir_kernel void @k(ptr addrspace(1) nocapture noundef writeonly align 4 %0) local_unnamed_addr {
  %2 = alloca %struct.V, align 4
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %2)
  %3 = addrspacecast ptr %2 to ptr addrspace(4)
  %4 = call spir_func noundef float @_Z6lengthPU3AS41V(ptr addrspace(4) noundef %3)
  store float %4, ptr addrspace(1) %0, align 4
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %2)
  ret void
}

declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture)

declare spir_func noundef float @_Z6lengthPU3AS41V(ptr addrspace(4) noundef) local_unnamed_addr

declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture)
