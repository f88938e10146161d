// The greatest common divisor of the inputs i and i + 12, by subtraction. The cycle
// is entered at the side that is larger.

// RUN: %lower < "%s" > "%t.ll"
// RUN: sed -n 's,^// BUFFER,; BUFFER,p' "%s" | cat - %inputs/lanes.launch >> "%t.ll"
// RUN: %simulate -mcpu=gfx900 "%t.ll"
// RUN: %simulate -mcpu=gfx900 -llc-arg=-global-isel "%t.ll"
// RUN: %simulate -mcpu=gfx1100 "%t.ll"
// RUN: %simulate -mcpu=gfx1100 -llc-arg=-O0 "%t.ll"

// RUN: opt -passes='print<cycles>' -disable-output "%t.ll" 2>&1 | FileCheck "%s"
// CHECK: entries({{[^ )]+ [^ )]+}}

// BUFFER: %0 i32 12 18 7 1 35 21 100 17 64 9 91 30 18 12 7 9 21 34 75 51 48 28 65 42
// BUFFER: %1 i32 -1 -1 -1 -1 -1 -1 -1 -1 -1 -1 -1 -1 -> 6 6 7 1 7 1 25 17 16 1 13 6

gpu.module @kernels {
  gpu.func @test(%in: memref<256xi32, 1>, %out: memref<256xi32, 1>) kernel {
    %id = gpu.thread_id x
    %c12 = arith.constant 12 : index
    %other = arith.addi %id, %c12 : index
    %a = memref.load %in[%id] : memref<256xi32, 1>
    %b = memref.load %in[%other] : memref<256xi32, 1>
    %gcd = scf.execute_region -> i32 {
      %larger = arith.cmpi ugt, %a, %b : i32
      cf.cond_br %larger, ^left(%a, %b : i32, i32), ^right(%a, %b : i32, i32)
    ^left(%la: i32, %lb: i32):
      %less_a = arith.subi %la, %lb : i32
      %still_larger = arith.cmpi ugt, %less_a, %lb : i32
      cf.cond_br %still_larger, ^left(%less_a, %lb : i32, i32), ^right(%less_a, %lb : i32, i32)
    ^right(%ra: i32, %rb: i32):
      %same = arith.cmpi eq, %ra, %rb : i32
      cf.cond_br %same, ^done, ^subtract
    ^subtract:
      %less_b = arith.subi %rb, %ra : i32
      %now_larger = arith.cmpi ugt, %ra, %less_b : i32
      cf.cond_br %now_larger, ^left(%ra, %less_b : i32, i32), ^right(%ra, %less_b : i32, i32)
    ^done:
      scf.yield %ra : i32
    }
    memref.store %gcd, %out[%id] : memref<256xi32, 1>
    gpu.return
  }
}
