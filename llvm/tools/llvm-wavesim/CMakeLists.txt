if(NOT "AMDGPU" IN_LIST LLVM_TARGETS_TO_BUILD)
  return()
endif()

include_directories(${CMAKE_CURRENT_SOURCE_DIR})

add_subdirectory(Generator)
add_subdirectory(Inputs)
add_subdirectory(Models)
add_subdirectory(Reference)
add_subdirectory(Wave)

set(LLVM_LINK_COMPONENTS
  AMDGPUCodeGen
  AMDGPUDesc
  AMDGPUInfo
  Analysis
  BitReader
  Core
  IRReader
  MC
  Object
  Support
  Target
  TargetParser
  TransformUtils
  )

add_llvm_tool(llvm-wavesim
  DISABLE_LLVM_LINK_LLVM_DYLIB
  llvm-wavesim.cpp
  Options.cpp
  Judge/Compare.cpp
  Judge/Compiler.cpp
  Judge/Drawing.cpp
  Judge/Events.cpp
  Judge/ExportRules.cpp
  Judge/Judge.cpp
  Judge/JudgeFile.cpp
  Judge/Pairing.cpp
  Judge/SavedScalars.cpp
  Judge/StandIn.cpp
  Judge/Subject.cpp
  Judge/Tolerance.cpp
  Judge/Trial.cpp
  Output/Buffers.cpp
  Output/HTML.cpp
  Output/JSON.cpp
  Uniformity/Checker.cpp
  Uniformity/Convergence.cpp
  Uniformity/SmallGraphs.cpp
  Uniformity/UniformityCommand.cpp

  DEPENDS
  intrinsics_gen
  )

target_link_libraries(llvm-wavesim PRIVATE
  LLVMWaveSimGenerator
  LLVMWaveSimInputs
  LLVMWaveSimReference
  LLVMWaveSimWave
  )
