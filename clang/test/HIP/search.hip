// Open addressing: a probe ends on a hit, on an empty slot, or after 24 steps.

// RUN: %host "%s" -o "%t.host" && "%t.host" > "%t.launch"
// RUN: %hip --offload-arch=gfx90a "%s" -o - | cat - "%t.launch" > "%t.wave64.ll"
// RUN: %hip --offload-arch=gfx1030 "%s" -o - | cat - "%t.launch" > "%t.wave32.ll"
// RUN: %simulate -mcpu=gfx90a "%t.wave64.ll"
// RUN: %simulate -mcpu=gfx90a -llc-arg=-global-isel "%t.wave64.ll"
// RUN: %simulate -mcpu=gfx1030 "%t.wave32.ll"
// RUN: %simulate -mcpu=gfx1030 -llc-arg=-O0 "%t.wave32.ll"

// RUN: opt -passes='print<uniformity>' -disable-output "%t.wave32.ll" 2>&1 | FileCheck "%s"
// CHECK: CYCLES WITH DIVERGENT EXIT

#include "../Inputs/hip.h"

__global__ void test(const uint *in, uint *out) {
  uint id = __builtin_amdgcn_workitem_id_x();
  uint key = in[id] % 16, slot = id, found = 1000;
  for (uint step = 1; step <= 24; ++step) {
    slot = (slot + step) % 256;
    if (in[slot] < 12)
      break;
    if (in[slot] % 16 == key) {
      found = step;
      break;
    }
  }
  out[id] = 256 * found + slot;
}
