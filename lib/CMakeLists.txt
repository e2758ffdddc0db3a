include(../cmake/modules.cmake)

add_library(queens STATIC)
add_library(queens::queens ALIAS queens)
target_include_directories(queens PUBLIC
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
)
queens_compile_as_library(queens)

# The command, the bindings, the tests and the benchmarks also use headers that are not installed.
add_library(queens_headers INTERFACE)
target_include_directories(queens_headers INTERFACE include .)
target_compile_features(queens_headers INTERFACE cxx_std_20)

include(../cmake/highway.cmake)

# The engines' loops, by the beginnings of their paths. A file that shares an inline function with
# a loop belongs here too, or the linker may keep its slow copy.
string(JOIN "|" queens_hot_sources
  logic/terms/ logic/engine/machine[.] logic/engine/machine_sprint logic/engine/machine_builtins logic/engine/arithmetic
  "logic/builtins/(control|lists|terms|database)" "logic/constraints/(store|solver|linear)"
  count/job count/open_rows count/vector_kernel
  replay/map_layout lab/search/tree/search_tree lab/search/search_loops formulations/heuristics formulations/solution_list solve/constraints/constraint_search solve/constraints/constraint_sprint solve/local/greedy_start
  solve/methods solve/local/min_conflicts[.] solve/solver homework/count_figures homework/printouts/line_
)

queens_module(textbook)
queens_module(base           PUBLIC queens/run/)
queens_module(board          USES base PUBLIC queens/board/)
queens_module(replay         USES board)
queens_module(search         USES base PUBLIC queens/search/)
queens_module(logic/terms    USES base)
queens_module(logic/syntax   USES logic/terms)
queens_module(logic/constraints USES logic/terms)
queens_module(logic/engine   USES logic/syntax logic/constraints PUBLIC queens/logic/)
queens_module(logic/builtins USES logic/engine)
queens_module(logic/program  USES logic/builtins)
queens_module(formulations   USES board search)
queens_module(solve          USES replay PUBLIC queens/solve/)
queens_module(count          USES board PUBLIC queens/count/)
queens_module(lab/search     USES formulations replay PUBLIC queens/problems/search_)
queens_module(lab/prolog     USES logic/program replay PUBLIC queens/problems/prolog_)
queens_module(homework       USES lab/search lab/prolog solve)

queens_link_highway()

set_source_files_properties(
  count/vector_kernel.cpp         # Highway includes it again for each instruction set.
  logic/engine/machine_sprint.cpp # The loops of these two take in every function that they can see.
  solve/constraints/constraint_search.cpp
  lab/search/search_loops.cpp     # These two take far longer than all the rest of their folder.
  lab/search/search_timeline.cpp
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
)
