# The tools that are always built from the tree. lit asks llvm-config whether
# assertions are on, and llvm-reduce has to know the series' MIR.
set(LANEWISE_TOOLS llc opt llvm-config llvm-reduce llvm-wavesim)
