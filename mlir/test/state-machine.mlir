// An automaton reads a number's bits from the top. Its state is the remainder
// modulo 3.

// RUN: %lower < "%s" > "%t.ll"
// RUN: sed -n 's,^// BUFFER,; BUFFER,p' "%s" | cat - %inputs/lanes.launch >> "%t.ll"
// RUN: %simulate -mcpu=gfx900 "%t.ll"
// RUN: %simulate -mcpu=gfx900 -llc-arg=-global-isel "%t.ll"
// RUN: %simulate -mcpu=gfx1100 "%t.ll"
// RUN: %simulate -mcpu=gfx1100 -llc-arg=-O0 "%t.ll"

// RUN: opt -mtriple=amdgcn -passes='print<uniformity>' -disable-output "%t.ll" 2>&1 | FileCheck "%s"
// CHECK: DIVERGENT: switch

// BUFFER: %0 i32 0 1 2 3 5 7 9 100 255 1000 65537 1234567
// BUFFER: %1 i32 -1 -1 -1 -1 -1 -1 -1 -1 -1 -1 -1 -1 -> 0 1 2 0 2 1 0 1 0 1 2 1

gpu.module @kernels {
  gpu.func @test(%in: memref<256xi32, 1>, %out: memref<256xi32, 1>) kernel {
    %id = gpu.thread_id x
    %c0 = arith.constant 0 : i32
    %c1 = arith.constant 1 : i32
    %c2 = arith.constant 2 : i32
    %c31 = arith.constant 31 : i32
    %c32 = arith.constant 32 : i32
    %n = memref.load %in[%id] : memref<256xi32, 1>
    %zeros = "llvm.intr.ctlz"(%n) <{is_zero_poison = false}> : (i32) -> i32
    %end = scf.for %i = %zeros to %c32 step %c1 iter_args(%state = %c0) -> i32 : i32 {
      %shift = arith.subi %c31, %i : i32
      %top = arith.shrui %n, %shift : i32
      %bit = arith.andi %top, %c1 : i32
      %which = arith.index_castui %state : i32 to index
      %next = scf.index_switch %which -> i32
      case 0 {
        scf.yield %bit : i32
      }
      case 1 {
        %set = arith.trunci %bit : i32 to i1
        %to = arith.select %set, %c0, %c2 : i32
        scf.yield %to : i32
      }
      default {
        %to = arith.addi %bit, %c1 : i32
        scf.yield %to : i32
      }
      scf.yield %next : i32
    }
    memref.store %end, %out[%id] : memref<256xi32, 1>
    gpu.return
  }
}
