// Returns at three depths. Some work-items write nothing.

// RUN: %host "%s" -o "%t.host" && "%t.host" > "%t.launch"
// RUN: %opencl -mcpu=gfx900 "%s" -o - | cat - "%t.launch" > "%t.wave64.ll"
// RUN: %opencl -mcpu=gfx1100 "%s" -o - | cat - "%t.launch" > "%t.wave32.ll"
// RUN: %simulate -mcpu=gfx900 "%t.wave64.ll"
// RUN: %simulate -mcpu=gfx900 -llc-arg=-global-isel "%t.wave64.ll"
// RUN: %simulate -mcpu=gfx1100 "%t.wave32.ll"
// RUN: %simulate -mcpu=gfx1100 -llc-arg=-O0 "%t.wave32.ll"

// RUN: opt -passes='print<uniformity>' -disable-output "%t.wave32.ll" 2>&1 | FileCheck "%s"
// CHECK-COUNT-3: DIVERGENT: br i1

kernel void test(global const uint *in, global uint *out) {
  uint id = __builtin_amdgcn_workitem_id_x();
  uint n = in[id];
  if (n < 40)
    return;
  for (uint d = 2; d * d <= n; ++d) {
    if (n % d)
      continue;
    for (uint rest = n / d; rest > 1; rest /= d)
      if (rest % d) {
        out[id] = 1000 * d + rest;
        return;
      }
    return;
  }
  out[id] = n;
}
