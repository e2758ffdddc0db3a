function(queens_enable_warnings target)
  if(MSVC)
    target_compile_options(${target} PRIVATE /W4 /utf-8)
  else()
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wconversion -Wshadow
                           $<$<BOOL:${QUEENS_WARNINGS_AS_ERRORS}>:-Werror>)
  endif()
  # GCC 12 sees overlaps that are not there when strings are joined (its bug 105329).
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    target_compile_options(${target} PRIVATE -Wno-restrict)
  endif()
endfunction()

# Like find_package(... REQUIRED), but says what to install, or how to do without.
macro(queens_require package debian_name option)
  find_package(${package} QUIET)
  if(NOT ${package}_FOUND)
    message(FATAL_ERROR "${package} is missing. Install it (${debian_name} on Debian and Ubuntu), "
                        "or configure with -D${option}=OFF.")
  endif()
endmacro()
