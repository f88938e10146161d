cmake_minimum_required(VERSION 3.25)
project(Search CXX)

add_executable(search ../search.hip ../hit.hip)
set_source_files_properties(../search.hip ../hit.hip PROPERTIES LANGUAGE CXX)
target_compile_options(search PRIVATE -xhip -fgpu-rdc --offload-arch=gfx1030 ${DEVICE_LIBS})
target_link_options(search PRIVATE --hip-link -fgpu-rdc --offload-arch=gfx1030)
