// Early returns from a kernel, and from a function that is called divergently.

// RUN: %host "%s" -o "%t.host" && "%t.host" > "%t.launch"
// RUN: %hip --offload-arch=gfx90a "%s" -o - | cat - "%t.launch" > "%t.wave64.ll"
// RUN: %hip --offload-arch=gfx1030 "%s" -o - | cat - "%t.launch" > "%t.wave32.ll"
// RUN: %simulate -mcpu=gfx90a "%t.wave64.ll"
// RUN: %simulate -mcpu=gfx90a -llc-arg=-global-isel "%t.wave64.ll"
// RUN: %simulate -mcpu=gfx1030 "%t.wave32.ll"
// RUN: %simulate -mcpu=gfx1030 -llc-arg=-O0 "%t.wave32.ll"

// RUN: opt -passes='print<uniformity>' -disable-output "%t.wave32.ll" 2>&1 | FileCheck "%s"
// CHECK-COUNT-3: DIVERGENT: br i1

#include "../Inputs/hip.h"

__device__ __attribute__((noinline)) static uint run(const uint *in, uint at) {
  if (in[at] > 220)
    return 100;
  for (uint i = 1; i < 16; ++i) {
    if (in[at + i] < 30)
      return 200 + i;
    if (in[at + i] < in[at + i - 1])
      return i;
  }
  return 0;
}

__global__ void test(const uint *in, uint *out) {
  uint id = __builtin_amdgcn_workitem_id_x();
  if (in[id] % 5 == 0)
    return;
  uint length = run(in, id);
  if (length == 1)
    return;
  out[id] = length;
}
