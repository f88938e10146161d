; RUN: llc -mtriple=amdgcn -verify-machineinstrs -mcpu=gfx900 < %s | FileCheck %s
; RUN: llc -mtriple=amdgcn -verify-machineinstrs -mcpu=gfx900 -O0 < %s | FileCheck %s
; RUN: llc -mtriple=amdgcn -verify-machineinstrs -mcpu=gfx900 -global-isel < %s | FileCheck %s

; A wave whose exec a kill has emptied still does what it owes as a wave. Guards
; skip only what acts for the lanes.

; CHECK-LABEL: done:
; CHECK:       s_and_b64 exec, exec,
; CHECK-NOT:   s_cbranch
; CHECK:       s_sendmsg sendmsg(MSG_GS_DONE
define amdgpu_gs void @done(i32 inreg %wave, i32 %thread, i32 %emitted) {
entry:
  %mine = icmp ult i32 %thread, 16
  br i1 %mine, label %work, label %end
work:
  %fits = icmp ult i32 %emitted, 4
  call void @llvm.amdgcn.kill(i1 %fits)
  call void @llvm.amdgcn.s.sendmsg(i32 3, i32 %wave)
  br label %end
end:
  ret void
}

; CHECK-LABEL: done_and_halt:
; CHECK:       s_and_b64 exec, exec,
; CHECK-NOT:   s_cbranch
; CHECK:       s_sendmsghalt sendmsg(MSG_GS_DONE
define amdgpu_gs void @done_and_halt(i32 inreg %wave, i32 %thread, i32 %emitted) {
entry:
  %mine = icmp ult i32 %thread, 16
  br i1 %mine, label %work, label %end
work:
  %fits = icmp ult i32 %emitted, 4
  call void @llvm.amdgcn.kill(i1 %fits)
  call void @llvm.amdgcn.s.sendmsghalt(i32 3, i32 %wave)
  br label %end
end:
  ret void
}

; CHECK-LABEL: allocate:
; CHECK:       s_and_b64 exec, exec,
; CHECK-NOT:   s_cbranch
; CHECK:       s_sendmsg sendmsg(MSG_GS_ALLOC_REQ)
define amdgpu_gs void @allocate(i32 inreg %wave, i32 %thread, i32 %emitted) {
entry:
  %mine = icmp ult i32 %thread, 16
  br i1 %mine, label %work, label %end
work:
  %fits = icmp ult i32 %emitted, 4
  call void @llvm.amdgcn.kill(i1 %fits)
  call void @llvm.amdgcn.s.sendmsg(i32 9, i32 %wave)
  br label %end
end:
  ret void
}

; CHECK-LABEL: barrier:
; CHECK:       s_and_b64 exec, exec,
; CHECK-NOT:   s_cbranch
; CHECK:       s_barrier
define amdgpu_gs void @barrier(i32 inreg %wave, i32 %thread, i32 %emitted) "amdgpu-flat-work-group-size"="128,128" {
entry:
  %mine = icmp ult i32 %thread, 16
  br i1 %mine, label %work, label %end
work:
  %fits = icmp ult i32 %emitted, 4
  call void @llvm.amdgcn.kill(i1 %fits)
  call void @llvm.amdgcn.s.barrier()
  br label %end
end:
  ret void
}

; CHECK-LABEL: emit_then_done:
; CHECK:       s_and_b64 exec, exec,
; CHECK:       s_{{cbranch_execz|branch}} [[LANDING:.LBB[0-9_]+]]
; CHECK:       s_sendmsg sendmsg(MSG_GS,
; CHECK:       {{^}}[[LANDING]]:
; CHECK-NOT:   s_cbranch
; CHECK:       s_sendmsg sendmsg(MSG_GS_DONE
define amdgpu_gs void @emit_then_done(i32 inreg %wave, i32 %thread, i32 %emitted) {
entry:
  %mine = icmp ult i32 %thread, 16
  br i1 %mine, label %work, label %end
work:
  %fits = icmp ult i32 %emitted, 4
  call void @llvm.amdgcn.kill(i1 %fits)
  call void @llvm.amdgcn.s.sendmsg(i32 34, i32 %wave)
  call void @llvm.amdgcn.s.sendmsg(i32 3, i32 %wave)
  br label %end
end:
  ret void
}

; The message needs its operand, so the load is not skipped.
; CHECK-LABEL: loaded_operand:
; CHECK:       s_and_b64 exec, exec,
; CHECK-NOT:   s_cbranch
; CHECK:       s_sendmsg sendmsg(MSG_GS_DONE
define amdgpu_gs void @loaded_operand(ptr addrspace(4) inreg %p, i32 %thread, i32 %emitted) {
entry:
  %mine = icmp ult i32 %thread, 16
  br i1 %mine, label %work, label %end
work:
  %fits = icmp ult i32 %emitted, 4
  call void @llvm.amdgcn.kill(i1 %fits)
  %wave = load i32, ptr addrspace(4) %p
  call void @llvm.amdgcn.s.sendmsg(i32 3, i32 %wave)
  br label %end
end:
  ret void
}

; CHECK-LABEL: set_register:
; CHECK:       s_and_b64 exec, exec,
; CHECK:       s_{{cbranch_execz|branch}} [[LANDING:.LBB[0-9_]+]]
; CHECK:       exp mrt0
; CHECK:       {{^}}[[LANDING]]:
; CHECK-NOT:   s_cbranch
; CHECK:       s_setreg
define amdgpu_ps void @set_register(i32 %thread, i32 %emitted) {
entry:
  %mine = icmp ult i32 %thread, 16
  br i1 %mine, label %work, label %end
work:
  %fits = icmp ult i32 %emitted, 4
  call void @llvm.amdgcn.kill(i1 %fits)
  call void @llvm.amdgcn.exp.i32(i32 0, i32 1, i32 %thread, i32 0, i32 0, i32 0, i1 false, i1 false)
  call void @llvm.amdgcn.s.setreg(i32 2305, i32 3)
  br label %end
end:
  %f = uitofp i32 %thread to float
  %g = fmul float %f, %f
  store volatile float %g, ptr addrspace(3) null
  ret void
}

; Outside all regions too.
; CHECK-LABEL: top_level:
; CHECK:       s_and_b64 exec, exec,
; CHECK:       s_{{cbranch_execz|branch}} [[LANDING:.LBB[0-9_]+]]
; CHECK:       s_load_dword
; CHECK:       {{^}}[[LANDING]]:
; CHECK-NOT:   s_cbranch
; CHECK:       s_sendmsg sendmsg(MSG_GS_DONE
define amdgpu_gs void @top_level(ptr addrspace(4) inreg %table, i32 inreg %wave, i32 %thread, i32 %emitted, ptr addrspace(1) %out) {
  %fits = icmp ult i32 %emitted, 4
  call void @llvm.amdgcn.kill(i1 %fits)
  %v = load i32, ptr addrspace(4) %table
  store i32 %v, ptr addrspace(1) %out
  call void @llvm.amdgcn.s.sendmsg(i32 3, i32 %wave)
  ret void
}
