//===- AMDGPUExecUse.td - How instructions depend on exec --*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The one place that says how an intrinsic or an opcode depends on exec.
// AMDGPUExecUse.h defines the facts. A row names the intrinsics and the opcodes
// that share them. No row is needed where the declaration says it all: see
// describe() in AMDGPUExecUse.cpp.
//
//===----------------------------------------------------------------------===//

include "AMDGPU.td"

class ExecUseRow<string facts> {
  string Facts = "ExecUse::" # !subst("| ", "| ExecUse::", facts);
}

class ExecUseOfIntrinsic<Intrinsic intr, string facts> : ExecUseRow<facts> {
  Intrinsic ID = intr;
}

class ExecUseOfOpcode<Instruction opcode, string facts> : ExecUseRow<facts> {
  Instruction ID = opcode;
}

class ExecUseTable<string lookup> : GenericTable {
  let CppTypeName = "ExecUseRow";
  let Fields = ["ID", "Facts"];
  let PrimaryKey = ["ID"];
  let PrimaryKeyName = lookup;
  string TypeOf_Facts = "code";
}

let FilterClass = "ExecUseOfIntrinsic" in
def IntrinsicExecUses : ExecUseTable<"lookupIntrinsicRow">;
let FilterClass = "ExecUseOfOpcode" in
def OpcodeExecUses : ExecUseTable<"lookupOpcodeRow">;

multiclass Row<string facts, list<Intrinsic> intrs,
               list<Instruction> opcodes = []> {
  foreach intr = intrs in
  def : ExecUseOfIntrinsic<intr, facts>;
  foreach opcode = opcodes in
  def : ExecUseOfOpcode<opcode, facts>;
}

//===----------------------------------------------------------------------===//
// Between lanes
//===----------------------------------------------------------------------===//

// Selection makes these a compare or a copy of exec.
defm : Row<"ReadsActiveSet",
  [int_amdgcn_ballot, int_amdgcn_icmp, int_amdgcn_fcmp, int_amdgcn_wqm_vote,
   int_experimental_convergence_anchor, int_experimental_convergence_entry,
   int_experimental_convergence_loop]>;

defm : Row<"PerLane | ReadsActiveSet",
  [int_amdgcn_wave_reduce_umax, int_amdgcn_wave_reduce_umin,
   int_amdgcn_ds_append, int_amdgcn_ds_consume],
  [WAVE_REDUCE_UMAX_PSEUDO_U32, WAVE_REDUCE_UMIN_PSEUDO_U32, DS_APPEND,
   DS_CONSUME]>;

defm : Row<"PerLane | ReadsActiveSet | NeedsLane", [int_amdgcn_readfirstlane],
  [V_READFIRSTLANE_B32]>;

// These name their lane, active or not, by a scalar that may come from one.
defm : Row<"ReadsOtherLane | TakesScalar | NeedsLane",
  [int_amdgcn_readlane, int_amdgcn_writelane],
  [V_READLANE_B32, V_WRITELANE_B32, SI_RESTORE_S32_FROM_VGPR,
   SI_SPILL_S32_TO_VGPR]>;

defm : Row<"PerLane | ReadsOtherLane",
  !listconcat(
    [int_amdgcn_ds_bpermute, int_amdgcn_ds_permute, int_amdgcn_ds_swizzle,
     int_amdgcn_mov_dpp, int_amdgcn_mov_dpp8, int_amdgcn_update_dpp,
     int_amdgcn_permlane16, int_amdgcn_permlane16_var, int_amdgcn_permlane64,
     int_amdgcn_permlanex16, int_amdgcn_permlanex16_var,
     int_amdgcn_global_load_tr_b64, int_amdgcn_global_load_tr_b128],
    AMDGPUMFMAIntrinsics908, AMDGPUMFMAIntrinsics90A, AMDGPUMFMAIntrinsics940,
    AMDGPUWMMAIntrinsicsGFX11, AMDGPUWMMAIntrinsicsGFX12),
  [DS_BPERMUTE_B32, DS_PERMUTE_B32, DS_SWIZZLE_B32, V_PERMLANE16_B32_e64,
   V_PERMLANE16_VAR_B32_e64, V_PERMLANE64_B32, V_PERMLANEX16_B32_e64,
   V_PERMLANEX16_VAR_B32_e64,
   GLOBAL_LOAD_TR_B64_w32, GLOBAL_LOAD_TR_B64_w32_SADDR,
   GLOBAL_LOAD_TR_B64_w64, GLOBAL_LOAD_TR_B64_w64_SADDR,
   GLOBAL_LOAD_TR_B128_w32, GLOBAL_LOAD_TR_B128_w32_SADDR,
   GLOBAL_LOAD_TR_B128_w64, GLOBAL_LOAD_TR_B128_w64_SADDR]>;

defm : Row<"TakesScalar",
  [int_amdgcn_inverse_ballot, int_amdgcn_s_bitreplicate, int_amdgcn_s_quadmask,
   int_amdgcn_s_wqm, int_amdgcn_s_sleep_var, int_amdgcn_s_ttracedata,
   int_amdgcn_s_get_barrier_state],
  [S_INVERSE_BALLOT_U32, S_INVERSE_BALLOT_U64, S_SLEEP_VAR, S_TTRACEDATA,
   S_GET_BARRIER_STATE_IMM, S_GET_BARRIER_STATE_M0]>;

//===----------------------------------------------------------------------===//
// Modes and kills
//===----------------------------------------------------------------------===//

foreach intr = AMDGPUImageDimIntrinsics in
if intr.P.ReadsQuad then
def : ExecUseOfIntrinsic<intr, "PerLane | ReadsOtherLane | ReadsQuad">;

defm : Row<"PerLane | NeedsHelpers", [int_amdgcn_wqm], [WQM]>;
defm : Row<"PerLane | RunsInHelpers",
  [int_amdgcn_softwqm, int_amdgcn_lds_param_load, int_amdgcn_lds_direct_load],
  [SOFT_WQM, LDS_PARAM_LOAD, LDS_DIRECT_LOAD, DS_PARAM_LOAD, DS_DIRECT_LOAD]>;

defm : Row<"PerLane | WidensExec",
  [int_amdgcn_strict_wqm, int_amdgcn_strict_wwm, int_amdgcn_wwm,
   int_amdgcn_set_inactive, int_amdgcn_set_inactive_chain_arg],
  [STRICT_WQM, STRICT_WWM, V_SET_INACTIVE_B32, V_SET_INACTIVE_B64]>;
defm : Row<"WidensExec", [int_amdgcn_init_exec, int_amdgcn_init_exec_from_input],
  [SI_INIT_EXEC, SI_INIT_EXEC_FROM_INPUT]>;

// Whole-wave copies and spills bring their own exec.
defm : Row<"ReadsOtherLane", [],
  [WWM_COPY, SI_SPILL_WWM_V32_SAVE, SI_SPILL_WWM_V32_RESTORE,
   SI_SPILL_WWM_AV32_SAVE, SI_SPILL_WWM_AV32_RESTORE]>;

defm : Row<"Kills", [int_amdgcn_kill],
  [SI_KILL_I1_PSEUDO, SI_KILL_I1_TERMINATOR, SI_KILL_F32_COND_IMM_PSEUDO,
   SI_KILL_F32_COND_IMM_TERMINATOR]>;
defm : Row<"Demotes", [int_amdgcn_wqm_demote], [SI_DEMOTE_I1]>;

defm : Row<"Branches",
  [int_amdgcn_if, int_amdgcn_else, int_amdgcn_if_break, int_amdgcn_loop,
   int_amdgcn_end_cf],
  [SI_IF, SI_ELSE, SI_IF_BREAK, SI_LOOP, SI_END_CF, SI_WATERFALL_LOOP,
   SI_NON_UNIFORM_BRCOND_PSEUDO]>;

//===----------------------------------------------------------------------===//
// For the whole wave
//===----------------------------------------------------------------------===//

defm : Row<"PerLane | OncePerWave | NeedsLane | NotForHelpers",
  [int_amdgcn_exp, int_amdgcn_exp_compr, int_amdgcn_exp_row],
  [EXP, EXP_DONE, EXP_ROW, EXP_ROW_DONE]>;

// Some messages are a duty instead, and in a geometry shader so is what meets
// other waves.
defm : Row<"OncePerWave | NeedsLane",
  [int_amdgcn_s_sendmsg, int_amdgcn_s_sendmsghalt, int_amdgcn_s_sendmsg_rtn,
   int_amdgcn_cs_chain, int_amdgcn_endpgm],
  [S_SENDMSG, S_SENDMSGHALT, S_SENDMSG_RTN_B32, S_SENDMSG_RTN_B64]>;

defm : Row<"OncePerWave | NeedsLane | MeetsOtherWaves",
  [int_amdgcn_s_barrier, int_amdgcn_s_barrier_init, int_amdgcn_s_barrier_join,
   int_amdgcn_s_barrier_leave, int_amdgcn_s_barrier_signal,
   int_amdgcn_s_barrier_signal_isfirst, int_amdgcn_s_barrier_signal_isfirst_var,
   int_amdgcn_s_barrier_signal_var, int_amdgcn_s_barrier_wait,
   int_amdgcn_s_wakeup_barrier, int_amdgcn_ds_gws_barrier,
   int_amdgcn_ds_gws_init, int_amdgcn_ds_gws_sema_br, int_amdgcn_ds_gws_sema_p,
   int_amdgcn_ds_gws_sema_release_all, int_amdgcn_ds_gws_sema_v,
   int_amdgcn_ds_ordered_add, int_amdgcn_ds_ordered_swap],
  [S_BARRIER, S_BARRIER_INIT_IMM, S_BARRIER_INIT_M0, S_BARRIER_JOIN_IMM,
   S_BARRIER_JOIN_M0, S_BARRIER_LEAVE, S_BARRIER_SIGNAL_IMM,
   S_BARRIER_SIGNAL_M0, S_BARRIER_SIGNAL_ISFIRST_IMM,
   S_BARRIER_SIGNAL_ISFIRST_M0, S_BARRIER_WAIT, S_WAKEUP_BARRIER_IMM,
   S_WAKEUP_BARRIER_M0]>;

// They only order the lanes of one wave, or steer the scheduler.
defm : Row<"OncePerWave",
  [int_amdgcn_wave_barrier, int_amdgcn_sched_barrier,
   int_amdgcn_sched_group_barrier, int_amdgcn_iglp_opt, int_amdgcn_unreachable],
  [WAVE_BARRIER, SCHED_BARRIER, SCHED_GROUP_BARRIER, IGLP_OPT]>;

defm : Row<"NeedsLane",
  [int_trap, int_debugtrap, int_amdgcn_s_wait_event_export_ready,
   int_amdgcn_s_sethalt],
  [S_TRAP, ENDPGM_TRAP, SIMULATED_TRAP, S_WAIT_EVENT, S_SETHALT, S_SETKILL,
   S_RFE_RESTORE_B64]>;

// The lanes that wait inherit the state of the wave.
defm : Row<"IsDuty",
  [int_amdgcn_s_setprio, int_reset_fpenv, int_reset_fpmode, int_set_fpenv,
   int_set_fpmode, int_set_rounding, int_stackrestore],
  [S_SETPRIO, S_SETREG_IMM32_B32, S_SETVSKIP]>;
defm : Row<"IsDuty | TakesScalar", [int_amdgcn_s_setreg], [S_SETREG_B32]>;

//===----------------------------------------------------------------------===//
// Ordinary, though the declaration does not show it
//===----------------------------------------------------------------------===//

defm : Row<"PerLane",
  [int_amdgcn_live_mask, int_amdgcn_ps_live, int_amdgcn_mbcnt_hi,
   int_amdgcn_mbcnt_lo, int_amdgcn_ds_add_gs_reg_rtn,
   int_amdgcn_ds_sub_gs_reg_rtn, int_amdgcn_ds_bvh_stack_rtn,
   int_amdgcn_global_load_lds, int_amdgcn_image_bvh_intersect_ray,
   int_amdgcn_cvt_f32_bf8, int_amdgcn_cvt_f32_fp8, int_amdgcn_cvt_pk_bf8_f32,
   int_amdgcn_cvt_pk_f32_bf8, int_amdgcn_cvt_pk_f32_fp8,
   int_amdgcn_cvt_pk_fp8_f32, int_amdgcn_cvt_sr_bf8_f32,
   int_amdgcn_cvt_sr_fp8_f32],
  [V_ACCVGPR_READ_B32_e64, V_ACCVGPR_WRITE_B32_e64, V_ACCVGPR_MOV_B32,
   SI_ILLEGAL_COPY]>;

// It does no harm to run these with an empty exec, or to skip them then.
defm : Row<"Scalar",
  [int_amdgcn_buffer_wbinvl1, int_amdgcn_buffer_wbinvl1_sc,
   int_amdgcn_buffer_wbinvl1_vol, int_amdgcn_pops_exiting_wave_id,
   int_amdgcn_s_buffer_load, int_amdgcn_s_dcache_inv,
   int_amdgcn_s_dcache_inv_vol, int_amdgcn_s_dcache_wb,
   int_amdgcn_s_dcache_wb_vol, int_amdgcn_s_decperflevel,
   int_amdgcn_s_get_waveid_in_workgroup, int_amdgcn_s_getreg,
   int_amdgcn_s_incperflevel, int_amdgcn_s_memrealtime, int_amdgcn_s_memtime,
   int_amdgcn_s_nop, int_amdgcn_s_sleep, int_amdgcn_s_ttracedata_imm,
   int_amdgcn_s_wait_bvhcnt, int_amdgcn_s_wait_dscnt, int_amdgcn_s_wait_expcnt,
   int_amdgcn_s_wait_kmcnt, int_amdgcn_s_wait_loadcnt,
   int_amdgcn_s_wait_samplecnt, int_amdgcn_s_wait_storecnt,
   int_amdgcn_s_waitcnt],
  [ADJCALLSTACKDOWN, ADJCALLSTACKUP, ATOMIC_FENCE, GET_SHADERCYCLESHILO,
   S_DECPERFLEVEL, S_GETREG_B32, S_ICACHE_INV, S_INCPERFLEVEL, S_NOP, S_SLEEP,
   S_TTRACEDATA_IMM, SI_EARLY_TERMINATE_SCC0, SI_INIT_M0, SI_MASKED_UNREACHABLE,
   S_ADD_CO_PSEUDO, S_SUB_CO_PSEUDO, S_UADDO_PSEUDO, S_USUBO_PSEUDO,
   S_MUL_I64_I32_PSEUDO, S_MUL_U64_U32_PSEUDO, S_MOV_B32_sideeffects, S_WAKEUP,
   S_WAITCNT, S_WAITCNT_soft, S_WAITCNT_EXPCNT, S_WAITCNT_LGKMCNT,
   S_WAITCNT_VMCNT, S_WAITCNT_VSCNT, S_WAITCNT_VSCNT_soft, S_WAIT_BVHCNT,
   S_WAIT_BVHCNT_soft, S_WAIT_DSCNT, S_WAIT_DSCNT_soft, S_WAIT_EXPCNT,
   S_WAIT_KMCNT, S_WAIT_KMCNT_soft, S_WAIT_LOADCNT, S_WAIT_LOADCNT_DSCNT,
   S_WAIT_LOADCNT_soft, S_WAIT_SAMPLECNT, S_WAIT_SAMPLECNT_soft,
   S_WAIT_STORECNT, S_WAIT_STORECNT_DSCNT, S_WAIT_STORECNT_soft]>;

foreach size = ["B32_V1", "B32_V2", "B32_V3", "B32_V4", "B32_V5", "B32_V8",
                "B32_V9", "B32_V10", "B32_V11", "B32_V12", "B32_V16", "B32_V32",
                "B64_V1", "B64_V2", "B64_V4", "B64_V8", "B64_V16"] in
def : ExecUseOfOpcode<!cast<Instruction>("S_INDIRECT_REG_WRITE_MOVREL_" # size),
                      "Scalar">;
