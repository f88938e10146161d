set(LLVM_LINK_COMPONENTS
  Core
  Support
  TargetParser
  )

add_llvm_library(LLVMWaveSimInputs
  STATIC
  Filler.cpp
  Guide.cpp
  LaunchBuilder.cpp
  Numbers.cpp
  PrintLaunch.cpp
  Roles.cpp
  SeededLaunch.cpp
  StatedLaunch.cpp

  LINK_LIBS
  LLVMWaveSimReference

  DEPENDS
  intrinsics_gen
  )
