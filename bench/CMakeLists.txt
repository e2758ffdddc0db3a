queens_require(benchmark libbenchmark-dev QUEENS_BUILD_BENCH)

add_executable(queens_bench native/search_bench.cpp native/trace_check_bench.cpp native/heap_meter.cpp)
target_link_libraries(queens_bench PRIVATE queens::queens benchmark::benchmark_main)
queens_enable_warnings(queens_bench)

find_library(gecode_kernel gecodekernel)
if(gecode_kernel)
  add_executable(gecode_queens native/gecode_queens.cpp)
  target_link_libraries(gecode_queens PRIVATE gecodesearch gecodeint gecodekernel gecodesupport)
endif()
