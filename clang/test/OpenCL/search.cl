// Each work-item searches for its own key, and leaves the loop at its own time.

// RUN: %host "%s" -o "%t.host" && "%t.host" > "%t.launch"
// RUN: %opencl -mcpu=gfx900 "%s" -o - | cat - "%t.launch" > "%t.wave64.ll"
// RUN: %opencl -mcpu=gfx1100 "%s" -o - | cat - "%t.launch" > "%t.wave32.ll"
// RUN: %simulate -mcpu=gfx900 "%t.wave64.ll"
// RUN: %simulate -mcpu=gfx900 -llc-arg=-global-isel "%t.wave64.ll"
// RUN: %simulate -mcpu=gfx1100 "%t.wave32.ll"
// RUN: %simulate -mcpu=gfx1100 -llc-arg=-O0 "%t.wave32.ll"

// RUN: opt -passes='print<uniformity>' -disable-output "%t.wave32.ll" 2>&1 | FileCheck "%s"
// CHECK: CYCLES WITH DIVERGENT EXIT

kernel void test(global const uint *in, global uint *out) {
  uint id = __builtin_amdgcn_workitem_id_x();
  uint key = in[id] % 64;
  uint at = 256;
  bool rose = false;
  for (uint i = id + 1; i < id + 40; ++i) {
    if (in[i] % 64 == key) {
      at = i;
      break;
    }
    rose = in[i] > in[i - 1];
  }
  out[id] = 2 * at + rose;
}
