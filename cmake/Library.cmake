# lib/libLLVM.so.19.1, which stands in for the prebuilt LLVM's.
#
# Invariant: it has the same components, and takes from the tree whatever the series
# can affect, except the other targets. They were compiled against the stock headers,
# so the series has to keep their ABI: see `utils/run check abi`.

execute_process(
  COMMAND "${LANEWISE_PREBUILT}/bin/llvm-config" --link-static --libnames all
  OUTPUT_VARIABLE components ERROR_VARIABLE problem RESULT_VARIABLE failed)
if(failed)
  message(FATAL_ERROR "${problem}"
    "The library needs all archives of the prebuilt LLVM. Install libpolly-19-dev, "
    "or configure with -DLANEWISE_LIBRARY=OFF.")
endif()
string(REGEX REPLACE "lib([^ ]+)\\.a[ \n]" "\\1;" components "${components}")
# LLVM leaves TableGen out of its own library too.
list(REMOVE_ITEM components "" LLVMTableGen LLVMSupport)

set(ours)
set(theirs)
foreach(component IN LISTS components)
  set(prebuilt "${LANEWISE_PREBUILT}/lib/lib${component}.a")
  # The prebuilt list of extensions has Polly.
  if(NOT TARGET ${component} OR component STREQUAL "LLVMExtensions")
    list(APPEND theirs "${prebuilt}")
    continue()
  endif()
  get_target_property(borrowed ${component} LANEWISE_BORROWED)
  if(borrowed)
    list(APPEND theirs "${borrowed}")
  endif()
  if(NOT borrowed STREQUAL prebuilt)
    list(APPEND ours ${component})
  endif()
endforeach()

# LTO reads that list as well.
set(extensions llvm/Support/Extension.def)
configure_file("${LANEWISE_PREBUILT}/include/${extensions}"
  "${borrow_dir}/include/${extensions}" COPYONLY)
set_property(SOURCE "${LLVM_MAIN_SRC_DIR}/lib/LTO/LTOBackend.cpp"
  TARGET_DIRECTORY LLVMLTO APPEND PROPERTY INCLUDE_DIRECTORIES "${borrow_dir}/include")

# The prebuilt Support has zlib, zstd and Z3, which our tools do without.
# CommandLine.cpp prints the version.
lanewise_affected_sources(support LLVMSupport)
list(APPEND support "${LLVM_MAIN_SRC_DIR}/lib/Support/CommandLine.cpp")
list(REMOVE_DUPLICATES support)
lanewise_archive_without(borrowed LLVMSupport ${support})
list(APPEND theirs "${borrowed}")
list(TRANSFORM support REPLACE ".*/" "")
list(JOIN support "|" support)

add_library(lanewise-ident STATIC "${CMAKE_CURRENT_LIST_DIR}/Ident.cpp")
llvm_update_compile_flags(lanewise-ident)

add_library(lanewise-libLLVM SHARED
  "$<FILTER:$<TARGET_OBJECTS:LLVMSupport>,INCLUDE,/(${support})>")
set(version "${LLVM_VERSION_MAJOR}.${LLVM_VERSION_MINOR}")
set_target_properties(lanewise-libLLVM PROPERTIES
  OUTPUT_NAME LLVM SUFFIX ".so.${version}" LINKER_LANGUAGE CXX SKIP_BUILD_RPATH ON
  LIBRARY_OUTPUT_DIRECTORY "${LLVM_LIBRARY_OUTPUT_INTDIR}")
add_dependencies(lanewise-libLLVM LLVMSupport ${ours} lanewise-ident)

# Files, not targets, so that nothing comes along. The order matters twice. Of the
# copies of an inline function the linker keeps the first, and the other targets have
# stock ones. And lanewise-ident sets an option, which must be constructed by then.
list(APPEND ours lanewise-ident)
list(TRANSFORM ours REPLACE ".+" "$<TARGET_FILE:\\0>")
target_link_libraries(lanewise-libLLVM PRIVATE
  -Wl,--whole-archive ${ours} ${theirs} -Wl,--no-whole-archive
  edit ffi xml2 z z3 zstd)

set(script "${borrow_dir}/libLLVM.map")
file(CONFIGURE OUTPUT "${script}" CONTENT "LLVM_${version} { global: *; };\n")
# These replace -no-pie. Mesa keys its shader cache by the build ID.
set_property(TARGET lanewise-libLLVM PROPERTY LINK_OPTIONS
  "LINKER:--version-script=${script}" LINKER:-Bsymbolic-functions,--build-id,--gc-sections)
