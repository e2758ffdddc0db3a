add_library(queens STATIC
  src/board/position.cpp
  src/board/position_setting.cpp
  src/board/position_text.cpp
  src/board/read_lists.cpp
  src/board/read_pictures.cpp
  src/board/read_position.cpp
  src/board/symmetry.cpp
  src/board/verdict.cpp
  src/board/write_position.cpp
  src/count/count_run.cpp
  src/count/count_settings.cpp
  src/count/job_counter.cpp
  src/count/jobs.cpp
  src/count/open_rows.cpp
  src/homework/board_rules.cpp
  src/homework/conventions.cpp
  src/homework/count_explanation.cpp
  src/homework/exercise.cpp
  src/homework/exercise_settings.cpp
  src/homework/forward_checking_questions.cpp
  src/homework/prolog_questions.cpp
  src/homework/search_questions.cpp
  src/homework/student_fringe.cpp
  src/homework/student_search.cpp
  src/homework/trace_check.cpp
  src/homework/trace_follower.cpp
  src/homework/trace_line.cpp
  src/homework/trace_reader.cpp
  src/logic/builtins/control.cpp
  src/logic/builtins/database.cpp
  src/logic/builtins/format.cpp
  src/logic/builtins/library.cpp
  src/logic/builtins/lists.cpp
  src/logic/builtins/output.cpp
  src/logic/builtins/terms.cpp
  src/logic/builtins/text.cpp
  src/logic/engine/arithmetic.cpp
  src/logic/engine/control_terms.cpp
  src/logic/engine/database.cpp
  src/logic/engine/explain.cpp
  src/logic/engine/machine.cpp
  src/logic/engine/machine_events.cpp
  src/logic/program/loader.cpp
  src/logic/program/missing_features.cpp
  src/logic/program/traps.cpp
  src/logic/syntax/lexer.cpp
  src/logic/syntax/mistakes.cpp
  src/logic/syntax/operators.cpp
  src/logic/syntax/reader.cpp
  src/logic/syntax/writer.cpp
  src/logic/terms/heap.cpp
  src/logic/terms/term_store.cpp
  src/logic/terms/walks.cpp
  src/problems/complete_search.cpp
  src/problems/prolog_board.cpp
  src/problems/prolog_body.cpp
  src/problems/prolog_examples.cpp
  src/problems/prolog_frame.cpp
  src/problems/prolog_run.cpp
  src/problems/prolog_settings.cpp
  src/problems/prolog_words.cpp
  src/problems/search_body.cpp
  src/problems/search_run.cpp
  src/problems/search_settings.cpp
  src/problems/search_timeline.cpp
  src/problems/search_tree.cpp
  src/problems/search_words.cpp
  src/problems/sld_tree.cpp
  src/problems/solution_list.cpp
  src/problems/tree_folder.cpp
  src/run/settings.cpp
  src/run/utf8.cpp
  src/run/words.cpp
  src/solve/constraint_search.cpp
  src/solve/constraint_sprint.cpp
  src/solve/constraint_words.cpp
  src/solve/experiment.cpp
  src/solve/local_search.cpp
  src/solve/min_conflicts.cpp
  src/solve/solve_run.cpp
  src/solve/solve_settings.cpp
  src/solve/solver.cpp
)
add_library(queens::queens ALIAS queens)
target_include_directories(queens
  PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
         $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
  PRIVATE src
)
target_compile_features(queens PUBLIC cxx_std_20)
queens_enable_warnings(queens)

# A browser has to download the code, so only the engines' loops are compiled for speed.
if(EMSCRIPTEN)
  get_target_property(cold_sources queens SOURCES)
  list(FILTER cold_sources EXCLUDE REGEX "logic/(engine|terms|builtins)/|search_timeline|complete_search|solution_list|count/(job|open)|count_explanation|trace_reader|solve/(constraint_s|min|solver)")
  set_source_files_properties(${cold_sources} PROPERTIES COMPILE_OPTIONS -Oz)
endif()

include(../cmake/highway.cmake)

# GCC would merge neighbouring counters into vector loads, which stall on the stores just before.
target_compile_options(queens PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-tree-slp-vectorize>)
