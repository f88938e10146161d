// The input is twelve keys, then twelve primes. Each thread finds the place of its
// key among the primes by bisection, or 99.

// RUN: %lower < "%s" > "%t.ll"
// RUN: sed -n 's,^// BUFFER,; BUFFER,p' "%s" | cat - %inputs/lanes.launch >> "%t.ll"
// RUN: %simulate -mcpu=gfx900 "%t.ll"
// RUN: %simulate -mcpu=gfx900 -llc-arg=-global-isel "%t.ll"
// RUN: %simulate -mcpu=gfx1100 "%t.ll"
// RUN: %simulate -mcpu=gfx1100 -llc-arg=-O0 "%t.ll"

// BUFFER: %0 i32 2 37 1 13 14 40 5 23 24 3 31 11 2 3 5 7 11 13 17 19 23 29 31 37
// BUFFER: %1 i32 -1 -1 -1 -1 -1 -1 -1 -1 -1 -1 -1 -1 -> 0 11 99 5 99 99 2 8 99 1 10 4

gpu.module @kernels {
  gpu.func @test(%in: memref<256xi32, 1>, %out: memref<256xi32, 1>) kernel {
    %id = gpu.thread_id x
    %c0 = arith.constant 0 : i32
    %c1 = arith.constant 1 : i32
    %c12 = arith.constant 12 : i32
    %c99 = arith.constant 99 : i32
    %key = memref.load %in[%id] : memref<256xi32, 1>
    %end:3 = scf.while (%low = %c0, %high = %c12, %place = %c99) : (i32, i32, i32) -> (i32, i32, i32) {
      %open = arith.cmpi ult, %low, %high : i32
      %missing = arith.cmpi eq, %place, %c99 : i32
      %again = arith.andi %open, %missing : i1
      scf.condition(%again) %low, %high, %place : i32, i32, i32
    } do {
    ^bb0(%low: i32, %high: i32, %place: i32):
      %sum = arith.addi %low, %high : i32
      %middle = arith.shrui %sum, %c1 : i32
      %offset = arith.addi %middle, %c12 : i32
      %index = arith.index_castui %offset : i32 to index
      %prime = memref.load %in[%index] : memref<256xi32, 1>
      %below = arith.cmpi ult, %prime, %key : i32
      %next:3 = scf.if %below -> (i32, i32, i32) {
        %above = arith.addi %middle, %c1 : i32
        scf.yield %above, %high, %place : i32, i32, i32
      } else {
        %hit = arith.cmpi eq, %prime, %key : i32
        %found = arith.select %hit, %middle, %place : i32
        scf.yield %low, %middle, %found : i32, i32, i32
      }
      scf.yield %next#0, %next#1, %next#2 : i32, i32, i32
    }
    memref.store %end#2, %out[%id] : memref<256xi32, 1>
    gpu.return
  }
}
