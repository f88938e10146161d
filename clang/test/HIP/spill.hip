// A shift register that is larger than the budget, in a loop with two exits.

// RUN: %host "%s" -o "%t.host" && "%t.host" > "%t.launch"
// RUN: %hip --offload-arch=gfx90a "%s" -o - | cat - "%t.launch" > "%t.wave64.ll"
// RUN: %hip --offload-arch=gfx1030 "%s" -o - | cat - "%t.launch" > "%t.wave32.ll"
// RUN: %simulate -mcpu=gfx90a "%t.wave64.ll"
// RUN: %simulate -mcpu=gfx90a -llc-arg=-global-isel "%t.wave64.ll"
// RUN: %simulate -mcpu=gfx1030 "%t.wave32.ll"
// RUN: %simulate -mcpu=gfx1030 -llc-arg=-O0 "%t.wave32.ll"

// RUN: llc -mcpu=gfx90a "%t.wave64.ll" -o - | FileCheck "%s"
// CHECK: .vgpr_spill_count: {{[1-9]}}

#include "../Inputs/hip.h"

__attribute__((amdgpu_num_vgpr(12)))
__global__ void test(const uint *in, uint *out) {
  uint id = __builtin_amdgcn_workitem_id_x();
  uint v[36];
#pragma unroll
  for (uint i = 0; i < 36; ++i)
    v[i] = in[id + 2 * i];
  for (uint step = 0; step < id % 7; ++step) {
    uint feedback = v[0] + (v[11] ^ v[35]);
    if (feedback % 5 == 0)
      break;
#pragma unroll
    for (uint i = 0; i < 35; ++i)
      v[i] = v[i + 1] + step;
    v[35] = feedback;
  }
  uint hash = 0;
#pragma unroll
  for (uint i = 0; i < 36; ++i)
    hash = 33 * hash ^ v[i];
  out[id] = hash;
}
