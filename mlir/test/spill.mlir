// Row n of Pascal's triangle does not fit the budget. The sum of its squares is
// (2n choose n), here modulo 2^32.

// RUN: %lower < "%s" > "%t.ll"
// RUN: sed -n 's,^// BUFFER,; BUFFER,p' "%s" | cat - %inputs/lanes.launch >> "%t.ll"
// RUN: %simulate -mcpu=gfx900 "%t.ll"
// RUN: %simulate -mcpu=gfx900 -llc-arg=-global-isel "%t.ll"
// RUN: %simulate -mcpu=gfx1100 "%t.ll"
// RUN: %simulate -mcpu=gfx1100 -llc-arg=-O0 "%t.ll"

// RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 "%t.ll" -o - | FileCheck "%s"
// CHECK: .vgpr_spill_count: {{[1-9]}}

// BUFFER: %0 i32 0 1 2 3 5 8 11 12 13 17 22 23
// BUFFER: %1 i32 -1 -1 -1 -1 -1 -1 -1 -1 -1 -1 -1 -1 -> 1 2 6 20 252 12870 705432 2704156 10400600 2333606220 3859955976 4273388464

gpu.module @kernels {
  gpu.func @test(%in: memref<256xi32, 1>, %out: memref<256xi32, 1>) kernel
      attributes {passthrough = [["amdgpu-num-vgpr", "16"]]} {
    %id = gpu.thread_id x
    %c0 = arith.constant 0 : i32
    %c1 = arith.constant 1 : i32
    %n = memref.load %in[%id] : memref<256xi32, 1>
    %one = arith.constant dense<[1, 0, 0, 0]> : vector<4xi32>
    %zero = arith.constant dense<0> : vector<4xi32>
    %row:6 = scf.for %i = %c0 to %n step %c1
        iter_args(%a0 = %one, %a1 = %zero, %a2 = %zero, %a3 = %zero, %a4 = %zero, %a5 = %zero)
        -> (vector<4xi32>, vector<4xi32>, vector<4xi32>, vector<4xi32>, vector<4xi32>, vector<4xi32>) : i32 {
      %b0 = vector.shuffle %zero, %a0 [3, 4, 5, 6] : vector<4xi32>, vector<4xi32>
      %b1 = vector.shuffle %a0, %a1 [3, 4, 5, 6] : vector<4xi32>, vector<4xi32>
      %b2 = vector.shuffle %a1, %a2 [3, 4, 5, 6] : vector<4xi32>, vector<4xi32>
      %b3 = vector.shuffle %a2, %a3 [3, 4, 5, 6] : vector<4xi32>, vector<4xi32>
      %b4 = vector.shuffle %a3, %a4 [3, 4, 5, 6] : vector<4xi32>, vector<4xi32>
      %b5 = vector.shuffle %a4, %a5 [3, 4, 5, 6] : vector<4xi32>, vector<4xi32>
      %d0 = arith.addi %a0, %b0 : vector<4xi32>
      %d1 = arith.addi %a1, %b1 : vector<4xi32>
      %d2 = arith.addi %a2, %b2 : vector<4xi32>
      %d3 = arith.addi %a3, %b3 : vector<4xi32>
      %d4 = arith.addi %a4, %b4 : vector<4xi32>
      %d5 = arith.addi %a5, %b5 : vector<4xi32>
      scf.yield %d0, %d1, %d2, %d3, %d4, %d5
          : vector<4xi32>, vector<4xi32>, vector<4xi32>, vector<4xi32>, vector<4xi32>, vector<4xi32>
    }
    %q0 = arith.muli %row#0, %row#0 : vector<4xi32>
    %q1 = arith.muli %row#1, %row#1 : vector<4xi32>
    %q2 = arith.muli %row#2, %row#2 : vector<4xi32>
    %q3 = arith.muli %row#3, %row#3 : vector<4xi32>
    %q4 = arith.muli %row#4, %row#4 : vector<4xi32>
    %q5 = arith.muli %row#5, %row#5 : vector<4xi32>
    %s0 = vector.reduction <add>, %q0 : vector<4xi32> into i32
    %s1 = vector.reduction <add>, %q1, %s0 : vector<4xi32> into i32
    %s2 = vector.reduction <add>, %q2, %s1 : vector<4xi32> into i32
    %s3 = vector.reduction <add>, %q3, %s2 : vector<4xi32> into i32
    %s4 = vector.reduction <add>, %q4, %s3 : vector<4xi32> into i32
    %s5 = vector.reduction <add>, %q5, %s4 : vector<4xi32> into i32
    memref.store %s5, %out[%id] : memref<256xi32, 1>
    gpu.return
  }
}
