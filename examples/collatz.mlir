// Each thread counts the Collatz steps of its own number, up to 200.

gpu.module @kernels {
  gpu.func @collatz(%numbers: memref<1024xi32, 1>, %steps: memref<1024xi32, 1>) kernel {
    %c0 = arith.constant 0 : i32
    %c1 = arith.constant 1 : i32
    %c3 = arith.constant 3 : i32
    %limit = arith.constant 200 : i32
    %id = gpu.thread_id x
    %n = memref.load %numbers[%id] : memref<1024xi32, 1>
    %end:2 = scf.while (%x = %n, %count = %c0) : (i32, i32) -> (i32, i32) {
      %above_one = arith.cmpi ugt, %x, %c1 : i32
      %in_budget = arith.cmpi ult, %count, %limit : i32
      %again = arith.andi %above_one, %in_budget : i1
      scf.condition(%again) %x, %count : i32, i32
    } do {
    ^bb0(%x: i32, %count: i32):
      %odd = arith.trunci %x : i32 to i1
      %next = scf.if %odd -> i32 {
        %triple = arith.muli %x, %c3 : i32
        %up = arith.addi %triple, %c1 : i32
        scf.yield %up : i32
      } else {
        %half = arith.shrui %x, %c1 : i32
        scf.yield %half : i32
      }
      %more = arith.addi %count, %c1 : i32
      scf.yield %next, %more : i32, i32
    }
    memref.store %end#1, %steps[%id] : memref<1024xi32, 1>
    gpu.return
  }
}
