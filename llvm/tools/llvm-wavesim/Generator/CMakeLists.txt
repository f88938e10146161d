set(LLVM_LINK_COMPONENTS
  Analysis
  Core
  Support
  TargetParser
  TransformUtils
  )

add_llvm_library(LLVMWaveSimGenerator
  STATIC
  Body.cpp
  Effects.cpp
  GenerateCommand.cpp
  Generator.cpp
  Graph.cpp
  Signature.cpp
  TightBody.cpp
  TightData.cpp
  TightLanes.cpp
  TightPlan.cpp
  Tokens.cpp

  DEPENDS
  intrinsics_gen
  )
