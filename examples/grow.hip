// Each thread doubles a size until it passes a limit, and stores the high word of the
// address that it has reached. LLVM 19 gets it wrong: see docs/blame.md.

// What <hip/hip_runtime.h> would supply, so that ROCm is not needed.
#define __global__ __attribute__((global))

using u64 = unsigned long long;

__global__ void grow(const unsigned *sizes, const unsigned *bases, unsigned *out) {
  unsigned id = __builtin_amdgcn_workitem_id_x();
  unsigned size = sizes[id] | 1, low = bases[2 * id], high = bases[2 * id + 1];
  while (u64(low) + size < 0x80000000)
    size *= 2;
  out[id] = ((u64(high) << 32 | low) + size) >> 32;
}
