// What <hip/hip_runtime.h> would supply, so that the tests need no ROCm.

#ifdef __HIP__
#define __global__ __attribute__((global))
#define __device__ __attribute__((device))
typedef unsigned uint;
#endif
