#pragma once

#include <gtest/gtest.h>

#include <optional>
#include <string>
#include <string_view>

#include "queens/problems/prolog_run.hpp"
#include "support/runs.hpp"

inline queens::PrologRun start_prolog(std::optional<std::string_view> program,
                                      const std::string& query, const std::string& options = "") {
  queens::SettingTexts settings = settings_of(options);
  settings.emplace_back("query", query);
  auto run = queens::PrologRun::start(program, settings, queens::History::kept);
  EXPECT_TRUE(run) << run.error().message;
  return *std::move(run);
}

inline queens::PrologRun finished_prolog(std::optional<std::string_view> program,
                                         const std::string& query,
                                         const std::string& options = "") {
  queens::PrologRun run = start_prolog(program, query, options);
  run.advance();
  return run;
}

/// The value of the query's last variable, or the error's term, or "no".
inline std::string result_of(std::string_view program, const std::string& query,
                             const std::string& options = "") {
  queens::PrologRun run = finished_prolog(program, query, options);
  if (const auto error = run.summary().error) return error->term;
  const auto answers = run.answers();
  if (answers.empty()) return "no";
  return answers[0].bindings.empty() ? "yes" : answers[0].bindings.back().value;
}

inline std::string message_of(std::string_view program, const std::string& query,
                              const std::string& options = "") {
  return finished_prolog(program, query, options).summary().explanation;
}
