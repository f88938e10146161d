// Each thread counts the Collatz steps of its own number, up to 200.

// What <hip/hip_runtime.h> would supply, so that ROCm is not needed.
#define __global__ __attribute__((global))

__global__ void collatz(const unsigned *numbers, unsigned *steps) {
  unsigned id = __builtin_amdgcn_workitem_id_x();
  unsigned count = 0;
  for (unsigned x = numbers[id]; x > 1 && count < 200; ++count)
    x = x % 2 ? 3 * x + 1 : x / 2;
  steps[id] = count;
}
