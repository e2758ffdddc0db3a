#pragma once

#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "queens/solve/solve_run.hpp"
#include "solve/methods.hpp"
#include "solve/solve_inspector.hpp"
#include "support/runs.hpp"
#include "textbook/queens.hpp"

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

inline std::vector<std::string> methods_of(queens::detail::MethodKind kind) {
  std::vector<std::string> names;
  for (const queens::detail::MethodRow& row : queens::detail::methods()) {
    if (row.kind == kind) names.emplace_back(row.name);
  }
  return names;
}

inline std::uint64_t plain_cost(const std::vector<int>& rows) {
  return static_cast<std::uint64_t>(queens::textbook::attacking_pairs(rows));
}
