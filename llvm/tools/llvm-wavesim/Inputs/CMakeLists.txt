set(LLVM_LINK_COMPONENTS
  Core
  Support
  )

add_llvm_library(LLVMWaveSimInputs
  STATIC
  LaunchBuilder.cpp
  SeededLaunch.cpp
  StatedLaunch.cpp

  LINK_LIBS
  LLVMWaveSimReference

  DEPENDS
  intrinsics_gen
  )
