#pragma once

#include <array>
#include <string>

#include "queens/count/count_run.hpp"
#include "support/runs.hpp"

/// For N from 1 to 14, as published.
inline constexpr std::array<queens::SolutionCounts, 14> known_counts{{{1, 1},
                                                                      {0, 0},
                                                                      {0, 0},
                                                                      {2, 1},
                                                                      {10, 2},
                                                                      {4, 1},
                                                                      {40, 6},
                                                                      {92, 12},
                                                                      {352, 46},
                                                                      {724, 92},
                                                                      {2680, 341},
                                                                      {14'200, 1787},
                                                                      {73'712, 9233},
                                                                      {365'596, 45'752}}};

inline queens::CountSummary counted(const std::string& options) {
  auto run = queens::CountRun::start(settings_of(options));
  EXPECT_TRUE(run) << run.error().message;
  run->advance();
  return run->summary();
}
