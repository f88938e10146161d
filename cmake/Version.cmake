# Makes --version say "Lanewise LLVM version ...". PACKAGE_VENDOR is LLVM's setting
# for that, but in config.h it would recompile everything, so one file gets it.
set_property(SOURCE "${LLVM_MAIN_SRC_DIR}/lib/Support/CommandLine.cpp"
  TARGET_DIRECTORY LLVMSupport
  APPEND PROPERTY COMPILE_DEFINITIONS "PACKAGE_VENDOR=\"Lanewise\"")
