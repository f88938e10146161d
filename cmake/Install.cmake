# What `cmake --install` and CPack deliver. LLVM's own rules are left out, as its
# directory is added with EXCLUDE_FROM_ALL.
#
# Nothing takes the name of a system LLVM's file: the tools have a directory of
# their own, and bin/ has links with a suffix. The links are relative and the
# scripts find our library from their own place, so the whole can be moved.

set(tools_dir lib/lanewise/bin)
set(links_dir "${PROJECT_BINARY_DIR}/install-links")
file(MAKE_DIRECTORY "${links_dir}")

function(lanewise_install_link tool)
  set(link "${links_dir}/${tool}")
  if(NOT tool MATCHES "^lanewise-")
    string(APPEND link -lanewise)
  endif()
  file(CREATE_LINK "../${tools_dir}/${tool}" "${link}" SYMBOLIC)
  install(FILES "${link}" DESTINATION bin)
endfunction()

foreach(tool llc opt llvm-wavesim)
  # A prefix of the series may lack the simulator.
  if(TARGET ${tool})
    install(TARGETS ${tool} DESTINATION "${tools_dir}")
    lanewise_install_link(${tool})
  endif()
endforeach()
if(TARGET llvm-wavesim)
  # blame and shrink, with the modules that they import and the reducer that they run.
  install(TARGETS llvm-reduce DESTINATION "${tools_dir}")
  set(modules_dir lib/lanewise/python/lanewise)
  foreach(module __init__ blame campaign_trial common csmith packages shrink)
    install(FILES utils/lanewise/${module}.py DESTINATION "${modules_dir}")
  endforeach()
  install(DIRECTORY utils/lanewise/fault DESTINATION "${modules_dir}"
    PATTERN __pycache__ EXCLUDE)
  foreach(task blame shrink)
    set(script "${PROJECT_BINARY_DIR}/install-scripts/lanewise-${task}")
    configure_file("${CMAKE_CURRENT_LIST_DIR}/task.py.in" "${script}" @ONLY)
    install(PROGRAMS "${script}" DESTINATION "${tools_dir}")
    lanewise_install_link(lanewise-${task})
  endforeach()
endif()
if(LANEWISE_LIBRARY)
  install(TARGETS lanewise-libLLVM DESTINATION lib/lanewise/lib)
  install(DIRECTORY "${PROJECT_BINARY_DIR}/lib/rocm" DESTINATION lib/lanewise/lib)
  get_property(wrappers GLOBAL PROPERTY LANEWISE_WRAPPERS)
  foreach(tool IN LISTS wrappers)
    install(PROGRAMS "${PROJECT_BINARY_DIR}/bin/${tool}" DESTINATION "${tools_dir}")
    lanewise_install_link(${tool})
  endforeach()
endif()
install(DIRECTORY docs examples DESTINATION share/doc/lanewise)
install(FILES CHANGELOG.md CONTRIBUTING.md LICENSE.TXT README.md
  DESTINATION share/doc/lanewise)
# What the manual links to.
install(DIRECTORY llvm/docs DESTINATION share/doc/lanewise/llvm)
install(DIRECTORY patches DESTINATION share/doc/lanewise
  PATTERN "*.tests.patch" EXCLUDE)

# This overwrites the configuration that LLVM has written for CPack.
get_directory_property(CPACK_PACKAGE_VERSION DIRECTORY "${LANEWISE_TREE}/llvm"
  DEFINITION PACKAGE_VERSION)
set(CPACK_PACKAGE_NAME lanewise)
set(CPACK_SYSTEM_NAME "${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}")
set(CPACK_GENERATOR TGZ)
set(CPACK_STRIP_FILES ON)
find_program(LANEWISE_SHLIBDEPS dpkg-shlibdeps)
if(LANEWISE_LIBRARY AND LANEWISE_SHLIBDEPS)
  list(APPEND CPACK_GENERATOR DEB)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_MAINTAINER "The Lanewise contributors")
  set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "LLVM's AMDGPU back end, with fixes for divergent control flow")
  set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "llc, opt, a wave simulator, and a libLLVM for Debian's clang, lld, MLIR and Mesa.")
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  set(at_least "(>= 1:${CPACK_PACKAGE_VERSION})")
  set(CPACK_DEBIAN_PACKAGE_DEPENDS "clang-19 ${at_least}, lld-19 ${at_least}")
  set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "clang-tools-19, python3 (>= 3.11), rocm-device-libs")
  set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libamdhip64-dev, mlir-19-tools")
endif()
include(CPack)
