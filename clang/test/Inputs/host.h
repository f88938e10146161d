// Lets the kernel of a test compile as plain C for the host.

#include <stdbool.h>

#define kernel
#define global
#define __global__
#define __device__
#define __builtin_amdgcn_workitem_id_x() WorkItem
#define amdgpu_num_vgpr(Count)

typedef unsigned uint;

extern uint WorkItem;
void test(const uint *in, uint *out);
