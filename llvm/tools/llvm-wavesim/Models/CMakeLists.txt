set(LLVM_LINK_COMPONENTS
  Support
  )

add_llvm_library(LLVMWaveSimModels
  STATIC
  BufferDescriptor.cpp
  Functions.cpp
  Scene.cpp
  )
