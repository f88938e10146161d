// Work-items enter one cycle at two different labels.

// RUN: %host "%s" -o "%t.host" && "%t.host" > "%t.launch"
// RUN: %opencl -mcpu=gfx900 "%s" -o - | cat - "%t.launch" > "%t.wave64.ll"
// RUN: %opencl -mcpu=gfx1100 "%s" -o - | cat - "%t.launch" > "%t.wave32.ll"
// RUN: %simulate -mcpu=gfx900 "%t.wave64.ll"
// RUN: %simulate -mcpu=gfx900 -llc-arg=-global-isel "%t.wave64.ll"
// RUN: %simulate -mcpu=gfx1100 "%t.wave32.ll"
// RUN: %simulate -mcpu=gfx1100 -llc-arg=-O0 "%t.wave32.ll"

// The cycle still has two entries after clang's optimizer.
// RUN: opt -passes='print<cycles>' -disable-output "%t.wave32.ll" 2>&1 | FileCheck "%s"
// CHECK: entries({{[^ )]+ [^ )]+}}

kernel void test(global const uint *in, global uint *out) {
  uint id = __builtin_amdgcn_workitem_id_x();
  uint x = in[id], sum = 0, fuel = x % 13;
  if (x & 16)
    goto second;
first:
  sum += in[(x + sum) % 256];
  if (sum % 7 == 0)
    goto done;
second:
  x = 5 * x + in[(sum ^ x) % 256];
  if (fuel--)
    goto first;
  sum = ~sum;
done:
  out[id] = sum + 3 * x;
}
