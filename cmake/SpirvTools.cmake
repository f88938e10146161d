# Runs the spirv-val lines of the SPIR-V tests, with the system's SPIRV-Tools.
# Without both paths LLVM would download them, so then the lines are left out.

find_program(SPIRV_VAL spirv-val)
find_program(SPIRV_DIS spirv-dis)
if(SPIRV_VAL AND SPIRV_DIS AND "SPIRV" IN_LIST LLVM_EXPERIMENTAL_TARGETS_TO_BUILD)
  set(LLVM_INCLUDE_SPIRV_TOOLS_TESTS ON CACHE BOOL "" FORCE)
  # lit looks for them beside llc.
  set(tools "${PROJECT_BINARY_DIR}/llvm/bin")
  file(MAKE_DIRECTORY "${tools}")
  file(CREATE_LINK "${SPIRV_VAL}" "${tools}/spirv-val" SYMBOLIC)
  file(CREATE_LINK "${SPIRV_DIS}" "${tools}/spirv-dis" SYMBOLIC)
else()
  set(LLVM_INCLUDE_SPIRV_TOOLS_TESTS OFF CACHE BOOL "" FORCE)
endif()
