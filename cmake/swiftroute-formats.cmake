# Defines swiftroute::image where stb is present, and swiftroute::ros where yaml-cpp is too. The
# build and the installed package both use this file, so those libraries are always the user's own.

find_path(SWIFTROUTE_STB_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb)
if(SWIFTROUTE_STB_INCLUDE_DIR AND NOT TARGET swiftroute::image)
  # Most systems ship stb as headers alone, which have to be compiled once.
  set(swiftroute_stb_source ${CMAKE_CURRENT_BINARY_DIR}/swiftroute_stb.cpp)
  file(CONFIGURE OUTPUT ${swiftroute_stb_source} CONTENT [[
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb_image.h>
#include <stb_image_write.h>
]])
  add_library(swiftroute_image STATIC EXCLUDE_FROM_ALL ${swiftroute_stb_source})
  add_library(swiftroute::image ALIAS swiftroute_image)
  set_target_properties(swiftroute_image PROPERTIES POSITION_INDEPENDENT_CODE ON EXPORT_COMPILE_COMMANDS OFF)
  target_include_directories(swiftroute_image SYSTEM PUBLIC ${SWIFTROUTE_STB_INCLUDE_DIR})
  target_link_libraries(swiftroute_image PUBLIC swiftroute::swiftroute)
endif()

if(NOT TARGET yaml-cpp AND NOT TARGET yaml-cpp::yaml-cpp)
  find_package(yaml-cpp CONFIG QUIET)
endif()
foreach(swiftroute_yaml yaml-cpp::yaml-cpp yaml-cpp) # It gained its namespace in 0.8.
  if(TARGET ${swiftroute_yaml} AND TARGET swiftroute::image AND NOT TARGET swiftroute::ros)
    add_library(swiftroute_ros INTERFACE)
    add_library(swiftroute::ros ALIAS swiftroute_ros)
    target_link_libraries(swiftroute_ros INTERFACE swiftroute::image ${swiftroute_yaml})
  endif()
endforeach()
