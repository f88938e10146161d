set(LLVM_LINK_COMPONENTS
  Analysis
  Core
  Support
  )

add_llvm_library(LLVMWaveSimReference
  STATIC
  CrossLane.cpp
  FloatArithmetic.cpp
  IntegerArithmetic.cpp
  Intrinsics.cpp
  Memory.cpp
  MemoryAccess.cpp
  Program.cpp
  PureIntrinsics.cpp
  Reference.cpp
  Scalar.cpp
  Values.cpp

  DEPENDS
  intrinsics_gen
  )
