cmake_minimum_required(VERSION 3.21...3.31)
project(swiftroute VERSION 1.0.0 DESCRIPTION "Optimal routes on grids, fast" LANGUAGES CXX)

option(SWIFTROUTE_BUILD_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(SWIFTROUTE_BUILD_EXAMPLES "Build the examples" ${PROJECT_IS_TOP_LEVEL})
option(SWIFTROUTE_BUILD_BENCHMARKS "Build the benchmarks" ${PROJECT_IS_TOP_LEVEL})
option(SWIFTROUTE_BUILD_FUZZERS "Build the libFuzzer targets (needs Clang)" OFF)
option(SWIFTROUTE_INSTALL "Add the install rules" ${PROJECT_IS_TOP_LEVEL})
option(SWIFTROUTE_QUICK_BUILD "Build the project's own programs quickly, not to run quickly (GCC or Clang)" OFF)
option(SWIFTROUTE_WARNINGS_AS_ERRORS "Fail the project's own programs on any warning" OFF)

include(CMakeDependentOption)
cmake_dependent_option(SWIFTROUTE_WITH_FORMATS "Define swiftroute::image and swiftroute::ros" OFF
                       "NOT SWIFTROUTE_BUILD_TESTS;NOT SWIFTROUTE_BUILD_EXAMPLES;NOT SWIFTROUTE_BUILD_BENCHMARKS" ON)
cmake_dependent_option(SWIFTROUTE_WITH_OSM "Define swiftroute::osm" OFF
                       "NOT SWIFTROUTE_BUILD_TESTS;NOT SWIFTROUTE_BUILD_EXAMPLES;NOT SWIFTROUTE_BUILD_BENCHMARKS" ON)

get_property(multi_config GLOBAL PROPERTY GENERATOR_IS_MULTI_CONFIG)
if(PROJECT_IS_TOP_LEVEL AND NOT multi_config AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

include(GNUInstallDirs)
find_package(Threads REQUIRED)

add_library(swiftroute INTERFACE)
add_library(swiftroute::swiftroute ALIAS swiftroute)
target_compile_features(swiftroute INTERFACE cxx_std_20)
target_link_libraries(swiftroute INTERFACE Threads::Threads)
target_include_directories(swiftroute INTERFACE
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)

include(cmake/dependencies.cmake)
include(cmake/programs.cmake)

if(SWIFTROUTE_WITH_FORMATS)
  swiftroute_require(stb yaml-cpp)
  include(cmake/swiftroute-formats.cmake)
endif()
if(SWIFTROUTE_WITH_OSM)
  swiftroute_require_osmium()
  include(cmake/swiftroute-osm.cmake)
endif()
if(SWIFTROUTE_BUILD_TESTS OR SWIFTROUTE_BUILD_FUZZERS) # First, since they take longest to compile.
  enable_testing()
  add_subdirectory(tests)
endif()
if(SWIFTROUTE_BUILD_EXAMPLES)
  add_subdirectory(examples)
endif()
if(SWIFTROUTE_BUILD_BENCHMARKS)
  add_subdirectory(bench)
endif()
if(SWIFTROUTE_INSTALL)
  include(cmake/install.cmake)
endif()
