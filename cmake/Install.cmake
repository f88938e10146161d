# What `cmake --install` and CPack deliver. LLVM's own rules are left out, as its
# directory is added with EXCLUDE_FROM_ALL.
#
# Nothing takes the name of a system LLVM's file: the tools have a directory of
# their own, and bin/ has links with a suffix. The links are relative and the
# tools need no library of ours, so the whole can be moved.

set(tools_dir lib/lanewise/bin)
set(links_dir "${PROJECT_BINARY_DIR}/install-links")
file(MAKE_DIRECTORY "${links_dir}")
foreach(tool llc opt llvm-wavesim)
  # A prefix of the series may lack the simulator.
  if(TARGET ${tool})
    install(TARGETS ${tool} DESTINATION "${tools_dir}")
    set(link "${links_dir}/${tool}-lanewise")
    file(CREATE_LINK "../${tools_dir}/${tool}" "${link}" SYMBOLIC)
    install(FILES "${link}" DESTINATION bin)
  endif()
endforeach()
install(DIRECTORY docs examples DESTINATION share/doc/lanewise)
install(FILES CONTRIBUTING.md LICENSE.TXT README.md DESTINATION share/doc/lanewise)

# This overwrites the configuration that LLVM has written for CPack.
get_directory_property(CPACK_PACKAGE_VERSION DIRECTORY "${LANEWISE_TREE}/llvm"
  DEFINITION PACKAGE_VERSION)
set(CPACK_PACKAGE_NAME lanewise)
set(CPACK_SYSTEM_NAME "${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}")
set(CPACK_GENERATOR TGZ)
set(CPACK_STRIP_FILES ON)
include(CPack)
