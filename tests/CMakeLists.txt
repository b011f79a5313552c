include_directories(${CMAKE_CURRENT_SOURCE_DIR})

# expect(NAME STATUS OUTPUT_REGEX TARGET [ARGUMENT...])
function(expect name status output target)
  # "8 moves" must not match "18 moves".
  string(REGEX REPLACE "^([0-9].*)" "(^|[^0-9])\\1" output "${output}")
  string(REGEX REPLACE "([0-9])$" "\\1($|[^0-9])" output "${output}")
  string(JOIN "|" command $<TARGET_FILE:${target}> ${ARGN})
  add_test(NAME ${name} COMMAND ${CMAKE_COMMAND} "-DCOMMAND=${command}" "-DSTATUS=${status}" "-DOUTPUT=(${output})"
                                -P ${PROJECT_SOURCE_DIR}/tests/examples/expect.cmake)
endfunction()

if(SWIFTROUTE_BUILD_FUZZERS)
  add_subdirectory(fuzz)
endif()
if(NOT SWIFTROUTE_BUILD_TESTS)
  return()
endif()

swiftroute_require(Catch2)
if(TARGET Catch2::Catch2WithMain)
  set(catch_main Catch2::Catch2WithMain)
else() # Some packages of Catch2 2 come without it.
  file(CONFIGURE OUTPUT catch_main.cpp CONTENT "#define CATCH_CONFIG_MAIN\n#include <catch2/catch.hpp>\n")
  add_library(catch_main STATIC ${CMAKE_CURRENT_BINARY_DIR}/catch_main.cpp)
  target_link_libraries(catch_main PUBLIC Catch2::Catch2)
  set(catch_main catch_main)
endif()

# add_test_cases(TARGET SPEC [PROPERTY VALUE]...) registers each test case by itself. One that asserts
# nothing fails, as does a name that matches no case.
include(Catch)
function(add_test_cases target spec)
  catch_discover_tests(${target} TEST_SPEC ${spec} EXTRA_ARGS --warn NoAssertions
                       PROPERTIES FAIL_REGULAR_EXPRESSION "No test cases matched" ${ARGN})
endfunction()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *_test.cpp)
file(GLOB oracle CONFIGURE_DEPENDS support/*.cpp)
add_library(swiftroute_test_cases OBJECT ${sources} ${oracle})
swiftroute_configure(swiftroute_test_cases OPTIMIZED ${catch_main} swiftroute::ros swiftroute::osm)
target_compile_definitions(swiftroute_test_cases PRIVATE SWIFTROUTE_SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
if(SWIFTROUTE_QUICK_BUILD) # Two batches, since each further one would optimize the same templates again.
  list(LENGTH sources test_count)
  list(LENGTH oracle oracle_count)
  math(EXPR half "(${test_count} + ${oracle_count} + 1) / 2")
  set_target_properties(swiftroute_test_cases PROPERTIES UNITY_BUILD_BATCH_SIZE ${half})
endif()

# Every search for every type of map: much code, which runs only on small maps.
file(GLOB sources CONFIGURE_DEPENDS support/kinds/*.cpp)
add_library(swiftroute_test_kinds OBJECT ${sources})
swiftroute_configure(swiftroute_test_kinds)

# The optimized objects come first, so that the linker takes their copy of a template that both hold.
add_executable(swiftroute_tests)
swiftroute_configure(swiftroute_tests OPTIMIZED swiftroute_test_cases swiftroute_test_kinds)
add_test_cases(swiftroute_tests "~[data]" LABELS library)
add_test_cases(swiftroute_tests "[data]" LABELS data COST 100 SKIP_REGULAR_EXPRESSION "SWIFTROUTE_DATA is not set")

add_executable(swiftroute_thread_tests EXCLUDE_FROM_ALL search/threads_test.cpp)
swiftroute_configure(swiftroute_thread_tests ${catch_main})

add_executable(swiftroute_portable standalone/portable.cpp standalone/another_file.cpp)
swiftroute_configure(swiftroute_portable)
set_target_properties(swiftroute_portable PROPERTIES UNITY_BUILD OFF DISABLE_PRECOMPILE_HEADERS ON)
add_test(NAME pinned_routes COMMAND swiftroute_portable)
if(NOT WIN32)
  target_compile_options(swiftroute_portable PRIVATE -fno-exceptions -fno-rtti)
  expect(mistake_without_exceptions ".*abort.*" "swiftroute: start .-1, 0. is outside" swiftroute_portable --make-a-mistake)
endif()

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  add_executable(swiftroute_memory_tests standalone/memory.cpp standalone/counted_heap.cpp)
  swiftroute_configure(swiftroute_memory_tests ${catch_main})
  target_link_options(swiftroute_memory_tests PRIVATE LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=free)
  add_test_cases(swiftroute_memory_tests "*" LABELS memory)
endif()

file(GLOB pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/docs/*.md)
string(JOIN "|" page_list ${pages})
add_custom_command(OUTPUT manual.cpp DEPENDS ${pages} examples/docs.cmake VERBATIM
  COMMAND ${CMAKE_COMMAND} -DPAGES=${page_list} -DOUTPUT=manual.cpp -P ${CMAKE_CURRENT_SOURCE_DIR}/examples/docs.cmake)
add_executable(swiftroute_manual ${CMAKE_CURRENT_BINARY_DIR}/manual.cpp)
swiftroute_configure(swiftroute_manual swiftroute::ros swiftroute::osm)
target_compile_options(swiftroute_manual PRIVATE -w) # A page may leave a result unused.
set_target_properties(swiftroute_manual swiftroute_thread_tests PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
file(COPY ${PROJECT_SOURCE_DIR}/examples/maps/ DESTINATION .)
expect(manual 0 "All [1-9][0-9]* blocks ran" swiftroute_manual)

if(SWIFTROUTE_BUILD_EXAMPLES)
  add_subdirectory(examples)
endif()
