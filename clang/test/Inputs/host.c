// Runs the kernel of a test on the host, one work-item after another, and
// prints its inputs and results as a stated launch for llvm-wavesim. So the
// results owe nothing to the AMDGPU back end, or to the simulator's evaluator.

#include <stdio.h>

// Three waves of 32 or two of 64, the last of them partial.
enum { WorkItems = 75, Inputs = 256, Unwritten = 0x5eed };

uint WorkItem;

static void print(const uint *Values, int Count) {
  for (int I = 0; I != Count; ++I)
    printf(" %u", Values[I]);
}

int main(void) {
  uint In[Inputs], Out[WorkItems];
  uint State = 1;
  for (int I = 0; I != Inputs; ++I) {
    State = State * 1664525 + 1013904223;
    In[I] = State >> 24;
  }
  for (int I = 0; I != WorkItems; ++I)
    Out[I] = Unwritten;

  printf("; BUFFER: %%0 i32");
  print(In, Inputs);
  printf("\n; BUFFER: %%1 i32");
  print(Out, WorkItems);
  for (WorkItem = 0; WorkItem != WorkItems; ++WorkItem)
    test(In, Out);
  printf(" ->");
  print(Out, WorkItems);
  printf("\n");
  for (int I = 0; I != WorkItems; ++I)
    printf("; LANE:\n");
  return 0;
}
