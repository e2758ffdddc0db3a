add_library(queens STATIC
  src/board/position.cpp
  src/problems/search_run.cpp
  src/problems/search_settings.cpp
  src/problems/search_words.cpp
  src/run/settings.cpp
  src/run/utf8.cpp
  src/run/words.cpp
)
add_library(queens::queens ALIAS queens)
target_include_directories(queens PUBLIC include PRIVATE src)
target_compile_features(queens PUBLIC cxx_std_20)
queens_enable_warnings(queens)

# GCC would merge neighbouring counters into vector loads, which stall on the stores just before.
target_compile_options(queens PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-tree-slp-vectorize>)
