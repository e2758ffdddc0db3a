queens_require(GTest libgtest-dev QUEENS_BUILD_TESTS)
queens_require(nlohmann_json nlohmann-json3-dev QUEENS_BUILD_TESTS)
find_package(Threads REQUIRED)
include(GoogleTest)

# Optimising a test takes longer than it saves. What runs long is in the library, or in `support`.
set(unoptimised $<$<NOT:$<BOOL:${MSVC}>>:-O0>)

add_library(support STATIC
  support/places.cpp support/plain_search.cpp support/plain_tree.cpp
  support/student_program.cpp
)
set_target_properties(support PROPERTIES UNITY_BUILD OFF)
target_include_directories(support PUBLIC .)
target_link_libraries(support PUBLIC lib_textbook)
queens_enable_warnings(support)
set_property(SOURCE support/places.cpp PROPERTY COMPILE_DEFINITIONS
  QUEENS_TESTS="${CMAKE_CURRENT_SOURCE_DIR}" QUEENS_BUILD="${PROJECT_BINARY_DIR}" QUEENS_CMAKE="${CMAKE_COMMAND}"
)

# A folder here is an area: one program, and one CTest label. It links only what it names.
function(queens_test_area area)
  file(GLOB sources CONFIGURE_DEPENDS ${area}/*.cpp)
  if(NOT queens_has_highway)
    list(FILTER sources EXCLUDE REGEX targets_test)
  endif()
  add_executable(${area}_tests ${sources})
  queens_group_by_folder(${area}_tests)
  set_target_properties(${area}_tests PROPERTIES UNITY_BUILD ON)
  target_link_libraries(${area}_tests PRIVATE support GTest::gtest_main ${ARGN})
  target_compile_options(${area}_tests PRIVATE ${unoptimised})
  queens_enable_warnings(${area}_tests)
  gtest_discover_tests(${area}_tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES PROPERTIES LABELS ${area})
endfunction()

queens_test_area(textbook)
queens_test_area(base lib_lab_search)
queens_test_area(board lib_board)
queens_test_area(replay lib_replay)
queens_test_area(search lib_search)
queens_test_area(logic lib_lab_prolog)
queens_test_area(formulations lib_formulations)
queens_test_area(solve lib_solve)
queens_test_area(count lib_count)
# Its plain count of large boards is the exception.
target_compile_options(count_tests PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-O1>)
if(queens_has_highway)
  find_package(hwy CONFIG REQUIRED)
  target_link_libraries(count_tests PRIVATE hwy::hwy)
endif()
queens_test_area(lab lib_lab_search lib_lab_prolog nlohmann_json::nlohmann_json)
queens_test_area(homework lib_homework)

# The linker keeps a test's unoptimised copy of each inline function, such as those of std::string,
# and the library then calls that. Under the sanitizers, it doubles the time of the longest areas.
foreach(area logic lab homework)
  target_compile_options(${area}_tests PRIVATE $<$<CONFIG:Sanitize>:-O1>)
endforeach()

queens_test_area(threads lib_count Threads::Threads)
target_sources(threads_tests PRIVATE ../cli/count_threads.cpp)
target_include_directories(threads_tests PRIVATE ../cli)

# These drive the command through a POSIX shell, signals and /dev/full.
if(QUEENS_BUILD_CLI AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
  queens_test_area(cli lib_lab_search lib_lab_prolog nlohmann_json::nlohmann_json)
  add_dependencies(cli_tests queens_cli)
endif()

file(GLOB_RECURSE test_files CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *_test.cpp)
foreach(file IN LISTS test_files)
  cmake_path(GET file PARENT_PATH area)
  if(NOT TARGET ${area}_tests AND NOT area STREQUAL "cli")
    message(FATAL_ERROR "tests/${file} would never run. Name its folder in a queens_test_area.")
  endif()
endforeach()

# release/release.test.js runs it. Each file stands alone, and sees only the installed headers.
file(GLOB sources CONFIGURE_DEPENDS release/headers/*.cpp)
add_executable(release_headers ${sources})
queens_group_by_folder(release_headers)
if(CMAKE_BUILD_TYPE STREQUAL "Release")
  set_target_properties(release_headers PROPERTIES UNITY_BUILD OFF)
else()
  set_target_properties(release_headers PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
target_link_libraries(release_headers PRIVATE queens::queens)
target_compile_options(release_headers PRIVATE ${unoptimised})
queens_enable_warnings(release_headers)

add_subdirectory(fuzz)
