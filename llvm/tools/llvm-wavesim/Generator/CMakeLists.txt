set(LLVM_LINK_COMPONENTS
  Analysis
  Core
  Support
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

  DEPENDS
  intrinsics_gen
  )
