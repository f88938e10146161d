//===- SPIRVVerifySelected.cpp - Check a selected instruction -------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// An instruction is checked twice: its operands against the MCInstrDesc, and
// their SPIR-V types against the rule that the specification gives the opcode.
//
//===----------------------------------------------------------------------===//

#include "SPIRVEmit.h"
#include "SPIRVGlobalRegistry.h"
#include "SPIRVSubtarget.h"
#include "SPIRVUtils.h"

using namespace llvm;

namespace {

/// Sets of scalar types. A vector has the kind of its elements.
enum Kind : unsigned {
  Bool = 1,
  Int = 2,
  Float = 4,
  Pointer = 8,
  Other = 16,
  Any = Bool | Int | Float | Pointer | Other,
};

/// How an operand's type must relate to the result type.
enum class Relation { None, SameLength, SameShape };

/// What the specification demands of an opcode's result, and of the operands
/// from First on.
struct TypeRule {
  unsigned Result = Any;
  unsigned Operands = Any;
  Relation ToResult = Relation::None;
  unsigned First = 2;
};

struct Shape {
  Kind Element;
  unsigned Width;
  unsigned Length;
};

} // namespace

static TypeRule getTypeRule(unsigned Opcode) {
  using namespace SPIRV;
  switch (Opcode) {
  case OpIAddS:
  case OpIAddV:
  case OpISubS:
  case OpISubV:
  case OpIMulS:
  case OpIMulV:
  case OpUDivS:
  case OpUDivV:
  case OpSDivS:
  case OpSDivV:
  case OpUModS:
  case OpUModV:
  case OpSRemS:
  case OpSRemV:
  case OpBitReverse:
    return {Int, Int, Relation::SameShape};
  case OpShiftLeftLogicalS:
  case OpShiftLeftLogicalV:
  case OpShiftRightLogicalS:
  case OpShiftRightLogicalV:
  case OpShiftRightArithmeticS:
  case OpShiftRightArithmeticV:
  case OpBitCount:
  case OpUConvert:
  case OpSConvert:
  case OpSatConvertSToU:
  case OpSatConvertUToS:
    return {Int, Int, Relation::SameLength};
  // finalizeLowering() turns these into logical operations on booleans.
  case OpBitwiseAndS:
  case OpBitwiseAndV:
  case OpBitwiseOrS:
  case OpBitwiseOrV:
  case OpBitwiseXorS:
  case OpBitwiseXorV:
    return {Bool | Int, Bool | Int, Relation::SameShape};
  case OpFAddS:
  case OpFAddV:
  case OpFSubS:
  case OpFSubV:
  case OpFMulS:
  case OpFMulV:
  case OpFDivS:
  case OpFDivV:
  case OpFRemS:
  case OpFRemV:
  case OpFNegate:
  case OpFNegateV:
    return {Float, Float, Relation::SameShape};
  case OpFConvert:
    return {Float, Float, Relation::SameLength};
  case OpConvertFToS:
  case OpConvertFToU:
    return {Int, Float, Relation::SameLength};
  case OpConvertSToF:
  case OpConvertUToF:
    return {Float, Int, Relation::SameLength};
  case OpLogicalEqual:
  case OpLogicalNotEqual:
  case OpLogicalAnd:
  case OpLogicalOr:
    return {Bool, Bool, Relation::SameShape};
  case OpSelectSISCond:
  case OpSelectSIVCond:
  case OpSelectSFSCond:
  case OpSelectVFVCond:
    return {Any, Any, Relation::SameShape, 3};
  case OpAny:
  case OpAll:
    return {Bool, Bool};
  case OpIEqual:
  case OpINotEqual:
  case OpUGreaterThan:
  case OpUGreaterThanEqual:
  case OpULessThan:
  case OpULessThanEqual:
  case OpSGreaterThan:
  case OpSGreaterThanEqual:
  case OpSLessThan:
  case OpSLessThanEqual:
    return {Bool, Int, Relation::SameLength};
  case OpFOrdEqual:
  case OpFOrdNotEqual:
  case OpFOrdGreaterThan:
  case OpFOrdGreaterThanEqual:
  case OpFOrdLessThan:
  case OpFOrdLessThanEqual:
  case OpFUnordEqual:
  case OpFUnordNotEqual:
  case OpFUnordGreaterThan:
  case OpFUnordGreaterThanEqual:
  case OpFUnordLessThan:
  case OpFUnordLessThanEqual:
  case OpOrdered:
  case OpUnordered:
  case OpIsNan:
  case OpIsInf:
  case OpIsFinite:
  case OpIsNormal:
  case OpSignBitSet:
    return {Bool, Float, Relation::SameLength};
  case OpAtomicIAdd:
  case OpAtomicISub:
  case OpAtomicAnd:
  case OpAtomicOr:
  case OpAtomicXor:
  case OpAtomicSMin:
  case OpAtomicSMax:
  case OpAtomicUMin:
  case OpAtomicUMax:
    return {Int, Int, Relation::SameShape, 5};
  case OpAtomicCompareExchange:
    return {Int, Int, Relation::SameShape, 6};
  case OpAtomicFAddEXT:
  case OpAtomicFMinEXT:
  case OpAtomicFMaxEXT:
    return {Float, Float, Relation::SameShape, 5};
  case OpAtomicIIncrement:
  case OpAtomicIDecrement:
    return {Int};
  case OpDot:
    return {Float, Float};
  case OpAtomicLoad:
    return {Int | Float};
  case OpVariable:
  case OpAccessChain:
  case OpInBoundsAccessChain:
  case OpPtrAccessChain:
  case OpInBoundsPtrAccessChain:
  case OpPtrCastToGeneric:
  case OpGenericCastToPtr:
  case OpConvertUToPtr:
    return {Pointer};
  case OpConvertPtrToU:
    return {Int};
  case OpPtrEqual:
  case OpPtrNotEqual:
    return {Bool};
  default:
    return {};
  }
}

static const SPIRVSubtarget &getSubtarget(const MachineInstr &MI) {
  return MI.getMF()->getSubtarget<SPIRVSubtarget>();
}

/// The type of \p Reg, which may be that of the value it renames, or null.
static SPIRVType *getType(Register Reg, const MachineInstr &User) {
  const SPIRVGlobalRegistry &GR = *getSubtarget(User).getSPIRVGlobalRegistry();
  if (SPIRVType *Type = GR.getSPIRVTypeForVReg(Reg))
    return Type;
  const MachineInstr *Def = User.getMF()->getRegInfo().getUniqueVRegDef(Reg);
  if (Def && getSubtarget(User).getInstrInfo()->isTypeDeclInstr(*Def))
    return Def;
  if (!Def || !Def->isPseudo() || Def->isPreISelOpcode() ||
      Def->getNumOperands() != 2 || !Def->getOperand(1).isReg())
    return nullptr;
  return getType(Def->getOperand(1).getReg(), User);
}

static Shape getShape(SPIRVType &Type) {
  switch (Type.getOpcode()) {
  case SPIRV::OpTypeBool:
    return {Bool, 1, 1};
  case SPIRV::OpTypeInt:
    return {Int, static_cast<unsigned>(Type.getOperand(1).getImm()), 1};
  case SPIRV::OpTypeFloat:
    return {Float, static_cast<unsigned>(Type.getOperand(1).getImm()), 1};
  case SPIRV::OpTypePointer:
    return {Pointer, 0, 1};
  case SPIRV::OpTypeVector: {
    Shape Vector = getShape(*getType(Type.getOperand(1).getReg(), Type));
    Vector.Length = Type.getOperand(2).getImm();
    return Vector;
  }
  default:
    return {Other, 0, 1};
  }
}

static Error reject(const MachineInstr &MI, const Twine &Why) {
  return createStringError(
      getSubtarget(MI).getInstrInfo()->getName(MI.getOpcode()) + " " + Why);
}

/// Whether \p MO is a label or a literal in a place where it belongs, though
/// the description has an id there.
static bool standsForId(const MachineOperand &MO) {
  unsigned OpNo = MO.getOperandNo();
  switch (MO.getParent()->getOpcode()) {
  case SPIRV::OpConstantI:
  case SPIRV::OpConstantF:
  case SPIRV::OpExtInst:
    return MO.isImm() && OpNo == 2;
  case SPIRV::OpBranch:
    return MO.isMBB();
  case SPIRV::OpBranchConditional:
  case SPIRV::OpSwitch:
    return MO.isMBB() && OpNo > 0;
  case SPIRV::OpPhi:
    return MO.isMBB() && OpNo == 3;
  default:
    return false;
  }
}

static Error verifyOperand(const MachineOperand &MO) {
  const MachineInstr &MI = *MO.getParent();
  const MCInstrDesc &Desc = MI.getDesc();
  unsigned OpNo = MO.getOperandNo();
  auto Expects = [&](StringRef What) {
    return reject(MI, "expects " + What + " as operand " + Twine(OpNo));
  };

  if (MO.isReg() && !MO.getReg().isVirtual())
    return Expects("a virtual register");
  if ((MO.isReg() && MO.isDef()) != (OpNo < Desc.getNumDefs()))
    return Expects(OpNo < Desc.getNumDefs() ? "a result" : "an input");
  if (OpNo >= Desc.getNumOperands() || MI.isCopy() || standsForId(MO))
    return Error::success();

  int Class = Desc.operands()[OpNo].RegClass;
  if (Class < 0)
    return MO.isImm() ? Error::success() : Expects("a literal");
  if (!MO.isReg())
    return Expects("an id");
  bool IsType = MI.getMF()->getRegInfo().getRegClassOrNull(MO.getReg()) ==
                &SPIRV::TYPERegClass;
  if (Class == SPIRV::ANYRegClassID ||
      IsType == (Class == SPIRV::TYPERegClassID))
    return Error::success();
  return Expects(IsType ? "a value" : "a type");
}

/// The operands of an instruction of OpenCL.std, a letter for each: `=` is like
/// the result, `i` is integers as many as the result has elements, `n` is one
/// integer, `p` a pointer, `l` a literal and `?` anything. Empty if they vary.
static StringRef getOpenCLOperands(unsigned Number) {
  namespace CL = SPIRV::OpenCLExtInst;
  switch (Number) {
  case CL::printf:
    return "";
  case CL::ldexp:
  case CL::pown:
  case CL::rootn:
    return "=i";
  case CL::nan:
    return "i";
  case CL::ilogb:
  case CL::length:
  case CL::fast_length:
    return "?";
  case CL::distance:
  case CL::fast_distance:
    return "??";
  case CL::u_upsample:
  case CL::s_upsample:
    return "ii";
  case CL::select:
    return "==i";
  case CL::shuffle:
    return "?i";
  case CL::shuffle2:
    return "??i";
  case CL::fract:
  case CL::frexp:
  case CL::lgamma_r:
  case CL::modf:
  case CL::sincos:
    return "=p";
  case CL::remquo:
    return "==p";
  case CL::prefetch:
    return "pn";
  case CL::vload_half:
    return "np";
  case CL::vloadn:
  case CL::vload_halfn:
  case CL::vloada_halfn:
    return "npl";
  case CL::vstoren:
  case CL::vstore_half:
  case CL::vstore_halfn:
  case CL::vstorea_halfn:
    return "?np";
  case CL::vstore_half_r:
  case CL::vstore_halfn_r:
  case CL::vstorea_halfn_r:
    return "?npl";
  default:
    return "===";
  }
}

static Error verifyOpenCLOperands(const MachineInstr &MI, Shape Result) {
  StringRef Letters = getOpenCLOperands(MI.getOperand(3).getImm());
  unsigned Found = MI.getNumOperands() - 4;
  if (Letters.empty())
    return Error::success();
  if (Found > Letters.size() || (Found < Letters.size() && Letters != "==="))
    return reject(MI, "expects " + Twine(Letters.size()) + " arguments, not " +
                          Twine(Found));
  for (auto [Letter, MO] : zip(Letters, drop_begin(MI.operands(), 4))) {
    SPIRVType *Type = MO.isReg() ? getType(MO.getReg(), MI) : nullptr;
    if (!Type)
      continue;
    Shape Operand = getShape(*Type);
    bool IsAsLong = Operand.Length == Result.Length;
    bool Fits =
        Letter == '?' || (Letter == 'p' && Operand.Element == Pointer) ||
        (Letter == 'n' && Operand.Element == Int && Operand.Length == 1) ||
        (Letter == 'i' && Operand.Element == Int && IsAsLong) ||
        (Letter == '=' && Operand.Element == Result.Element &&
         Operand.Width == Result.Width && IsAsLong);
    if (!Fits)
      return reject(MI, "cannot take the type of operand " +
                            Twine(MO.getOperandNo()));
  }
  return Error::success();
}

static Error verifyTypes(const MachineInstr &MI) {
  if (MI.isCopy() || !MI.getNumDefs())
    return Error::success();
  SPIRVType *ResultType = getType(MI.getOperand(1).getReg(), MI);
  if (!ResultType)
    return reject(MI, "has no result type");
  TypeRule Rule = getTypeRule(MI.getOpcode());
  Shape Result = getShape(*ResultType);
  if (!(Result.Element & Rule.Result))
    return reject(MI, "cannot produce a result of this type");
  if (MI.getOpcode() == SPIRV::OpExtInst &&
      MI.getOperand(2).getImm() == SPIRV::InstructionSet::OpenCL_std)
    return verifyOpenCLOperands(MI, Result);

  for (const MachineOperand &MO : drop_begin(MI.operands(), Rule.First)) {
    SPIRVType *Type = MO.isReg() ? getType(MO.getReg(), MI) : nullptr;
    if (!Type)
      continue;
    Shape Operand = getShape(*Type);
    if (!(Operand.Element & Rule.Operands))
      return reject(MI, "cannot take the type of operand " +
                            Twine(MO.getOperandNo()));
    if ((Rule.ToResult != Relation::None && Operand.Length != Result.Length) ||
        (Rule.ToResult == Relation::SameShape &&
         (Operand.Element != Result.Element || Operand.Width != Result.Width)))
      return reject(MI, "has a result that does not match operand " +
                            Twine(MO.getOperandNo()));
  }
  return Error::success();
}

Error SPIRV::verifySelected(const MachineInstr &MI) {
  unsigned Found = MI.getNumOperands();
  unsigned Fixed = MI.getDesc().getNumOperands();
  if (Found < Fixed)
    return reject(MI, "expects " + Twine(MI.isVariadic() ? "at least " : "") +
                          Twine(Fixed) + " operands, not " + Twine(Found));
  for (const MachineOperand &MO : MI.operands())
    if (Error E = verifyOperand(MO))
      return E;
  return verifyTypes(MI);
}
