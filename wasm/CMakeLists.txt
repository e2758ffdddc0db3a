# Each subject is a module of its own, so a page loads only what it shows.
function(queens_add_module name)
  add_executable(${name} bindings/${name}.cpp)
  set_target_properties(${name} PROPERTIES UNITY_BUILD OFF)
  target_link_libraries(${name} PRIVATE ${ARGN})
  queens_enable_warnings(${name})
  target_compile_options(${name} PRIVATE -Oz)
  target_link_options(${name} PRIVATE
    --bind
    --no-entry
    -sMODULARIZE=1
    -sEXPORT_NAME=createModule
    # EXPORT_ES6 would need import.meta, which a worker started from a blob does not have.
    "--extern-post-js=${CMAKE_CURRENT_SOURCE_DIR}/bindings/export.js"
    -sENVIRONMENT=web
    -sINCOMING_MODULE_JS_API=instantiateWasm,printErr
    -sDYNAMIC_EXECUTION=0
    -sFILESYSTEM=0
    -sALLOW_MEMORY_GROWTH=1
    # Pages cost nothing until they are touched, but growing is slow.
    -sINITIAL_MEMORY=16MB
    -sMEMORY_GROWTH_GEOMETRIC_STEP=1
    -sTOTAL_STACK=1MB
  )
endfunction()

queens_add_module(search lib_lab_search)
# It loads first, and these save 8 kB.
target_link_options(search PRIVATE -Os -sMALLOC=emmalloc)
queens_add_module(prolog lib_lab_prolog)
queens_add_module(board lib_formulations)
queens_add_module(count lib_count)
queens_add_module(homework lib_homework)
queens_add_module(grading lib_homework)
target_link_options(homework PRIVATE -Os)
target_link_options(grading PRIVATE -Os)
queens_add_module(solve lib_solve)
# Its few large arrays would leave much of a doubled memory unused.
target_link_options(solve PRIVATE -sMEMORY_GROWTH_GEOMETRIC_STEP=0.05)
