// More values than registers are live across a divergent loop and branch.

// RUN: %host "%s" -o "%t.host" && "%t.host" > "%t.launch"
// RUN: %opencl -mcpu=gfx900 "%s" -o - | cat - "%t.launch" > "%t.wave64.ll"
// RUN: %opencl -mcpu=gfx1100 "%s" -o - | cat - "%t.launch" > "%t.wave32.ll"
// RUN: %simulate -mcpu=gfx900 "%t.wave64.ll"
// RUN: %simulate -mcpu=gfx900 -llc-arg=-global-isel "%t.wave64.ll"
// RUN: %simulate -mcpu=gfx1100 "%t.wave32.ll"
// RUN: %simulate -mcpu=gfx1100 -llc-arg=-O0 "%t.wave32.ll"

// RUN: llc -mcpu=gfx900 "%t.wave64.ll" -o - | FileCheck "%s"
// CHECK: .vgpr_spill_count: {{[1-9]}}

__attribute__((amdgpu_num_vgpr(16)))
kernel void test(global const uint *in, global uint *out) {
  uint id = __builtin_amdgcn_workitem_id_x();
  uint v[24];
#pragma unroll
  for (uint i = 0; i < 24; ++i)
    v[i] = in[id + i];
  for (uint round = in[id] % 5; round; --round) {
    if (v[0] & 1) {
#pragma unroll
      for (uint i = 0; i < 24; i += 2)
        v[i] += v[23 - i] * round;
    } else {
#pragma unroll
      for (uint i = 1; i < 24; i += 2)
        v[i] ^= v[(i + 5) % 24] >> 1;
      ++v[0];
    }
  }
  uint hash = 0;
#pragma unroll
  for (uint i = 0; i < 24; ++i)
    hash = 31 * hash + v[i];
  out[id] = hash;
}
