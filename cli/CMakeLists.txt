queens_require(CLI11 libcli11-dev QUEENS_BUILD_CLI)
queens_require(nlohmann_json nlohmann-json3-dev QUEENS_BUILD_CLI)
find_package(Threads REQUIRED)
# libzip's own CMake package fails on Debian and Ubuntu unless its tools are installed too.
find_path(LIBZIP_INCLUDE_DIR zip.h)
find_library(LIBZIP_LIBRARY zip)
if(NOT LIBZIP_INCLUDE_DIR OR NOT LIBZIP_LIBRARY)
  queens_report_missing(libzip libzip-dev QUEENS_BUILD_CLI)
endif()

# See grading/embedded.hpp.
add_library(queens_embedded OBJECT)
set_target_properties(queens_embedded PROPERTIES UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF)
target_compile_features(queens_embedded PRIVATE cxx_std_20)
function(queens_embed name input)
  set(script "${PROJECT_SOURCE_DIR}/cmake/embed.cmake")
  add_custom_command(OUTPUT ${name}.cpp
    COMMAND "${CMAKE_COMMAND}" -Dname=${name} "-Dinput=${input}" -Doutput=${name}.cpp -P "${script}"
    DEPENDS "${input}" "${script}"
    VERBATIM
  )
  target_sources(queens_embedded PRIVATE ${name}.cpp)
endfunction()

set(judge "${CMAKE_CURRENT_BINARY_DIR}/judge.tar.gz")
set(judge_parts CMakeLists.txt CMakePresets.json LICENSE cli cmake lib)
file(GLOB_RECURSE judge_files CONFIGURE_DEPENDS * ../cmake/* ../lib/*)
add_custom_command(OUTPUT "${judge}"
  COMMAND "${CMAKE_COMMAND}" -E tar czf "${judge}" --format=gnutar ${judge_parts}
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
  DEPENDS ${judge_files} ../CMakeLists.txt ../CMakePresets.json
  VERBATIM
)
queens_embed(judge_source "${judge}")
queens_embed(recorder "${PROJECT_SOURCE_DIR}/lib/homework/programs/queens_lab.py")
queens_embed(setup_script "${CMAKE_CURRENT_SOURCE_DIR}/grading/gradescope/setup.sh")
queens_embed(run_script "${CMAKE_CURRENT_SOURCE_DIR}/grading/gradescope/run_autograder")

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(queens_cli ${sources})
target_include_directories(queens_cli PRIVATE .)
queens_group_by_folder(queens_cli)
# Only it includes CLI11, which is slow to compile, and it seldom changes.
set_source_files_properties(main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
set_target_properties(queens_cli PROPERTIES
  OUTPUT_NAME queens
  UNITY_BUILD ON
  RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}"
)
target_compile_definitions(queens_cli PRIVATE QUEENS_VERSION="${PROJECT_VERSION}")
target_include_directories(queens_cli SYSTEM PRIVATE "${LIBZIP_INCLUDE_DIR}")
target_link_libraries(queens_cli PRIVATE
  queens::queens queens_headers queens_embedded CLI11::CLI11 nlohmann_json::nlohmann_json "${LIBZIP_LIBRARY}" Threads::Threads
)
queens_enable_warnings(queens_cli)
