#pragma once

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

/// The searches of lib/textbook, watched as the manual's conventions say. Nothing here uses an
/// engine.
namespace plain {

using Board = std::vector<std::pair<int, int>>;  // Sorted (column, row).

struct Settings {
  int n = 4;
  std::string strategy;
  std::string formulation;
  bool ascending = false;
  bool graph = false;
  bool all = false;
  bool test_on_generation = false;
  bool last_first = false;
  int depth_limit = -1;
  std::uint64_t max_generated = 0;
  std::string heuristic{};
  Board start{};        ///< For the complete formulation.
  std::string costs{};  ///< As the setting has them: rows of digits from the top, with "/" between.
};

struct Outcome {
  std::string status;
  std::string trace;
  std::uint64_t explored = 0;
  std::uint64_t generated = 0;
  std::uint64_t fringe = 0;
  std::uint64_t max_fringe = 0;
  std::uint64_t duplicates = 0;
  std::uint64_t replaced = 0;  ///< Waiting nodes whose place a cheaper path has taken.
  std::vector<std::uint64_t> per_depth;
  std::vector<std::vector<int>> solutions;
  std::vector<Board> selected;
};

int cost_of(const Board& board, const Settings& settings);
int heuristic(const Board& board, const Settings& settings);
bool is_peaceful(const Board& board);
Outcome search(const Settings& settings);

}  // namespace plain
