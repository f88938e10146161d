#include <cstdio>
#include <hip/hip_runtime.h>

__host__ __device__ bool isHit(float Entry, unsigned Key);

__host__ __device__ static float search(const float *Table, unsigned Key) {
  float Found = -1;
  for (unsigned Step = 0; Step < 1000; ++Step) {
    float Entry = Table[Key + Step];
    if (Entry < 0)
      break;
    if (isHit(Entry, Key)) {
      Found = sqrtf(Entry);
      break;
    }
  }
  return Found;
}

__global__ void searchAll(const float *Table, float *Out) {
  Out[threadIdx.x] = search(Table, threadIdx.x);
}

int main() {
  const float Table[] = {0, 1, 0, 49, -1};
  std::printf("found %g\n", search(Table, 1));
}
