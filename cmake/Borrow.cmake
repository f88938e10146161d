# Replaces what the series cannot affect by the prebuilt LLVM's copy.
#
# Invariant: no borrowed object was compiled from a file that differs in the
# tree, directly or through an #include. Such a source is compiled here and its
# prebuilt object is dropped. The first edit to any other file that a borrowed
# object depends on makes Ninja configure again, so no edit goes unnoticed.

# Always compiled, so that they have assertions and -debug output.
set(own_libraries "^LLVM(Support|CodeGen|SelectionDAG|GlobalISel|AsmPrinter")
string(APPEND own_libraries "|MIRParser|Target|Passes|Extensions")
foreach(target IN LISTS LLVM_TARGETS_TO_BUILD)
  string(APPEND own_libraries "|${target}.*")
endforeach()
string(APPEND own_libraries ")$")

execute_process(
  COMMAND "${Python3_EXECUTABLE}" -m lanewise.affected "${LANEWISE_TREE}"
  WORKING_DIRECTORY "${Lanewise_SOURCE_DIR}/utils"
  OUTPUT_VARIABLE report
  COMMAND_ERROR_IS_FATAL ANY)
string(JSON affected GET "${report}" affected)
string(JSON watched GET "${report}" watched)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${watched})

# A loop pass that is compiled here asserts on what the manager records only if it
# has assertions too.
list(APPEND affected "${LANEWISE_TREE}/llvm/lib/Transforms/Scalar/LoopPassManager.cpp")

# Tests in AArch64's suite read the -debug output of these.
set(debug_sources)
if("AArch64" IN_LIST LLVM_TARGETS_TO_BUILD)
  set(debug_sources Scalar/ConstantHoisting Scalar/LoopUnrollPass
    Utils/BasicBlockUtils Utils/LoopUnroll)
  list(TRANSFORM debug_sources REPLACE ".+" "${LANEWISE_TREE}/llvm/lib/Transforms/\\0.cpp")
  list(APPEND affected ${debug_sources})
endif()

set(borrow_dir "${LLVM_BINARY_DIR}/borrowed")
file(CONFIGURE OUTPUT "${borrow_dir}/empty.c" CONTENT "typedef int Empty;\n")

# The borrowed objects know the intrinsics by number.
set(numbers llvm/IR/IntrinsicsAMDGPU.h)
add_custom_command(OUTPUT "${borrow_dir}/same-intrinsics"
  COMMAND sh -c [[cmp -s "$0" "$1" || { echo "$2" >&2; false; }]]
    "${LLVM_INCLUDE_DIR}/${numbers}" "${LANEWISE_PREBUILT}/include/${numbers}"
    "An intrinsic was added, removed or renamed. Configure with -DLANEWISE_BORROW=OFF."
  COMMAND "${CMAKE_COMMAND}" -E touch "${borrow_dir}/same-intrinsics"
  DEPENDS intrinsics_gen "${LLVM_INCLUDE_DIR}/${numbers}"
  VERBATIM)
add_custom_target(lanewise-same-intrinsics DEPENDS "${borrow_dir}/same-intrinsics")
add_dependencies(LLVMCore lanewise-same-intrinsics)

# Sets `result` to the prebuilt archive of `library`, less the objects of the sources
# that follow.
function(lanewise_archive_without result library)
  set(archive "${LANEWISE_PREBUILT}/lib/lib${library}.a")
  if(ARGN)
    list(TRANSFORM ARGN REPLACE ".*/(.*)" "\\1.o" OUTPUT_VARIABLE members)
    message(STATUS "${library}: compiling ${members}, borrowing the rest")
    set(rest "${borrow_dir}/lib${library}.a")
    file(COPY_FILE "${archive}" "${rest}.new")
    execute_process(COMMAND "${CMAKE_AR}" dD "${rest}.new" ${members}
      COMMAND_ERROR_IS_FATAL ANY)
    file(COPY_FILE "${rest}.new" "${rest}" ONLY_IF_DIFFERENT)
    file(REMOVE "${rest}.new")
    set(archive "${rest}")
  endif()
  set(${result} "${archive}" PARENT_SCOPE)
endfunction()

# Sets `result` to the sources of `library` that cannot be borrowed.
function(lanewise_affected_sources result library)
  get_target_property(directory ${library} SOURCE_DIR)
  get_target_property(sources ${library} SOURCES)
  list(FILTER sources INCLUDE REGEX "\\.(c|cpp)$")
  set(compiled)
  foreach(source IN LISTS sources)
    cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY "${directory}")
    if(source IN_LIST affected)
      list(APPEND compiled "${source}")
    else()
      set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${source}")
    endif()
  endforeach()
  set(${result} "${compiled}" PARENT_SCOPE)
endfunction()

function(lanewise_borrow_library library)
  lanewise_affected_sources(compiled ${library})
  lanewise_archive_without(archive ${library} ${compiled})
  set_property(TARGET ${library} PROPERTY SOURCES "${borrow_dir}/empty.c" ${compiled})
  set_property(TARGET ${library} PROPERTY LANEWISE_BORROWED "${archive}")
  set_property(TARGET ${library} APPEND PROPERTY INTERFACE_LINK_LIBRARIES "${archive}")
endfunction()

get_property(libraries GLOBAL PROPERTY LLVM_COMPONENT_LIBS)
list(FILTER libraries EXCLUDE REGEX "${own_libraries}")
foreach(library IN LISTS libraries)
  if(EXISTS "${LANEWISE_PREBUILT}/lib/lib${library}.a")
    lanewise_borrow_library(${library})
  endif()
endforeach()

# The libraries that the shared build has compiled are those of this tree too.
if(LANEWISE_SHARED_BUILD)
  get_property(libraries GLOBAL PROPERTY LLVM_COMPONENT_LIBS)
  foreach(library IN LISTS libraries)
    set(archive "${LANEWISE_SHARED_BUILD}/llvm/lib/lib${library}.a")
    if(EXISTS "${archive}")
      get_target_property(sources ${library} SOURCES)
      set_target_properties(${library} PROPERTIES
        SOURCES "${borrow_dir}/empty.c" DISABLE_PRECOMPILE_HEADERS ON)
      foreach(source IN LISTS debug_sources)
        if(source IN_LIST sources)
          set_property(TARGET ${library} APPEND PROPERTY SOURCES "${source}")
        endif()
      endforeach()
      set_property(TARGET ${library} APPEND PROPERTY INTERFACE_LINK_LIBRARIES "${archive}")
    endif()
  endforeach()
endif()

# Test tools become links. Their targets still build, into another directory.
include("${CMAKE_CURRENT_LIST_DIR}/Tools.cmake")
file(GLOB prebuilt_tools RELATIVE "${LANEWISE_PREBUILT}/bin" "${LANEWISE_PREBUILT}/bin/*")
list(REMOVE_ITEM prebuilt_tools ${LANEWISE_TOOLS})
file(MAKE_DIRECTORY "${LLVM_RUNTIME_OUTPUT_INTDIR}")
foreach(tool IN LISTS prebuilt_tools)
  if(TARGET ${tool})
    set_property(TARGET ${tool} PROPERTY RUNTIME_OUTPUT_DIRECTORY "${borrow_dir}/bin")
    file(CREATE_LINK "${LANEWISE_PREBUILT}/bin/${tool}"
      "${LLVM_RUNTIME_OUTPUT_INTDIR}/${tool}" SYMBOLIC)
  endif()
endforeach()
