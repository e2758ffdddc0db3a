#pragma once

#include <gtest/gtest.h>

#include <sstream>
#include <string>
#include <string_view>

#include "queens/problems/search_run.hpp"

/// From options as the command takes them: "--strategy dfs -n 4 --all".
inline queens::SettingTexts settings_of(const std::string& options) {
  queens::SettingTexts settings;
  std::istringstream words(options);
  for (std::string word; words >> word;) {
    if (word.starts_with("--") || word == "-n") {
      settings.emplace_back(word.substr(word.find_first_not_of('-')), "");
    } else {
      settings.back().second = word;
    }
  }
  return settings;
}

inline queens::SearchRun start_search(const std::string& options,
                                      queens::History history = queens::History::none) {
  auto run = queens::SearchRun::start(settings_of(options), history);
  EXPECT_TRUE(run) << run.error().message;
  return *std::move(run);
}

inline queens::SearchRun finished_search(const std::string& options) {
  queens::SearchRun run = start_search(options, queens::History::kept);
  run.advance();
  return run;
}

inline testing::AssertionResult mentions(std::string_view text, std::string_view part) {
  if (text.find(part) != std::string_view::npos) return testing::AssertionSuccess();
  return testing::AssertionFailure() << "\"" << part << "\" is not in: " << text.substr(0, 2000);
}
