# Builds the patched tree in llvm-project/ with LLVM's own CMake. Nothing here
# is needed to build the exported series in a stock checkout.
cmake_minimum_required(VERSION 3.25)
project(Lanewise C CXX ASM)

option(LANEWISE_BORROW
  "Take the libraries and tools that the series cannot affect from a prebuilt LLVM"
  ON)
# The targets that the library borrows crash against code with assertions.
include(CMakeDependentOption)
cmake_dependent_option(LANEWISE_LIBRARY
  "Build a libLLVM that stands in for the prebuilt one" ON
  "LANEWISE_BORROW;NOT LLVM_ENABLE_ASSERTIONS" OFF)
set(LANEWISE_PREBUILT "/usr/lib/llvm-19" CACHE PATH
  "Prefix of the prebuilt LLVM to borrow from")
set(LANEWISE_SHARED_BUILD "" CACHE PATH
  "A finished build of this tree, whose libraries are linked and not compiled again")

set(LANEWISE_TREE "${PROJECT_SOURCE_DIR}/llvm-project" CACHE PATH
  "The patched tree to build")
if(NOT EXISTS "${LANEWISE_TREE}/llvm/CMakeLists.txt")
  message(FATAL_ERROR "${LANEWISE_TREE} is missing: run utils/series apply")
endif()

include(cmake/Options.cmake)
include(cmake/SpirvTools.cmake)
set(CMAKE_PROJECT_LLVM_INCLUDE "${PROJECT_SOURCE_DIR}/cmake/Hook.cmake")
add_subdirectory("${LANEWISE_TREE}/llvm" llvm EXCLUDE_FROM_ALL)
file(CREATE_LINK llvm/bin "${PROJECT_BINARY_DIR}/bin" SYMBOLIC)
if(LANEWISE_LIBRARY)
  file(CREATE_LINK llvm/lib "${PROJECT_BINARY_DIR}/lib" SYMBOLIC)
endif()
include(cmake/Install.cmake)
