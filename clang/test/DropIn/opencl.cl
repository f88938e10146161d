// OpenCL C becomes a code object in one command, with ROCm's device libraries.

// DEFINE: %{flags} = -target amdgcn-amd-amdhsa -mcpu=gfx1030 %device-libs -O2 "%s"
// RUN: clang %{flags} -o "%t.hsaco"
// RUN: clang-19 %{flags} -o "%t.stock"
// RUN: clang %{flags} -c -emit-llvm -o - | llc -mcpu=gfx1030 -filetype=obj -o "%t.llc"
// RUN: %is-ours "%t.hsaco" "%t.llc" "%t.stock"

// RUN: llvm-readelf -h -p .comment "%t.hsaco" | FileCheck "%s"
// CHECK: Type: DYN
// CHECK: Lanewise AMDGPU back end 19.1.7

kernel void search(global const float *table, global float *out) {
  size_t id = get_global_id(0);
  float found = -1;
  for (uint step = 0; step < 1000; ++step) {
    float entry = table[id + step];
    if (entry < 0)
      break;
    if (entry > id) {
      found = exp(entry);
      break;
    }
  }
  out[id] = found;
}
