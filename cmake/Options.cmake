# The settings that LLVM's CMake sees.

set(LLVM_TARGETS_TO_BUILD AMDGPU CACHE STRING "")
set(LLVM_EXPERIMENTAL_TARGETS_TO_BUILD SPIRV CACHE STRING "")
set(LLVM_LIT_ARGS "-sv" CACHE STRING "")
# With the revision in a header, every commit in the tree would relink it all.
foreach(unused APPEND_VC_REV INCLUDE_BENCHMARKS INCLUDE_EXAMPLES ENABLE_BINDINGS
    ENABLE_LIBEDIT ENABLE_LIBPFM ENABLE_LIBXML2 ENABLE_ZLIB ENABLE_ZSTD)
  set(LLVM_${unused} OFF CACHE BOOL "")
endforeach()

find_program(LANEWISE_LLD NAMES ld.lld-19 ld.lld)
if(LANEWISE_LLD AND CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
  set(LLVM_USE_LINKER lld CACHE STRING "")
endif()

# LLVM's check-llvm-* targets each build every tool and unit test. In IDE mode
# it leaves them out, and Checks.cmake defines them with fewer dependencies.
set(LLVM_ENABLE_IDE ON)

if(LANEWISE_BORROW)
  file(READ "${CMAKE_CURRENT_LIST_DIR}/base.json" base)
  string(JSON wanted GET "${base}" version)
  execute_process(COMMAND "${LANEWISE_PREBUILT}/bin/llvm-config" --version
    OUTPUT_VARIABLE found OUTPUT_STRIP_TRAILING_WHITESPACE)
  if(NOT found STREQUAL wanted)
    message(FATAL_ERROR "Borrowing needs LLVM ${wanted} in ${LANEWISE_PREBUILT}, "
      "found '${found}'. Set LANEWISE_PREBUILT, or LANEWISE_BORROW=OFF.")
  endif()

  # Let these plain variables win over LLVM's cached defaults.
  set(CMAKE_POLICY_DEFAULT_CMP0126 NEW)
  set(LLVM_TABLEGEN "${LANEWISE_PREBUILT}/bin/llvm-tblgen")
  if(LANEWISE_TREE MATCHES " ")
    configure_file("${CMAKE_CURRENT_LIST_DIR}/tblgen.sh.in" tblgen.sh @ONLY)
    set(LLVM_TABLEGEN "${PROJECT_BINARY_DIR}/tblgen.sh")
  endif()
  set(LLVM_HEADERS_TABLEGEN "${LLVM_TABLEGEN}")
  # The ABI that Debian's archives were compiled with.
  set(LLVM_ENABLE_RTTI ON)
  set(LLVM_ENABLE_DUMP ON)
  set(LLVM_ABI_BREAKING_CHECKS FORCE_OFF)
  set(LLVM_ENABLE_PIC OFF)
  if(LANEWISE_LIBRARY)
    # LLVM_ENABLE_PIC would also make the tools export their symbols for plug-ins.
    add_compile_options(-fPIC -fno-semantic-interposition)
    # This exports the functions that register a target.
    add_compile_definitions(LLVM_BUILD_LLVM_DYLIB)
  else()
    add_compile_options(-fno-pie)
  endif()
  add_link_options(-no-pie)
endif()
