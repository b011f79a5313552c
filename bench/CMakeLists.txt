swiftroute_require(benchmark)

function(add_benchmark target)
  add_executable(${target} ${ARGN})
  swiftroute_configure(${target} benchmark::benchmark)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
endfunction()

add_benchmark(swiftroute_bench harness.cpp sites.cpp experiments.cpp scenarios.cpp latency.cpp hostile.cpp
              dispatch.cpp router.cpp games_and_files.cpp boost_peer.cpp libtcod_peer.cpp)
add_benchmark(swiftroute_tables tables.cpp)
target_compile_definitions(swiftroute_tables PRIVATE
  SWIFTROUTE_BUILD="${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}, $<CONFIG>")
if(UNIX)
  add_benchmark(swiftroute_scale scale.cpp)
endif()

# The peers are optional.
find_path(SWIFTROUTE_BOOST_INCLUDE_DIR boost/graph/compressed_sparse_row_graph.hpp)
if(SWIFTROUTE_BOOST_INCLUDE_DIR)
  target_include_directories(swiftroute_bench SYSTEM PRIVATE ${SWIFTROUTE_BOOST_INCLUDE_DIR})
  target_compile_definitions(swiftroute_bench PRIVATE SWIFTROUTE_HAS_BOOST BOOST_ALLOW_DEPRECATED_HEADERS)
endif()
find_path(SWIFTROUTE_LIBTCOD_INCLUDE_DIR libtcod/path.h)
find_library(SWIFTROUTE_LIBTCOD tcod)
if(SWIFTROUTE_LIBTCOD_INCLUDE_DIR AND SWIFTROUTE_LIBTCOD)
  target_include_directories(swiftroute_bench SYSTEM PRIVATE ${SWIFTROUTE_LIBTCOD_INCLUDE_DIR})
  target_link_libraries(swiftroute_bench PRIVATE ${SWIFTROUTE_LIBTCOD})
  target_compile_definitions(swiftroute_bench PRIVATE SWIFTROUTE_HAS_LIBTCOD)
endif()
