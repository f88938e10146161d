# The tools that are always built from the tree. lit asks llvm-config whether
# assertions are on, and llvm-reduce has to know the series' MIR.
set(LANEWISE_TOOLS llc opt llvm-config llvm-reduce)
# A prefix of the series may lack the simulator.
if(TARGET llvm-wavesim)
  list(APPEND LANEWISE_TOOLS llvm-wavesim)
endif()
