# The wave needs AMDGPU's assembler and tables, and none of its code generator.
include_directories(
  ${LLVM_MAIN_SRC_DIR}/lib/Target/AMDGPU
  ${LLVM_BINARY_DIR}/lib/Target/AMDGPU
  )

set(LLVM_LINK_COMPONENTS
  AMDGPUAsmParser
  AMDGPUDesc
  AMDGPUInfo
  AMDGPUUtils
  Core
  MC
  MCParser
  Support
  TargetParser
  )

add_llvm_library(LLVMWaveSimWave
  DISABLE_LLVM_LINK_LLVM_DYLIB
  STATIC
  BUILDTREE_ONLY
  Arithmetic.cpp
  Assembly.cpp
  Chip.cpp
  Convention.cpp
  Counters.cpp
  CrossLane.cpp
  DecodeGraphics.cpp
  DecodeMemory.cpp
  DecodeVector.cpp
  Decoder.cpp
  Dialect.cpp
  FloatOperations.cpp
  Graphics.cpp
  IntegerOperations.cpp
  KernelConvention.cpp
  Loader.cpp
  Memory.cpp
  MemoryAccess.cpp
  Operation.cpp
  Registers.cpp
  Simulator.cpp
  Wave.cpp

  LINK_LIBS
  LLVMWaveSimModels

  DEPENDS
  AMDGPUCommonTableGen
  intrinsics_gen
  )
