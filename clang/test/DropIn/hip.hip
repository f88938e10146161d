// HIP becomes a code object in one command, with HIP's headers.

// DEFINE: %{flags} = --offload-arch=gfx1030 %device-libs -O2 \
// DEFINE:   --offload-device-only --no-gpu-bundle-output "%s"
// RUN: clang++ %{flags} -o "%t.hsaco"
// RUN: clang++-19 %{flags} -o "%t.stock"
// RUN: clang++ %{flags} -c -emit-llvm -o - | llc -mcpu=gfx1030 -filetype=obj -o "%t.llc"
// RUN: %is-ours "%t.hsaco" "%t.llc" "%t.stock"

#include "Inputs/hit.hip"
#include "Inputs/search.hip"
