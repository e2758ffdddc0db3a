# queens_module(FOLDER [USES folder...] [PUBLIC prefix...]) declares a folder of lib/.
#
# Its files may include each other, its public headers, and whatever the folders that it USES may.
# Those must have been declared before it, so dependencies point one way. The target `lib_FOLDER`
# links it with all of them, which spares a test or a binding from building the rest.
function(queens_module folder)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES;PUBLIC")
  file(GLOB_RECURSE files CONFIGURE_DEPENDS "${folder}/*pp")
  set(sources ${files})
  list(FILTER sources INCLUDE REGEX "\\.cpp$")
  list(FILTER sources EXCLUDE REGEX "/${queens_unused_kernel}$")
  string(REPLACE "/" "_" name "lib_${folder}")
  add_library(${name} INTERFACE)
  target_link_libraries(${name} INTERFACE queens_headers)
  if(NOT PROJECT_IS_TOP_LEVEL)
    # One plain target, so that whatever a user sets on it reaches every file.
    target_sources(queens PRIVATE ${sources})
    target_link_libraries(${name} INTERFACE queens)
    return()
  endif()

  set(allowed "${folder}/" ${arg_PUBLIC})
  foreach(used IN LISTS arg_USES)
    string(REPLACE "/" "_" used "lib_${used}")
    get_target_property(theirs ${used} QUEENS_ALLOWED)
    list(APPEND allowed ${theirs})
    target_link_libraries(${name} INTERFACE ${used})
  endforeach()
  list(REMOVE_DUPLICATES allowed)
  set_target_properties(${name} PROPERTIES QUEENS_ALLOWED "${allowed}")

  foreach(prefix IN LISTS arg_PUBLIC)
    file(GLOB_RECURSE headers CONFIGURE_DEPENDS "include/${prefix}*pp")
    list(APPEND files ${headers})
  endforeach()
  set(script "${PROJECT_SOURCE_DIR}/cmake/check-includes.cmake")
  add_custom_command(OUTPUT ${name}.checked
    COMMAND "${CMAKE_COMMAND}" "-Dfiles=${files}" "-Dallowed=${allowed}" -P "${script}"
    COMMAND "${CMAKE_COMMAND}" -E touch ${name}.checked
    DEPENDS ${files} "${script}"
    COMMENT "Checking what lib/${folder} includes"
    VERBATIM
  )
  add_custom_target(${name}_checked DEPENDS ${name}.checked)
  add_dependencies(${name} ${name}_checked)
  add_dependencies(queens ${name}_checked)

  # A browser has to download the code, so there only the engines' loops are compiled for speed.
  if(EMSCRIPTEN)
    set(small ${sources})
    list(FILTER small EXCLUDE REGEX "/lib/(${queens_hot_sources})")
    list(FILTER sources INCLUDE REGEX "/lib/(${queens_hot_sources})")
  endif()
  # Of a function that both parts have, the linker keeps the first.
  queens_add_objects(${name} objects "${sources}")
  queens_add_objects(${name} small "${small}" -Oz)
endfunction()

# Further arguments are options for the compiler.
function(queens_add_objects module part sources)
  if(NOT sources)
    return()
  endif()
  set(objects ${module}_${part})
  add_library(${objects} OBJECT ${sources})
  queens_compile_as_library(${objects})
  queens_group_by_folder(${objects})
  target_compile_options(${objects} PRIVATE ${ARGN})
  target_link_libraries(${module} INTERFACE $<TARGET_OBJECTS:${objects}>)
  add_dependencies(${module} ${objects})
  target_sources(queens PRIVATE $<TARGET_OBJECTS:${objects}>)
endfunction()

function(queens_compile_as_library target)
  target_include_directories(${target} PRIVATE include .)
  target_compile_features(${target} PUBLIC cxx_std_20)
  queens_enable_warnings(${target})
  # GCC would merge neighbouring counters into vector loads, which stall on the stores just before.
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-tree-slp-vectorize>)
endfunction()
