#pragma once

#include <gtest/gtest.h>

#include <cstdlib>
#include <string>
#include <vector>

#include "queens/solve/solve_run.hpp"
#include "support/runs.hpp"

inline queens::SolveRun start_solving(const std::string& options) {
  auto run = queens::SolveRun::start(settings_of(options), queens::History::kept);
  EXPECT_TRUE(run) << run.error().message;
  return *std::move(run);
}

inline queens::SolveRun solved(const std::string& options) {
  queens::SolveRun run = start_solving(options);
  run.advance();
  return run;
}

inline bool plainly_attacks(int column, int row, int other_column, int other_row) {
  return row == other_row || std::abs(column - other_column) == std::abs(row - other_row);
}

inline std::uint64_t plain_cost(const std::vector<int>& rows) {
  std::uint64_t pairs = 0;
  for (std::size_t one = 0; one < rows.size(); ++one) {
    for (std::size_t other = 0; other < one; ++other) {
      if (plainly_attacks(static_cast<int>(one), rows[one], static_cast<int>(other), rows[other]))
        ++pairs;
    }
  }
  return pairs;
}
