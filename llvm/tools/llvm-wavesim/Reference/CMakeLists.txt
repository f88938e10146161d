set(LLVM_LINK_COMPONENTS
  Analysis
  Core
  Support
  )

add_llvm_library(LLVMWaveSimReference
  STATIC
  Approximations.cpp
  Buffers.cpp
  CrossLane.cpp
  Events.cpp
  FloatArithmetic.cpp
  FloatOperation.cpp
  Graphics.cpp
  IntegerArithmetic.cpp
  Intrinsics.cpp
  Memory.cpp
  MemoryAccess.cpp
  Program.cpp
  PureIntrinsics.cpp
  Reference.cpp
  Scalar.cpp
  Values.cpp
  WholeWave.cpp

  LINK_LIBS
  LLVMWaveSimModels

  DEPENDS
  intrinsics_gen
  )
