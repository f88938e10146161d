; RUN: not llc -mtriple=amdgcn -start-after=amdgpu-rewrite-undef-for-phi -verify-machineinstrs -filetype=null %s 2>&1 | FileCheck %s

; Last chance recoloring erases the register that it is making room for. The
; allocation still fails, with an ordinary error.

; CHECK: error: {{.*}} in function generated {{.*}} the register budget
target triple = "amdgcn"

define amdgpu_kernel void @generated(ptr addrspace(1) %out, ptr addrspace(1) %in, i32 %u0, i32 %u1, i32 %u2) #0 {
entry:
  %generated.kernarg.segment = call nonnull align 16 dereferenceable(284) ptr addrspace(4) @llvm.amdgcn.kernarg.segment.ptr()
  %out.kernarg.offset = getelementptr inbounds i8, ptr addrspace(4) %generated.kernarg.segment, i64 36, !amdgpu.uniform !0
  %0 = load <2 x i64>, ptr addrspace(4) %out.kernarg.offset, align 4, !invariant.load !0
  %out.load5 = extractelement <2 x i64> %0, i32 0
  %1 = inttoptr i64 %out.load5 to ptr addrspace(1)
  %in.load6 = extractelement <2 x i64> %0, i32 1
  %2 = inttoptr i64 %in.load6 to ptr addrspace(1)
  %u0.kernarg.offset = getelementptr inbounds i8, ptr addrspace(4) %generated.kernarg.segment, i64 52, !amdgpu.uniform !0
  %3 = load <3 x i32>, ptr addrspace(4) %u0.kernarg.offset, align 4, !invariant.load !0
  %u0.load7 = extractelement <3 x i32> %3, i32 0
  %u1.load8 = extractelement <3 x i32> %3, i32 1
  %u2.load9 = extractelement <3 x i32> %3, i32 2
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %idxprom = sext i32 %lane to i64
  %v1 = getelementptr i32, ptr addrspace(1) %2, i64 %idxprom
  %x0 = load i32, ptr addrspace(1) %v1, align 4
  %v2 = add i32 %lane, 64
  %idxprom1 = sext i32 %v2 to i64
  %v3 = getelementptr i32, ptr addrspace(1) %2, i64 %idxprom1
  %x1 = load i32, ptr addrspace(1) %v3, align 4
  %v4 = add i32 %lane, 128
  %idxprom2 = sext i32 %v4 to i64
  %v5 = getelementptr i32, ptr addrspace(1) %2, i64 %idxprom2
  %x2 = load i32, ptr addrspace(1) %v5, align 4
  %v6 = add i32 %u1.load8, 1879
  %v8 = lshr i32 %u1.load8, 26
  %v9 = or i32 %u1.load8, 2354
  %v10 = xor i32 %u2.load9, 880
  %v11 = xor i32 %u2.load9, 2806
  %v13 = ashr i32 %u2.load9, 3
  %v15 = xor i32 %u0.load7, 3830
  %v16 = and i32 %u2.load9, 3702
  %v18 = lshr i32 %u0.load7, 2
  %v19 = add i32 %u1.load8, 1306
  %v21 = shl i32 %u2.load9, 1
  %v22 = mul i32 %u1.load8, 169
  %v23 = xor i32 %x0, 1062
  %v24 = sub i32 %x0, 2833
  %v26 = shl i32 %x1, 3
  %v27 = and i32 %x2, 2812
  %v33 = mul i32 %x2, 2272
  %v34 = xor i32 %x2, 811
  %v35 = add i32 %x1, 1262
  %v36 = add i32 %x1, 3634
  %v37 = or i32 %x2, 395
  %v38 = mul i32 %x1, 1800
  %v39 = sub i32 %x1, 337
  %v40 = xor i32 %x1, 3227
  %v41 = add i32 %x2, 2837
  %v42 = add i32 %x2, 3044
  %v43 = add i32 %x0, 2364
  %c = trunc i32 %v10 to i1
  %v44 = and i32 %u2.load9, 6
  %c45 = icmp eq i32 %v44, 0
  %c46 = trunc i32 %v22 to i1
  %v48 = and i32 %x0, 3
  %c49 = icmp eq i32 %v48, 0
  %v50 = and i32 %v41, 3
  %c51 = icmp ne i32 %v50, 0
  %v56 = and i32 %u1.load8, 4
  %c57 = icmp ne i32 %v56, 0
  %c58 = icmp ne i32 %x1, %v10
  %v59 = and i32 %x0, 4
  %c60 = icmp ne i32 %v59, 0
  br label %irr.guard, !amdgpu.uniform !0

b1:
  %c61 = xor i1 %bd4.0.moved, true
  %c62 = icmp sle i32 %u0.load7, 1
  %v63 = sub i32 %iu13.0.moved, 1
  %v64 = xor i32 %v24, 4
  %v65 = add i32 %v36, 1
  %c66 = icmp ult i32 %v39, %v26
  br label %Flow13, !amdgpu.uniform !0

Flow16:
  %4 = phi i32 [ %v166, %latch ], [ undef, %b6 ]
  %5 = phi i32 [ %n2.2.moved, %latch ], [ undef, %b6 ]
  %6 = phi i1 [ %bd3.1.moved, %latch ], [ undef, %b6 ]
  %7 = phi i32 [ %iu4.1.moved, %latch ], [ undef, %b6 ]
  %8 = phi i1 [ %c172, %latch ], [ undef, %b6 ]
  %9 = phi i32 [ %id0.2.moved, %latch ], [ undef, %b6 ]
  %10 = phi i1 [ %bu4.1.moved, %latch ], [ undef, %b6 ]
  %11 = phi i32 [ %id9.1.moved, %latch ], [ undef, %b6 ]
  %12 = phi i32 [ %v85, %latch ], [ undef, %b6 ]
  %13 = phi i32 [ %v41, %latch ], [ undef, %b6 ]
  %14 = phi i32 [ %id18.1.moved, %latch ], [ undef, %b6 ]
  %15 = phi i1 [ true, %latch ], [ %36, %b6 ]
  call void @llvm.amdgcn.end.cf.i64(i64 %201)
  br label %Flow15, !amdgpu.uniform !0

b2:
  %c68 = icmp sgt i32 %v8, %u2.load9
  %v69 = select i1 %c68, i32 %u1.load8, i32 1
  %c72 = xor i1 %c, true
  %c73 = xor i1 %190, true
  %v74 = add i32 %185, 1
  %v75 = and i32 %194, 3
  %c76 = icmp uge i32 %185, %v75
  %c80 = xor i1 %188, true
  %c82 = icmp ne i32 %v48, 0
  %v83 = call i32 @llvm.ctlz.i32(i32 %187, i1 false)
  br label %Flow17, !amdgpu.uniform !0

Flow13:
  %16 = phi i1 [ true, %b1 ], [ undef, %irr.guard ]
  %17 = phi i1 [ %c61, %b1 ], [ undef, %irr.guard ]
  %18 = phi i1 [ %bu2.0.moved, %b1 ], [ undef, %irr.guard ]
  %19 = phi i1 [ %bu3.0.moved, %b1 ], [ undef, %irr.guard ]
  %20 = phi i32 [ %id8.0.moved, %b1 ], [ undef, %irr.guard ]
  %21 = phi i32 [ %iu13.0.moved, %b1 ], [ undef, %irr.guard ]
  %22 = phi i1 [ %bd3.0.moved, %b1 ], [ undef, %irr.guard ]
  %23 = phi i1 [ %bd4.0.moved, %b1 ], [ undef, %irr.guard ]
  %24 = phi i32 [ %n6.0.moved, %b1 ], [ undef, %irr.guard ]
  %25 = phi i32 [ %n2.0.moved, %b1 ], [ undef, %irr.guard ]
  %26 = phi i1 [ %bd6.0.moved, %b1 ], [ undef, %irr.guard ]
  %27 = phi i32 [ %v63, %b1 ], [ undef, %irr.guard ]
  %28 = phi i1 [ %bd0.0.moved, %b1 ], [ undef, %irr.guard ]
  %29 = phi i32 [ %id0.0.moved, %b1 ], [ undef, %irr.guard ]
  %30 = phi i1 [ %c62, %b1 ], [ undef, %irr.guard ]
  %31 = phi i32 [ %v65, %b1 ], [ undef, %irr.guard ]
  %32 = phi i32 [ %id12.0.moved, %b1 ], [ undef, %irr.guard ]
  %33 = phi i32 [ %id15.0.moved, %b1 ], [ undef, %irr.guard ]
  %34 = phi i32 [ %v64, %b1 ], [ undef, %irr.guard ]
  %35 = phi i1 [ %c66, %b1 ], [ true, %irr.guard ]
  %36 = phi i1 [ %c66, %b1 ], [ false, %irr.guard ]
  %37 = call { i1, i64 } @llvm.amdgcn.else.i64.i64(i64 %308)
  %38 = extractvalue { i1, i64 } %37, 0
  %39 = extractvalue { i1, i64 } %37, 1
  br i1 %38, label %b3, label %Flow14

b3:
  %v85 = sub i32 %v27, %x0
  %v86 = and i32 %x2, 6
  %c87 = icmp eq i32 %v86, 0
  %v88 = and i32 %id9.1.moved, 6
  %c89 = icmp ne i32 %v88, 0
  %c90 = xor i1 %bd3.1.moved, true
  %40 = call { i1, i64 } @llvm.amdgcn.if.i64(i1 %c90)
  %41 = extractvalue { i1, i64 } %40, 0
  %42 = extractvalue { i1, i64 } %40, 1
  br i1 %41, label %b6, label %Flow15

Flow:
  %43 = phi i1 [ %366, %loop.exit.guard10 ], [ undef, %loop.exit.guard ]
  %44 = phi i32 [ %365, %loop.exit.guard10 ], [ undef, %loop.exit.guard ]
  %45 = phi i1 [ %364, %loop.exit.guard10 ], [ undef, %loop.exit.guard ]
  %46 = phi i1 [ %363, %loop.exit.guard10 ], [ undef, %loop.exit.guard ]
  %47 = phi i1 [ %362, %loop.exit.guard10 ], [ undef, %loop.exit.guard ]
  %48 = phi i1 [ %361, %loop.exit.guard10 ], [ undef, %loop.exit.guard ]
  %49 = phi i32 [ %360, %loop.exit.guard10 ], [ undef, %loop.exit.guard ]
  %50 = phi i32 [ %359, %loop.exit.guard10 ], [ undef, %loop.exit.guard ]
  %51 = phi i1 [ %175, %loop.exit.guard10 ], [ undef, %loop.exit.guard ]
  %52 = phi i32 [ %358, %loop.exit.guard10 ], [ undef, %loop.exit.guard ]
  %53 = phi i32 [ %357, %loop.exit.guard10 ], [ undef, %loop.exit.guard ]
  %54 = phi i1 [ %356, %loop.exit.guard10 ], [ undef, %loop.exit.guard ]
  %55 = phi i1 [ %355, %loop.exit.guard10 ], [ undef, %loop.exit.guard ]
  %56 = phi i32 [ %354, %loop.exit.guard10 ], [ undef, %loop.exit.guard ]
  %57 = phi i32 [ %353, %loop.exit.guard10 ], [ undef, %loop.exit.guard ]
  %58 = phi i1 [ %352, %loop.exit.guard10 ], [ undef, %loop.exit.guard ]
  %59 = phi i32 [ %351, %loop.exit.guard10 ], [ undef, %loop.exit.guard ]
  %60 = phi i1 [ %350, %loop.exit.guard10 ], [ undef, %loop.exit.guard ]
  %61 = phi i1 [ %349, %loop.exit.guard10 ], [ undef, %loop.exit.guard ]
  %62 = phi i1 [ %348, %loop.exit.guard10 ], [ undef, %loop.exit.guard ]
  %63 = phi i1 [ %347, %loop.exit.guard10 ], [ undef, %loop.exit.guard ]
  %64 = phi i1 [ %346, %loop.exit.guard10 ], [ undef, %loop.exit.guard ]
  %65 = phi i32 [ %345, %loop.exit.guard10 ], [ undef, %loop.exit.guard ]
  %66 = phi i32 [ %344, %loop.exit.guard10 ], [ undef, %loop.exit.guard ]
  %67 = phi i1 [ %159, %loop.exit.guard10 ], [ undef, %loop.exit.guard ]
  %68 = phi i32 [ %343, %loop.exit.guard10 ], [ undef, %loop.exit.guard ]
  %69 = phi i32 [ %342, %loop.exit.guard10 ], [ undef, %loop.exit.guard ]
  %70 = phi i1 [ %341, %loop.exit.guard10 ], [ undef, %loop.exit.guard ]
  %71 = phi i32 [ %340, %loop.exit.guard10 ], [ undef, %loop.exit.guard ]
  %72 = phi i32 [ %339, %loop.exit.guard10 ], [ undef, %loop.exit.guard ]
  %73 = phi i32 [ %338, %loop.exit.guard10 ], [ undef, %loop.exit.guard ]
  %74 = phi i1 [ true, %loop.exit.guard10 ], [ false, %loop.exit.guard ]
  %75 = phi i1 [ %336, %loop.exit.guard10 ], [ false, %loop.exit.guard ]
  %76 = call { i1, i64 } @llvm.amdgcn.else.i64.i64(i64 %387)
  %77 = extractvalue { i1, i64 } %76, 0
  %78 = extractvalue { i1, i64 } %76, 1
  br i1 %77, label %b4, label %Flow11

b4:
  %v70 = and i32 %v38, 1
  %c71 = icmp ne i32 %v70, 0
  br label %Flow11, !amdgpu.uniform !0

Flow12:
  %79 = phi i1 [ undef, %b8 ], [ %243, %Flow11 ]
  %80 = phi i32 [ undef, %b8 ], [ %244, %Flow11 ]
  %81 = phi i1 [ undef, %b8 ], [ %245, %Flow11 ]
  %82 = phi i1 [ undef, %b8 ], [ %246, %Flow11 ]
  %83 = phi i1 [ undef, %b8 ], [ %247, %Flow11 ]
  %84 = phi i1 [ undef, %b8 ], [ %248, %Flow11 ]
  %85 = phi i32 [ undef, %b8 ], [ %249, %Flow11 ]
  %86 = phi i32 [ undef, %b8 ], [ %250, %Flow11 ]
  %87 = phi i1 [ undef, %b8 ], [ %251, %Flow11 ]
  %88 = phi i32 [ undef, %b8 ], [ %252, %Flow11 ]
  %89 = phi i32 [ undef, %b8 ], [ %253, %Flow11 ]
  %90 = phi i1 [ undef, %b8 ], [ %254, %Flow11 ]
  %91 = phi i1 [ undef, %b8 ], [ %255, %Flow11 ]
  %92 = phi i32 [ undef, %b8 ], [ %256, %Flow11 ]
  %93 = phi i32 [ undef, %b8 ], [ %257, %Flow11 ]
  %94 = phi i1 [ false, %b8 ], [ %274, %Flow11 ]
  call void @llvm.amdgcn.end.cf.i64(i64 %278)
  %95 = call { i1, i64 } @llvm.amdgcn.if.i64(i1 %94)
  %96 = extractvalue { i1, i64 } %95, 0
  %97 = extractvalue { i1, i64 } %95, 1
  br i1 %96, label %b5, label %UnifiedReturnBlock

b5:
  %v14 = add i32 %u0.load7, 3987
  %v29 = ashr i32 %x2, 7
  %v30 = sub i32 %x0, 4035
  %c47 = icmp ugt i32 %v9, %u1.load8
  %v91 = select i1 %90, i32 %88, i32 2
  %c92 = icmp eq i32 %u0.load7, 1
  %c93 = icmp slt i32 %89, %u0.load7
  %c94 = select i1 %c93, i1 %81, i1 %c92
  %v95 = and i32 %v42, %x1
  %v96 = sext i1 %79 to i32
  %v97 = select i1 %84, i32 1, i32 0
  %v98 = select i1 %c94, i32 2, i32 0
  %v99 = or i32 %v97, %v98
  %v100 = select i1 %83, i32 4, i32 0
  %v101 = or i32 %v99, %v100
  %v102 = select i1 %82, i32 8, i32 0
  %v103 = or i32 %v101, %v102
  %v106 = select i1 %81, i32 32, i32 0
  %v107 = or i32 %v103, %v106
  %v108 = select i1 %79, i32 64, i32 0
  %v109 = or i32 %v107, %v108
  %v110 = select i1 %c, i32 128, i32 0
  %v111 = or i32 %v109, %v110
  %v114 = select i1 %91, i32 512, i32 0
  %v115 = or i32 %v111, %v114
  %v116 = select i1 %90, i32 1024, i32 0
  %v117 = or i32 %v115, %v116
  %v118 = select i1 %87, i32 2048, i32 0
  %v119 = or i32 %v117, %v118
  %v120 = select i1 %c47, i32 4096, i32 0
  %v121 = or i32 %v119, %v120
  %v122 = select i1 %c57, i32 8192, i32 0
  %v123 = or i32 %v121, %v122
  %v124 = mul i32 %v123, 3
  %v125 = add i32 %v124, %v15
  %v126 = mul i32 %86, 3
  %v127 = add i32 %v126, %v16
  %v128 = mul i32 %v24, 3
  %v129 = add i32 %v128, %v18
  %v130 = mul i32 %v26, 3
  %v131 = add i32 %v130, %v19
  %v132 = call i32 @llvm.amdgcn.mul.u24.i32(i32 %v27, i32 3)
  %v133 = add i32 %v132, %v21
  %v134 = mul i32 %v29, 3
  %v135 = add i32 %v134, %85
  %v136 = mul i32 %lane, 28
  %idxprom3 = sext i32 %v136 to i64
  %v137 = getelementptr i32, ptr addrspace(1) %1, i64 %idxprom3
  %98 = insertelement <4 x i32> poison, i32 %v125, i32 0
  %99 = insertelement <4 x i32> %98, i32 %v127, i32 1
  %100 = insertelement <4 x i32> %99, i32 %v129, i32 2
  %101 = insertelement <4 x i32> %100, i32 %v131, i32 3
  store <4 x i32> %101, ptr addrspace(1) %v137, align 4
  %v142 = getelementptr i32, ptr addrspace(1) %v137, i32 4
  %102 = insertelement <4 x i32> poison, i32 %v133, i32 0
  %103 = insertelement <4 x i32> %102, i32 %v135, i32 1
  %104 = insertelement <4 x i32> %103, i32 %v30, i32 2
  %105 = insertelement <4 x i32> %104, i32 %v96, i32 3
  store <4 x i32> %105, ptr addrspace(1) %v142, align 4
  %v146 = getelementptr i32, ptr addrspace(1) %v137, i32 8
  %106 = insertelement <4 x i32> poison, i32 %v33, i32 0
  %107 = insertelement <4 x i32> %106, i32 %v91, i32 1
  %108 = insertelement <4 x i32> %107, i32 %89, i32 2
  %109 = insertelement <4 x i32> %108, i32 %v36, i32 3
  store <4 x i32> %109, ptr addrspace(1) %v146, align 4
  %v150 = getelementptr i32, ptr addrspace(1) %v137, i32 12
  %110 = insertelement <4 x i32> <i32 1, i32 poison, i32 poison, i32 poison>, i32 %92, i32 1
  %111 = insertelement <4 x i32> %110, i32 %v38, i32 2
  %112 = insertelement <4 x i32> %111, i32 %v39, i32 3
  store <4 x i32> %112, ptr addrspace(1) %v150, align 4
  %v154 = getelementptr i32, ptr addrspace(1) %v137, i32 16
  %113 = insertelement <4 x i32> poison, i32 %v95, i32 0
  %114 = insertelement <4 x i32> %113, i32 %v41, i32 1
  %115 = insertelement <4 x i32> %114, i32 %v42, i32 2
  %116 = insertelement <4 x i32> %115, i32 %93, i32 3
  store <4 x i32> %116, ptr addrspace(1) %v154, align 4
  %v158 = getelementptr i32, ptr addrspace(1) %v137, i32 20
  %117 = insertelement <4 x i32> poison, i32 %v6, i32 0
  %118 = insertelement <4 x i32> %117, i32 %v8, i32 1
  %119 = insertelement <4 x i32> %118, i32 %v9, i32 2
  %120 = insertelement <4 x i32> %119, i32 %v10, i32 3
  store <4 x i32> %120, ptr addrspace(1) %v158, align 4
  %v162 = getelementptr i32, ptr addrspace(1) %v137, i32 24
  %121 = insertelement <4 x i32> poison, i32 %80, i32 0
  %122 = insertelement <4 x i32> %121, i32 %v13, i32 1
  %123 = insertelement <4 x i32> %122, i32 7, i32 2
  %124 = insertelement <4 x i32> %123, i32 %v14, i32 3
  store <4 x i32> %124, ptr addrspace(1) %v162, align 4
  br label %UnifiedReturnBlock, !amdgpu.uniform !0

Flow14:
  %125 = phi i32 [ undef, %Flow15 ], [ %34, %Flow13 ]
  %126 = phi i1 [ undef, %Flow15 ], [ %18, %Flow13 ]
  %127 = phi i1 [ undef, %Flow15 ], [ %19, %Flow13 ]
  %128 = phi i32 [ undef, %Flow15 ], [ %31, %Flow13 ]
  %129 = phi i32 [ undef, %Flow15 ], [ %20, %Flow13 ]
  %130 = phi i32 [ undef, %Flow15 ], [ %29, %Flow13 ]
  %131 = phi i32 [ undef, %Flow15 ], [ %21, %Flow13 ]
  %132 = phi i1 [ undef, %Flow15 ], [ %17, %Flow13 ]
  %133 = phi i1 [ undef, %Flow15 ], [ %22, %Flow13 ]
  %134 = phi i1 [ undef, %Flow15 ], [ %23, %Flow13 ]
  %135 = phi i32 [ undef, %Flow15 ], [ %27, %Flow13 ]
  %136 = phi i32 [ undef, %Flow15 ], [ %25, %Flow13 ]
  %137 = phi i32 [ undef, %Flow15 ], [ %24, %Flow13 ]
  %138 = phi i32 [ undef, %Flow15 ], [ %33, %Flow13 ]
  %139 = phi i32 [ undef, %Flow15 ], [ %32, %Flow13 ]
  %140 = phi i1 [ undef, %Flow15 ], [ %18, %Flow13 ]
  %141 = phi i1 [ undef, %Flow15 ], [ %19, %Flow13 ]
  %142 = phi i32 [ undef, %Flow15 ], [ %20, %Flow13 ]
  %143 = phi i32 [ undef, %Flow15 ], [ %29, %Flow13 ]
  %144 = phi i32 [ undef, %Flow15 ], [ %21, %Flow13 ]
  %145 = phi i1 [ undef, %Flow15 ], [ %28, %Flow13 ]
  %146 = phi i1 [ undef, %Flow15 ], [ %22, %Flow13 ]
  %147 = phi i1 [ undef, %Flow15 ], [ %23, %Flow13 ]
  %148 = phi i1 [ undef, %Flow15 ], [ %26, %Flow13 ]
  %149 = phi i32 [ undef, %Flow15 ], [ %25, %Flow13 ]
  %150 = phi i32 [ undef, %Flow15 ], [ %24, %Flow13 ]
  %151 = phi i1 [ %202, %Flow15 ], [ undef, %Flow13 ]
  %152 = phi i1 [ false, %Flow15 ], [ undef, %Flow13 ]
  %153 = phi i32 [ %203, %Flow15 ], [ undef, %Flow13 ]
  %154 = phi i32 [ %204, %Flow15 ], [ undef, %Flow13 ]
  %155 = phi i32 [ %205, %Flow15 ], [ undef, %Flow13 ]
  %156 = phi i1 [ %206, %Flow15 ], [ undef, %Flow13 ]
  %157 = phi i32 [ %207, %Flow15 ], [ undef, %Flow13 ]
  %158 = phi i32 [ %208, %Flow15 ], [ undef, %Flow13 ]
  %159 = phi i1 [ %209, %Flow15 ], [ undef, %Flow13 ]
  %160 = phi i32 [ %210, %Flow15 ], [ undef, %Flow13 ]
  %161 = phi i32 [ %211, %Flow15 ], [ undef, %Flow13 ]
  %162 = phi i1 [ %212, %Flow15 ], [ undef, %Flow13 ]
  %163 = phi i1 [ %217, %Flow15 ], [ undef, %Flow13 ]
  %164 = phi i1 [ %213, %Flow15 ], [ undef, %Flow13 ]
  %165 = phi i1 [ %214, %Flow15 ], [ undef, %Flow13 ]
  %166 = phi i1 [ %215, %Flow15 ], [ undef, %Flow13 ]
  %167 = phi i32 [ %216, %Flow15 ], [ undef, %Flow13 ]
  %168 = phi i1 [ %217, %Flow15 ], [ undef, %Flow13 ]
  %169 = phi i32 [ %218, %Flow15 ], [ undef, %Flow13 ]
  %170 = phi i32 [ %219, %Flow15 ], [ undef, %Flow13 ]
  %171 = phi i1 [ %220, %Flow15 ], [ undef, %Flow13 ]
  %172 = phi i1 [ %221, %Flow15 ], [ undef, %Flow13 ]
  %173 = phi i32 [ %222, %Flow15 ], [ undef, %Flow13 ]
  %174 = phi i32 [ %223, %Flow15 ], [ undef, %Flow13 ]
  %175 = phi i1 [ %bu4.1.moved, %Flow15 ], [ undef, %Flow13 ]
  %176 = phi i32 [ %224, %Flow15 ], [ undef, %Flow13 ]
  %177 = phi i32 [ %225, %Flow15 ], [ undef, %Flow13 ]
  %178 = phi i1 [ %226, %Flow15 ], [ undef, %Flow13 ]
  %179 = phi i1 [ %230, %Flow15 ], [ undef, %Flow13 ]
  %180 = phi i1 [ %227, %Flow15 ], [ undef, %Flow13 ]
  %181 = phi i1 [ %228, %Flow15 ], [ undef, %Flow13 ]
  %182 = phi i32 [ %229, %Flow15 ], [ undef, %Flow13 ]
  %183 = phi i1 [ %230, %Flow15 ], [ undef, %Flow13 ]
  %184 = phi i32 [ %231, %Flow15 ], [ %24, %Flow13 ]
  %185 = phi i32 [ %232, %Flow15 ], [ %25, %Flow13 ]
  %186 = phi i1 [ %233, %Flow15 ], [ %26, %Flow13 ]
  %187 = phi i32 [ %234, %Flow15 ], [ %27, %Flow13 ]
  %188 = phi i1 [ %235, %Flow15 ], [ %28, %Flow13 ]
  %189 = phi i32 [ %236, %Flow15 ], [ %29, %Flow13 ]
  %190 = phi i1 [ %237, %Flow15 ], [ %30, %Flow13 ]
  %191 = phi i32 [ %238, %Flow15 ], [ %31, %Flow13 ]
  %192 = phi i32 [ %239, %Flow15 ], [ %32, %Flow13 ]
  %193 = phi i32 [ %240, %Flow15 ], [ %33, %Flow13 ]
  %194 = phi i32 [ %241, %Flow15 ], [ %34, %Flow13 ]
  %195 = phi i1 [ %242, %Flow15 ], [ %36, %Flow13 ]
  call void @llvm.amdgcn.end.cf.i64(i64 %39)
  %196 = call { i1, i64 } @llvm.amdgcn.if.i64(i1 %195)
  %197 = extractvalue { i1, i64 } %196, 0
  %198 = extractvalue { i1, i64 } %196, 1
  br i1 %197, label %b2, label %Flow17

b6:
  %v166 = add i32 %n6.2.moved, 1
  %v167 = and i32 %x0, 7
  %c168 = icmp ult i32 %v166, %v167
  %c169 = and i1 %c168, %c89
  %199 = call { i1, i64 } @llvm.amdgcn.if.i64(i1 %c169)
  %200 = extractvalue { i1, i64 } %199, 0
  %201 = extractvalue { i1, i64 } %199, 1
  br i1 %200, label %latch, label %Flow16

Flow15:
  %202 = phi i1 [ true, %Flow16 ], [ false, %b3 ]
  %203 = phi i32 [ %id18.1.moved, %Flow16 ], [ undef, %b3 ]
  %204 = phi i32 [ %v41, %Flow16 ], [ undef, %b3 ]
  %205 = phi i32 [ %v85, %Flow16 ], [ undef, %b3 ]
  %206 = phi i1 [ %bu3.1.moved, %Flow16 ], [ undef, %b3 ]
  %207 = phi i32 [ %id9.1.moved, %Flow16 ], [ undef, %b3 ]
  %208 = phi i32 [ %id8.1.moved, %Flow16 ], [ undef, %b3 ]
  %209 = phi i1 [ %bu4.1.moved, %Flow16 ], [ undef, %b3 ]
  %210 = phi i32 [ %id0.2.moved, %Flow16 ], [ undef, %b3 ]
  %211 = phi i32 [ %iu13.1.moved, %Flow16 ], [ undef, %b3 ]
  %212 = phi i1 [ %c89, %Flow16 ], [ undef, %b3 ]
  %213 = phi i1 [ %bd3.1.moved, %Flow16 ], [ undef, %b3 ]
  %214 = phi i1 [ %bd4.1.moved, %Flow16 ], [ undef, %b3 ]
  %215 = phi i1 [ %c87, %Flow16 ], [ undef, %b3 ]
  %216 = phi i32 [ %iu4.1.moved, %Flow16 ], [ undef, %b3 ]
  %217 = phi i1 [ %bd2.0.moved, %Flow16 ], [ undef, %b3 ]
  %218 = phi i32 [ undef, %Flow16 ], [ %id18.1.moved, %b3 ]
  %219 = phi i32 [ undef, %Flow16 ], [ %v85, %b3 ]
  %220 = phi i1 [ undef, %Flow16 ], [ %bu2.1.moved, %b3 ]
  %221 = phi i1 [ undef, %Flow16 ], [ %bu3.1.moved, %b3 ]
  %222 = phi i32 [ undef, %Flow16 ], [ %id9.1.moved, %b3 ]
  %223 = phi i32 [ undef, %Flow16 ], [ %id8.1.moved, %b3 ]
  %224 = phi i32 [ undef, %Flow16 ], [ %id0.2.moved, %b3 ]
  %225 = phi i32 [ undef, %Flow16 ], [ %iu13.1.moved, %b3 ]
  %226 = phi i1 [ undef, %Flow16 ], [ %c89, %b3 ]
  %227 = phi i1 [ undef, %Flow16 ], [ %bd3.1.moved, %b3 ]
  %228 = phi i1 [ undef, %Flow16 ], [ %c87, %b3 ]
  %229 = phi i32 [ undef, %Flow16 ], [ %iu4.1.moved, %b3 ]
  %230 = phi i1 [ undef, %Flow16 ], [ %bd2.0.moved, %b3 ]
  %231 = phi i32 [ %4, %Flow16 ], [ undef, %b3 ]
  %232 = phi i32 [ %5, %Flow16 ], [ undef, %b3 ]
  %233 = phi i1 [ %6, %Flow16 ], [ undef, %b3 ]
  %234 = phi i32 [ %7, %Flow16 ], [ undef, %b3 ]
  %235 = phi i1 [ %8, %Flow16 ], [ undef, %b3 ]
  %236 = phi i32 [ %9, %Flow16 ], [ undef, %b3 ]
  %237 = phi i1 [ %10, %Flow16 ], [ undef, %b3 ]
  %238 = phi i32 [ %11, %Flow16 ], [ undef, %b3 ]
  %239 = phi i32 [ %12, %Flow16 ], [ undef, %b3 ]
  %240 = phi i32 [ %13, %Flow16 ], [ undef, %b3 ]
  %241 = phi i32 [ %14, %Flow16 ], [ undef, %b3 ]
  %242 = phi i1 [ %15, %Flow16 ], [ %36, %b3 ]
  call void @llvm.amdgcn.end.cf.i64(i64 %42)
  br label %Flow14, !amdgpu.uniform !0

latch:
  %v170 = and i32 %iu4.1.moved, 1
  %c171 = icmp ne i32 %v170, 0
  %c172 = xor i1 %bu3.1.moved, %c171
  br label %Flow16, !amdgpu.uniform !0

Flow11:
  %243 = phi i1 [ %375, %b4 ], [ %43, %Flow ]
  %244 = phi i32 [ %374, %b4 ], [ %44, %Flow ]
  %245 = phi i1 [ %c71, %b4 ], [ %45, %Flow ]
  %246 = phi i1 [ %380, %b4 ], [ %46, %Flow ]
  %247 = phi i1 [ %c71, %b4 ], [ %47, %Flow ]
  %248 = phi i1 [ %373, %b4 ], [ %48, %Flow ]
  %249 = phi i32 [ %381, %b4 ], [ %49, %Flow ]
  %250 = phi i32 [ %372, %b4 ], [ %50, %Flow ]
  %251 = phi i1 [ %371, %b4 ], [ %51, %Flow ]
  %252 = phi i32 [ %376, %b4 ], [ %52, %Flow ]
  %253 = phi i32 [ %370, %b4 ], [ %53, %Flow ]
  %254 = phi i1 [ %378, %b4 ], [ %54, %Flow ]
  %255 = phi i1 [ %377, %b4 ], [ %55, %Flow ]
  %256 = phi i32 [ %369, %b4 ], [ %56, %Flow ]
  %257 = phi i32 [ %367, %b4 ], [ %57, %Flow ]
  %258 = phi i1 [ %375, %b4 ], [ %58, %Flow ]
  %259 = phi i32 [ %374, %b4 ], [ %59, %Flow ]
  %260 = phi i1 [ %c71, %b4 ], [ %60, %Flow ]
  %261 = phi i1 [ %379, %b4 ], [ %61, %Flow ]
  %262 = phi i1 [ %380, %b4 ], [ %62, %Flow ]
  %263 = phi i1 [ %c71, %b4 ], [ %63, %Flow ]
  %264 = phi i1 [ %373, %b4 ], [ %64, %Flow ]
  %265 = phi i32 [ %381, %b4 ], [ %65, %Flow ]
  %266 = phi i32 [ %372, %b4 ], [ %66, %Flow ]
  %267 = phi i1 [ %371, %b4 ], [ %67, %Flow ]
  %268 = phi i32 [ %376, %b4 ], [ %68, %Flow ]
  %269 = phi i32 [ %370, %b4 ], [ %69, %Flow ]
  %270 = phi i1 [ %378, %b4 ], [ %70, %Flow ]
  %271 = phi i32 [ %369, %b4 ], [ %71, %Flow ]
  %272 = phi i32 [ %368, %b4 ], [ %72, %Flow ]
  %273 = phi i32 [ %367, %b4 ], [ %73, %Flow ]
  %274 = phi i1 [ %375, %b4 ], [ %74, %Flow ]
  %275 = phi i1 [ %bd6.1.moved.inv, %b4 ], [ %75, %Flow ]
  call void @llvm.amdgcn.end.cf.i64(i64 %78)
  %276 = call { i1, i64 } @llvm.amdgcn.if.i64(i1 %275)
  %277 = extractvalue { i1, i64 } %276, 0
  %278 = extractvalue { i1, i64 } %276, 1
  br i1 %277, label %b8, label %Flow12

b8:
  %v32 = lshr i32 %x0, 22
  %c173 = trunc i32 %u2.load9 to i1
  %c174 = xor i1 %270, %c173
  %v175 = sub i32 %v8, 3087
  %v176 = and i32 %u0.load7, 2
  %c177 = icmp eq i32 %v176, 0
  %v179 = and i32 %v19, 2
  %c180 = icmp ne i32 %v179, 0
  %c181 = or i1 %261, %c180
  %v182 = and i32 %268, 3
  %v183 = lshr i32 %v38, %v182
  %c184 = icmp ne i32 %u0.load7, %u2.load9
  %c185 = select i1 %c174, i1 %c177, i1 %c184
  %c186 = or i1 %c181, %270
  %v188 = shl i32 %268, 9
  %c189 = icmp sge i32 %v9, %u2.load9
  %v190 = and i32 %u1.load8, %u0.load7
  %v191 = select i1 %c181, i32 1, i32 0
  %v192 = select i1 %c186, i32 2, i32 0
  %v193 = or i32 %v191, %v192
  %v194 = select i1 %263, i32 4, i32 0
  %v195 = or i32 %v193, %v194
  %v196 = select i1 %262, i32 8, i32 0
  %v197 = or i32 %v195, %v196
  %v198 = select i1 %264, i32 16, i32 0
  %v199 = or i32 %v197, %v198
  %v200 = select i1 %260, i32 32, i32 0
  %v201 = or i32 %v199, %v200
  %v202 = select i1 %258, i32 64, i32 0
  %v203 = or i32 %v201, %v202
  %v204 = select i1 %c174, i32 128, i32 0
  %v205 = or i32 %v203, %v204
  %v206 = select i1 %c189, i32 256, i32 0
  %v207 = or i32 %v205, %v206
  %v208 = select i1 %c57, i32 512, i32 0
  %v209 = or i32 %v207, %v208
  %v210 = select i1 %270, i32 1024, i32 0
  %v211 = or i32 %v209, %v210
  %v212 = select i1 %267, i32 2048, i32 0
  %v213 = or i32 %v211, %v212
  %v214 = select i1 %c177, i32 4096, i32 0
  %v215 = or i32 %v213, %v214
  %v216 = select i1 %c185, i32 8192, i32 0
  %v217 = or i32 %v215, %v216
  %v218 = mul i32 %v217, 3
  %v219 = add i32 %v218, %v15
  %v220 = mul i32 %266, 3
  %v221 = add i32 %v220, %v16
  %v223 = add i32 196605, %v18
  %v224 = mul i32 %v175, 3
  %v225 = add i32 %v224, %v19
  %v226 = call i32 @llvm.amdgcn.mul.u24.i32(i32 %v27, i32 3)
  %v227 = add i32 %v226, %v21
  %v228 = mul i32 %v188, 3
  %v229 = add i32 %v228, %265
  %v230 = mul i32 %lane, 28
  %idxprom4 = sext i32 %v230 to i64
  %v231 = getelementptr i32, ptr addrspace(1) %1, i64 %idxprom4
  %279 = insertelement <4 x i32> poison, i32 %v219, i32 0
  %280 = insertelement <4 x i32> %279, i32 %v221, i32 1
  %281 = insertelement <4 x i32> %280, i32 %v223, i32 2
  %282 = insertelement <4 x i32> %281, i32 %v225, i32 3
  store <4 x i32> %282, ptr addrspace(1) %v231, align 4
  %v236 = getelementptr i32, ptr addrspace(1) %v231, i32 4
  %283 = insertelement <4 x i32> poison, i32 %v227, i32 0
  %284 = insertelement <4 x i32> %283, i32 %v229, i32 1
  %285 = insertelement <4 x i32> %284, i32 %v183, i32 2
  %286 = insertelement <4 x i32> %285, i32 %v32, i32 3
  store <4 x i32> %286, ptr addrspace(1) %v236, align 4
  %v240 = getelementptr i32, ptr addrspace(1) %v231, i32 8
  %287 = insertelement <4 x i32> poison, i32 %v33, i32 0
  %288 = insertelement <4 x i32> %287, i32 %268, i32 1
  %289 = insertelement <4 x i32> %288, i32 %269, i32 2
  %290 = insertelement <4 x i32> %289, i32 %v36, i32 3
  store <4 x i32> %290, ptr addrspace(1) %v240, align 4
  %v244 = getelementptr i32, ptr addrspace(1) %v231, i32 12
  %291 = insertelement <4 x i32> <i32 1, i32 poison, i32 poison, i32 poison>, i32 %271, i32 1
  %292 = insertelement <4 x i32> %291, i32 %v38, i32 2
  %293 = insertelement <4 x i32> %292, i32 %v39, i32 3
  store <4 x i32> %293, ptr addrspace(1) %v244, align 4
  %v248 = getelementptr i32, ptr addrspace(1) %v231, i32 16
  %294 = insertelement <4 x i32> poison, i32 %272, i32 0
  %295 = insertelement <4 x i32> %294, i32 %v41, i32 1
  %296 = insertelement <4 x i32> %295, i32 %v42, i32 2
  %297 = insertelement <4 x i32> %296, i32 %273, i32 3
  store <4 x i32> %297, ptr addrspace(1) %v248, align 4
  %v252 = getelementptr i32, ptr addrspace(1) %v231, i32 20
  %298 = insertelement <4 x i32> poison, i32 %v6, i32 0
  %299 = insertelement <4 x i32> %298, i32 %v8, i32 1
  %300 = insertelement <4 x i32> %299, i32 %v9, i32 2
  %301 = insertelement <4 x i32> %300, i32 %v190, i32 3
  store <4 x i32> %301, ptr addrspace(1) %v252, align 4
  %v256 = getelementptr i32, ptr addrspace(1) %v231, i32 24
  %302 = insertelement <4 x i32> poison, i32 %259, i32 0
  %303 = insertelement <4 x i32> %302, i32 %v13, i32 1
  %304 = insertelement <4 x i32> %303, i32 7, i32 2
  %305 = insertelement <4 x i32> %304, i32 %u2.load9, i32 3
  store <4 x i32> %305, ptr addrspace(1) %v256, align 4
  br label %Flow12, !amdgpu.uniform !0

UnifiedReturnBlock:
  call void @llvm.amdgcn.end.cf.i64(i64 %97)
  ret void

irr.guard:
  %phi.broken = phi i64 [ %383, %Flow17 ], [ 0, %entry ]
  %n6.0.moved = phi i32 [ 0, %entry ], [ %335, %Flow17 ]
  %n2.0.moved = phi i32 [ 0, %entry ], [ %334, %Flow17 ]
  %bd6.0.moved = phi i1 [ %c58, %entry ], [ %333, %Flow17 ]
  %bd4.0.moved = phi i1 [ %c51, %entry ], [ %332, %Flow17 ]
  %bd3.0.moved = phi i1 [ %c49, %entry ], [ %331, %Flow17 ]
  %bd0.0.moved = phi i1 [ true, %entry ], [ %330, %Flow17 ]
  %iu13.0.moved = phi i32 [ %v22, %entry ], [ %329, %Flow17 ]
  %id0.0.moved = phi i32 [ %v23, %entry ], [ %328, %Flow17 ]
  %id8.0.moved = phi i32 [ %v34, %entry ], [ %327, %Flow17 ]
  %bu3.0.moved = phi i1 [ %c46, %entry ], [ %326, %Flow17 ]
  %bu2.0.moved = phi i1 [ %c45, %entry ], [ %325, %Flow17 ]
  %id12.0.moved = phi i32 [ %v37, %entry ], [ %324, %Flow17 ]
  %id15.0.moved = phi i32 [ %v40, %entry ], [ %323, %Flow17 ]
  %n6.2.moved = phi i32 [ 0, %entry ], [ %322, %Flow17 ]
  %n2.2.moved = phi i32 [ 0, %entry ], [ %321, %Flow17 ]
  %iu4.1.moved = phi i32 [ %v11, %entry ], [ %320, %Flow17 ]
  %bd4.1.moved = phi i1 [ %c51, %entry ], [ %319, %Flow17 ]
  %bd3.1.moved = phi i1 [ %c49, %entry ], [ %318, %Flow17 ]
  %bd2.0.moved = phi i1 [ false, %entry ], [ %317, %Flow17 ]
  %iu13.1.moved = phi i32 [ %v22, %entry ], [ %316, %Flow17 ]
  %id0.2.moved = phi i32 [ %v23, %entry ], [ %315, %Flow17 ]
  %bu4.1.moved = phi i1 [ false, %entry ], [ %30, %Flow17 ]
  %id8.1.moved = phi i32 [ %v34, %entry ], [ %314, %Flow17 ]
  %id9.1.moved = phi i32 [ %v35, %entry ], [ %313, %Flow17 ]
  %bu3.1.moved = phi i1 [ %c46, %entry ], [ %312, %Flow17 ]
  %bu2.1.moved = phi i1 [ %c45, %entry ], [ %311, %Flow17 ]
  %id18.1.moved = phi i32 [ %v43, %entry ], [ %310, %Flow17 ]
  %Guard.b3 = phi i1 [ %c60, %entry ], [ %309, %Flow17 ]
  %Guard.b3.inv = xor i1 %Guard.b3, true
  %306 = call { i1, i64 } @llvm.amdgcn.if.i64(i1 %Guard.b3.inv)
  %307 = extractvalue { i1, i64 } %306, 0
  %308 = extractvalue { i1, i64 } %306, 1
  br i1 %307, label %b1, label %Flow13

Flow17:
  %309 = phi i1 [ false, %b2 ], [ %16, %Flow14 ]
  %310 = phi i32 [ undef, %b2 ], [ %125, %Flow14 ]
  %311 = phi i1 [ undef, %b2 ], [ %126, %Flow14 ]
  %312 = phi i1 [ undef, %b2 ], [ %127, %Flow14 ]
  %313 = phi i32 [ undef, %b2 ], [ %128, %Flow14 ]
  %314 = phi i32 [ undef, %b2 ], [ %129, %Flow14 ]
  %315 = phi i32 [ undef, %b2 ], [ %130, %Flow14 ]
  %316 = phi i32 [ undef, %b2 ], [ %131, %Flow14 ]
  %317 = phi i1 [ undef, %b2 ], [ %132, %Flow14 ]
  %318 = phi i1 [ undef, %b2 ], [ %133, %Flow14 ]
  %319 = phi i1 [ undef, %b2 ], [ %134, %Flow14 ]
  %320 = phi i32 [ undef, %b2 ], [ %135, %Flow14 ]
  %321 = phi i32 [ undef, %b2 ], [ %136, %Flow14 ]
  %322 = phi i32 [ undef, %b2 ], [ %137, %Flow14 ]
  %323 = phi i32 [ %193, %b2 ], [ %138, %Flow14 ]
  %324 = phi i32 [ %192, %b2 ], [ %139, %Flow14 ]
  %325 = phi i1 [ %c72, %b2 ], [ %140, %Flow14 ]
  %326 = phi i1 [ %c73, %b2 ], [ %141, %Flow14 ]
  %327 = phi i32 [ %v69, %b2 ], [ %142, %Flow14 ]
  %328 = phi i32 [ %189, %b2 ], [ %143, %Flow14 ]
  %329 = phi i32 [ %v83, %b2 ], [ %144, %Flow14 ]
  %330 = phi i1 [ %188, %b2 ], [ %145, %Flow14 ]
  %331 = phi i1 [ %c82, %b2 ], [ %146, %Flow14 ]
  %332 = phi i1 [ %c80, %b2 ], [ %147, %Flow14 ]
  %333 = phi i1 [ %186, %b2 ], [ %148, %Flow14 ]
  %334 = phi i32 [ %v74, %b2 ], [ %149, %Flow14 ]
  %335 = phi i32 [ %184, %b2 ], [ %150, %Flow14 ]
  %336 = phi i1 [ false, %b2 ], [ %151, %Flow14 ]
  %337 = phi i1 [ true, %b2 ], [ %152, %Flow14 ]
  %338 = phi i32 [ undef, %b2 ], [ %153, %Flow14 ]
  %339 = phi i32 [ undef, %b2 ], [ %154, %Flow14 ]
  %340 = phi i32 [ undef, %b2 ], [ %155, %Flow14 ]
  %341 = phi i1 [ undef, %b2 ], [ %156, %Flow14 ]
  %342 = phi i32 [ undef, %b2 ], [ %157, %Flow14 ]
  %343 = phi i32 [ undef, %b2 ], [ %158, %Flow14 ]
  %344 = phi i32 [ undef, %b2 ], [ %160, %Flow14 ]
  %345 = phi i32 [ undef, %b2 ], [ %161, %Flow14 ]
  %346 = phi i1 [ undef, %b2 ], [ %162, %Flow14 ]
  %347 = phi i1 [ undef, %b2 ], [ %163, %Flow14 ]
  %348 = phi i1 [ undef, %b2 ], [ %164, %Flow14 ]
  %349 = phi i1 [ undef, %b2 ], [ %165, %Flow14 ]
  %350 = phi i1 [ undef, %b2 ], [ %166, %Flow14 ]
  %351 = phi i32 [ undef, %b2 ], [ %167, %Flow14 ]
  %352 = phi i1 [ undef, %b2 ], [ %168, %Flow14 ]
  %353 = phi i32 [ undef, %b2 ], [ %169, %Flow14 ]
  %354 = phi i32 [ undef, %b2 ], [ %170, %Flow14 ]
  %355 = phi i1 [ undef, %b2 ], [ %171, %Flow14 ]
  %356 = phi i1 [ undef, %b2 ], [ %172, %Flow14 ]
  %357 = phi i32 [ undef, %b2 ], [ %173, %Flow14 ]
  %358 = phi i32 [ undef, %b2 ], [ %174, %Flow14 ]
  %359 = phi i32 [ undef, %b2 ], [ %176, %Flow14 ]
  %360 = phi i32 [ undef, %b2 ], [ %177, %Flow14 ]
  %361 = phi i1 [ undef, %b2 ], [ %178, %Flow14 ]
  %362 = phi i1 [ undef, %b2 ], [ %179, %Flow14 ]
  %363 = phi i1 [ undef, %b2 ], [ %180, %Flow14 ]
  %364 = phi i1 [ undef, %b2 ], [ %181, %Flow14 ]
  %365 = phi i32 [ undef, %b2 ], [ %182, %Flow14 ]
  %366 = phi i1 [ undef, %b2 ], [ %183, %Flow14 ]
  %367 = phi i32 [ %194, %b2 ], [ undef, %Flow14 ]
  %368 = phi i32 [ %193, %b2 ], [ undef, %Flow14 ]
  %369 = phi i32 [ %192, %b2 ], [ undef, %Flow14 ]
  %370 = phi i32 [ %191, %b2 ], [ undef, %Flow14 ]
  %371 = phi i1 [ %190, %b2 ], [ undef, %Flow14 ]
  %372 = phi i32 [ %189, %b2 ], [ undef, %Flow14 ]
  %373 = phi i1 [ %188, %b2 ], [ undef, %Flow14 ]
  %374 = phi i32 [ %187, %b2 ], [ undef, %Flow14 ]
  %375 = phi i1 [ %186, %b2 ], [ undef, %Flow14 ]
  %376 = phi i32 [ %v69, %b2 ], [ undef, %Flow14 ]
  %377 = phi i1 [ %c72, %b2 ], [ undef, %Flow14 ]
  %378 = phi i1 [ %c73, %b2 ], [ undef, %Flow14 ]
  %379 = phi i1 [ %c80, %b2 ], [ undef, %Flow14 ]
  %380 = phi i1 [ %c82, %b2 ], [ undef, %Flow14 ]
  %381 = phi i32 [ %v83, %b2 ], [ undef, %Flow14 ]
  %382 = phi i1 [ %c76, %b2 ], [ %35, %Flow14 ]
  call void @llvm.amdgcn.end.cf.i64(i64 %198)
  %383 = call i64 @llvm.amdgcn.if.break.i64(i1 %382, i64 %phi.broken)
  %384 = call i1 @llvm.amdgcn.loop.i64(i64 %383)
  br i1 %384, label %loop.exit.guard, label %irr.guard

loop.exit.guard:
  call void @llvm.amdgcn.end.cf.i64(i64 %383)
  %bd6.1.moved.inv = xor i1 %375, true
  %Guard.b4.inv = xor i1 %337, true
  %385 = call { i1, i64 } @llvm.amdgcn.if.i64(i1 %Guard.b4.inv)
  %386 = extractvalue { i1, i64 } %385, 0
  %387 = extractvalue { i1, i64 } %385, 1
  br i1 %386, label %loop.exit.guard10, label %Flow

loop.exit.guard10:
  br label %Flow, !amdgpu.uniform !0
}

declare noundef i32 @llvm.amdgcn.workitem.id.x() #1

declare i32 @llvm.ctlz.i32(i32, i1 immarg) #1

declare i32 @llvm.amdgcn.mul.u24.i32(i32, i32) #1

declare noundef align 4 ptr addrspace(4) @llvm.amdgcn.kernarg.segment.ptr() #1

declare { i1, i64 } @llvm.amdgcn.if.i64(i1) #2

declare { i1, i64 } @llvm.amdgcn.else.i64.i64(i64) #2

declare i64 @llvm.amdgcn.if.break.i64(i1, i64) #3

declare i1 @llvm.amdgcn.loop.i64(i64) #2

declare void @llvm.amdgcn.end.cf.i64(i64) #2

attributes #0 = { "amdgpu-flat-work-group-size"="1,64" "amdgpu-num-sgpr"="48" "amdgpu-num-vgpr"="8" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { nocallback nofree nounwind willreturn }
attributes #3 = { nocallback nofree nounwind willreturn memory(none) }

!0 = !{}
