// A prime, or else the largest proper divisor. Below 2, nothing is written.

// RUN: %lower < "%s" > "%t.ll"
// RUN: sed -n 's,^// BUFFER,; BUFFER,p' "%s" | cat - %inputs/lanes.launch >> "%t.ll"
// RUN: %simulate -mcpu=gfx900 "%t.ll"
// RUN: %simulate -mcpu=gfx900 -llc-arg=-global-isel "%t.ll"
// RUN: %simulate -mcpu=gfx1100 "%t.ll"
// RUN: %simulate -mcpu=gfx1100 -llc-arg=-O0 "%t.ll"

// RUN: FileCheck "%s" < "%t.ll"
// CHECK-COUNT-3: ret void

// BUFFER: %0 i32 0 1 2 4 9 35 49 97 121 143 221 251
// BUFFER: %1 i32 -1 -1 -1 -1 -1 -1 -1 -1 -1 -1 -1 -1 -> -1 -1 2 2 3 7 7 97 11 13 17 251

gpu.module @kernels {
  gpu.func @test(%in: memref<256xi32, 1>, %out: memref<256xi32, 1>) kernel {
    %id = gpu.thread_id x
    %c0 = arith.constant 0 : i32
    %c1 = arith.constant 1 : i32
    %c2 = arith.constant 2 : i32
    %n = memref.load %in[%id] : memref<256xi32, 1>
    %small = arith.cmpi ult, %n, %c2 : i32
    cf.cond_br %small, ^none, ^try(%c2 : i32)
  ^none:
    gpu.return
  ^try(%d: i32):
    %square = arith.muli %d, %d : i32
    %past = arith.cmpi ugt, %square, %n : i32
    cf.cond_br %past, ^prime, ^divide
  ^prime:
    memref.store %n, %out[%id] : memref<256xi32, 1>
    gpu.return
  ^divide:
    %rest = arith.remui %n, %d : i32
    %divides = arith.cmpi eq, %rest, %c0 : i32
    %next = arith.addi %d, %c1 : i32
    cf.cond_br %divides, ^factor, ^try(%next : i32)
  ^factor:
    %cofactor = arith.divui %n, %d : i32
    memref.store %cofactor, %out[%id] : memref<256xi32, 1>
    gpu.return
  }
}
