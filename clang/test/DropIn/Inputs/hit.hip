#include <hip/hip_runtime.h>

__host__ __device__ bool isHit(float Entry, unsigned Key) {
  return Entry > Key;
}
