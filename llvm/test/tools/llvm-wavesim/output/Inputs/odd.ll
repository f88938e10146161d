target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @odd(ptr addrspace(1) noalias %out) "amdgpu-flat-work-group-size"="1,64" {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %bit = trunc i32 %lane to i1
  br i1 %bit, label %write, label %end
write:
  %value = xor i32 %lane, 4660
  %to = getelementptr i32, ptr addrspace(1) %out, i32 %lane
  store i32 %value, ptr addrspace(1) %to
  br label %end
end:
  ret void
}
