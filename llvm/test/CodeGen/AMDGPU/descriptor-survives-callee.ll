; RUN: llvm-wavesim -mcpu=gfx900 -function=main -function=small_budget %s

; The second call needs the scratch descriptor of the shader again.

target triple = "amdgcn--"

define internal amdgpu_gfx float @clobber(i32 %x) norecurse noinline {
  %slot = alloca i32, addrspace(5)
  store volatile i32 %x, ptr addrspace(5) %slot
  call void asm sideeffect "", "{s[40:41]},{s[96:97]}"(i64 0, i64 0)
  call void asm sideeffect "", "~{s[4:7]},~{s[8:11]},~{s[12:15]},~{s[16:19]},~{s[20:23]},~{s[24:27]},~{s[36:39]},~{s[40:43]},~{s[44:47]},~{s[48:51]},~{s[52:55]},~{s[56:59]},~{s[60:63]},~{s[64:67]},~{s[68:71]},~{s[72:75]},~{s[76:79]},~{s[80:83]},~{s[84:87]},~{s[88:91]},~{s[92:95]}"()
  %v = load volatile float, ptr addrspace(5) %slot
  ret float %v
}

define amdgpu_ps float @main(i32 %x) {
  %a = call amdgpu_gfx float @clobber(i32 %x)
  %y = bitcast float %a to i32
  %b = call amdgpu_gfx float @clobber(i32 %y)
  ret float %b
}

define amdgpu_ps float @small_budget(i32 %x) "amdgpu-num-sgpr"="48" {
  %a = call amdgpu_gfx float @clobber(i32 %x)
  %y = bitcast float %a to i32
  %b = call amdgpu_gfx float @clobber(i32 %y)
  ret float %b
}
