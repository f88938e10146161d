# Included by LLVM's project() call. These files run once LLVM has defined all
# its targets, and see its variables and functions.
if(LANEWISE_BORROW)
  cmake_language(DEFER CALL include "${Lanewise_SOURCE_DIR}/cmake/Borrow.cmake")
endif()
if(LANEWISE_LIBRARY)
  cmake_language(DEFER CALL include "${Lanewise_SOURCE_DIR}/cmake/Library.cmake")
  cmake_language(DEFER CALL include "${Lanewise_SOURCE_DIR}/cmake/Wrappers.cmake")
endif()
cmake_language(DEFER CALL include "${Lanewise_SOURCE_DIR}/cmake/Precompile.cmake")
cmake_language(DEFER CALL include "${Lanewise_SOURCE_DIR}/cmake/Checks.cmake")
cmake_language(DEFER CALL include "${Lanewise_SOURCE_DIR}/cmake/Version.cmake")
