// Three labels that jump to each other, with a way in at each.

// RUN: %host "%s" -o "%t.host" && "%t.host" > "%t.launch"
// RUN: %hip --offload-arch=gfx90a "%s" -o - | cat - "%t.launch" > "%t.wave64.ll"
// RUN: %hip --offload-arch=gfx1030 "%s" -o - | cat - "%t.launch" > "%t.wave32.ll"
// RUN: %simulate -mcpu=gfx90a "%t.wave64.ll"
// RUN: %simulate -mcpu=gfx90a -llc-arg=-global-isel "%t.wave64.ll"
// RUN: %simulate -mcpu=gfx1030 "%t.wave32.ll"
// RUN: %simulate -mcpu=gfx1030 -llc-arg=-O0 "%t.wave32.ll"

// The cycle still has two entries after clang's optimizer.
// RUN: opt -passes='print<cycles>' -disable-output "%t.wave32.ll" 2>&1 | FileCheck "%s"
// CHECK: entries({{[^ )]+ [^ )]+}}

#include "../Inputs/hip.h"

__global__ void test(const uint *in, uint *out) {
  uint id = __builtin_amdgcn_workitem_id_x();
  uint x = in[id], trace = 0, fuel = 12;
  if (x % 3 == 1)
    goto green;
  if (x % 3 == 2)
    goto blue;
red:
  trace = 4 * trace + 1;
  x = in[(x + trace) % 256];
  if (!fuel--)
    goto done;
  if (x & 1)
    goto blue;
green:
  trace = 4 * trace + 2;
  x = in[(x ^ trace) % 256];
  if (x & 2)
    goto red;
blue:
  trace = 4 * trace + 3;
  x = in[(x + id) % 256];
  if (x > 40)
    goto red;
done:
  out[id] = trace ^ x;
}
