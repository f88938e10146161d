# The scripts in bin/ that run the prebuilt LLVM's tools, or any other program, on our
# library. They find it in ../lib, both here and when installed.

function(lanewise_add_wrapper tool package)
  set(library "libLLVM.so.${LLVM_VERSION_MAJOR}.${LLVM_VERSION_MINOR}")
  set(wrapper "${LLVM_RUNTIME_OUTPUT_INTDIR}/${tool}")
  configure_file("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/wrapper.sh.in" "${wrapper}" @ONLY
    FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE
    WORLD_READ WORLD_EXECUTE)
  set_property(GLOBAL APPEND PROPERTY LANEWISE_WRAPPERS ${tool})
endfunction()

lanewise_add_wrapper(clang clang-19)
lanewise_add_wrapper(clang++ clang-19)
lanewise_add_wrapper(ld.lld lld-19)
lanewise_add_wrapper(mlir-opt mlir-19-tools)
lanewise_add_wrapper(lanewise-exec "")

# Debian's lld and device libraries, in the layout of ROCm.
set(rocm "${LLVM_LIBRARY_OUTPUT_INTDIR}/rocm")
file(MAKE_DIRECTORY "${rocm}")
file(CREATE_LINK "${LANEWISE_PREBUILT}" "${rocm}/llvm" SYMBOLIC)
file(CREATE_LINK "/usr/lib/${CMAKE_LIBRARY_ARCHITECTURE}/amdgcn" "${rocm}/amdgcn" SYMBOLIC)
