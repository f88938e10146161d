// An interpreter. Each thread runs the bytecode from its own address.

// RUN: %host "%s" -o "%t.host" && "%t.host" > "%t.launch"
// RUN: %hip --offload-arch=gfx90a "%s" -o - | cat - "%t.launch" > "%t.wave64.ll"
// RUN: %hip --offload-arch=gfx1030 "%s" -o - | cat - "%t.launch" > "%t.wave32.ll"
// RUN: %simulate -mcpu=gfx90a "%t.wave64.ll"
// RUN: %simulate -mcpu=gfx90a -llc-arg=-global-isel "%t.wave64.ll"
// RUN: %simulate -mcpu=gfx1030 "%t.wave32.ll"
// RUN: %simulate -mcpu=gfx1030 -llc-arg=-O0 "%t.wave32.ll"

// RUN: opt -passes='print<uniformity>' -disable-output "%t.wave32.ll" 2>&1 | FileCheck "%s"
// CHECK: DIVERGENT: switch

#include "../Inputs/hip.h"

__global__ void test(const uint *in, uint *out) {
  uint id = __builtin_amdgcn_workitem_id_x();
  uint pc = id, a = id, b = 1;
  for (uint fuel = 40; fuel; --fuel) {
    uint op = in[pc++ % 256];
    switch (op % 8) {
    case 0:
      a += b;
      break;
    case 1:
      b = in[a % 256];
      break;
    case 2:
      a *= 3;
      __attribute__((fallthrough));
    case 3:
      b ^= a;
      break;
    case 4:
      if (a & 1)
        pc += op / 8;
      continue;
    case 5:
      if (op > 128)
        fuel = 1;
      break;
    default:
      a -= op;
    }
    ++b;
  }
  out[id] = a + 65536 * b + pc;
}
