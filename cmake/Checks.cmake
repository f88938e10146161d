# The default target, and check-llvm-* for every test directory.

include("${CMAKE_CURRENT_LIST_DIR}/Tools.cmake")
add_custom_target(lanewise-tools ALL)
add_dependencies(lanewise-tools ${LANEWISE_TOOLS})
set_property(TARGET lanewise-tools PROPERTY EXCLUDE_FROM_ALL OFF)
if(LANEWISE_LIBRARY)
  set_property(TARGET lanewise-libLLVM PROPERTY EXCLUDE_FROM_ALL OFF)
endif()

add_custom_target(lanewise-test-depends)
add_dependencies(lanewise-test-depends lanewise-tools)
if(NOT LANEWISE_BORROW)
  add_dependencies(lanewise-test-depends llvm-test-depends)
endif()

set(LLVM_ENABLE_IDE OFF)
add_lit_testsuites(LLVM "${LLVM_MAIN_SRC_DIR}/test"
  EXCLUDE_FROM_CHECK_ALL DEPENDS lanewise-test-depends)
