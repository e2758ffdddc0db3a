function(queens_enable_warnings target)
  if(MSVC)
    target_compile_options(${target} PRIVATE /W4 /utf-8)
  else()
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wconversion -Wshadow
                           $<$<BOOL:${QUEENS_WARNINGS_AS_ERRORS}>:-Werror>)
  endif()
  # A row or a switch that leaves out a case must not run with a silent default.
  if(PROJECT_IS_TOP_LEVEL AND NOT MSVC)
    target_compile_options(${target} PRIVATE -Werror=missing-field-initializers -Werror=switch)
  endif()
  # GCC 12 sees overlaps that are not there when strings are joined (its bug 105329).
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    target_compile_options(${target} PRIVATE -Wno-restrict)
  endif()
endfunction()

# In a unity build, the sources of each folder are compiled as one, which reads their headers once.
function(queens_group_by_folder target)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    cmake_path(ABSOLUTE_PATH source)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME folder)
    # Clang's analyser follows an included source only if the file that includes it has this name.
    set_source_files_properties("${source}" PROPERTIES UNITY_GROUP UnifiedSource_${folder})
  endforeach()
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  # GCC takes an included source for a header, in which an unnamed namespace would be a mistake.
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
endfunction()

function(queens_report_missing package debian_name option)
  message(FATAL_ERROR "${package} is missing. Install it (${debian_name} on Debian and Ubuntu), "
                      "or configure with -D${option}=OFF. ./dev command installs it for you.")
endfunction()

# Like find_package(... REQUIRED), but says what to install, or how to do without.
macro(queens_require package debian_name option)
  find_package(${package} QUIET)
  if(NOT ${package}_FOUND)
    queens_report_missing(${package} ${debian_name} ${option})
  endif()
endmacro()
