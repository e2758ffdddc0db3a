#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <deque>
#include <set>
#include <string>
#include <utility>
#include <vector>

/// A slow and obvious search, written from the conventions alone. It shares no code with lib/.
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
};

struct Outcome {
  std::string status;
  std::string trace;
  std::uint64_t explored = 0;
  std::uint64_t generated = 0;
  std::uint64_t fringe = 0;
  std::uint64_t max_fringe = 0;
  std::uint64_t duplicates = 0;
  std::vector<std::uint64_t> per_depth;
  std::vector<std::vector<int>> solutions;
  std::vector<Board> selected;
};

inline bool is_peaceful(const Board& board) {
  for (const auto& one : board) {
    for (const auto& other : board) {
      const int across = std::abs(one.first - other.first);
      const int up = std::abs(one.second - other.second);
      if (one != other && (across == 0 || up == 0 || across == up)) return false;
    }
  }
  return true;
}

class Search {
 public:
  explicit Search(Settings settings) : settings_(std::move(settings)) {}

  Outcome run() {
    const bool deepening = settings_.strategy == "ids";
    int limit = deepening ? 0 : settings_.depth_limit;
    pass(limit);
    while (deepening && !over_ && cut_off_ && limit != settings_.depth_limit) pass(++limit);
    out_.fringe = fringe_.size();
    if (out_.status.empty()) out_.status = cut_off_ ? "cutoff" : "exhausted";
    if (out_.status != "limit" && !out_.solutions.empty()) out_.status = "solved";
    return out_;
  }

 private:
  struct Node {
    std::uint64_t id;
    Board board;
  };

  void pass(int limit) {
    cut_off_ = false;
    seen_ = {Board{}};
    generate({});
    while (!over_ && !fringe_.empty()) {
      const Node node = select();
      const auto depth = static_cast<int>(node.board.size());
      if (!settings_.test_on_generation) test(node.board);
      if (over_ || depth == settings_.n) continue;
      if (depth == limit) {
        cut_off_ = true;
      } else {
        expand(node.board);
      }
    }
  }

  bool depth_first() const { return settings_.strategy == "dfs" || settings_.strategy == "ids"; }

  Node select() {
    auto next = depth_first() ? fringe_.end() - 1 : fringe_.begin();
    if (settings_.strategy == "ucs") {
      next = std::min_element(fringe_.begin(), fringe_.end(), [](const Node& a, const Node& b) {
        return std::pair(a.board.size(), a.id) < std::pair(b.board.size(), b.id);
      });
    }
    Node node = *next;
    fringe_.erase(next);
    ++out_.explored;
    out_.selected.push_back(node.board);
    out_.trace += "current state: " + show(node) + ">\n";
    return node;
  }

  void expand(const Board& board) {
    const auto waiting = static_cast<std::ptrdiff_t>(fringe_.size());
    for (const Board& next : successors(board)) {
      if (over_) break;
      if (settings_.graph && !seen_.insert(next).second) {
        ++out_.duplicates;
      } else if (generate(next)) {
        out_.trace += "successor state: " + show(fringe_.back()) + "\n";
        if (settings_.test_on_generation) test(next);
      }
    }
    if (depth_first() && !settings_.last_first) {
      std::reverse(fringe_.begin() + waiting, fringe_.end());
    }
  }

  std::vector<Board> successors(const Board& board) const {
    std::vector<Board> all;
    for (int index = 0; index < settings_.n * settings_.n; ++index) {
      const int turn = index % settings_.n;
      const std::pair square(index / settings_.n,
                             settings_.ascending ? turn : settings_.n - 1 - turn);
      if (settings_.formulation != "any-square" && square.first != static_cast<int>(board.size())) {
        continue;
      }
      if (std::count(board.begin(), board.end(), square) > 0) continue;
      Board next = board;
      next.push_back(square);
      std::sort(next.begin(), next.end());
      if (settings_.formulation != "safe-rows" || is_peaceful(next)) all.push_back(next);
    }
    return all;
  }

  bool generate(const Board& board) {
    if (out_.generated == settings_.max_generated) {
      out_.status = "limit";
      over_ = true;
      return false;
    }
    fringe_.push_back({out_.generated++, board});
    out_.max_fringe = std::max<std::uint64_t>(out_.max_fringe, fringe_.size());
    out_.per_depth.resize(std::max(out_.per_depth.size(), board.size() + 1));
    ++out_.per_depth[board.size()];
    return true;
  }

  void test(const Board& board) {
    if (static_cast<int>(board.size()) < settings_.n || !is_peaceful(board)) return;
    out_.solutions.emplace_back();
    for (const auto& square : board) out_.solutions.back().push_back(square.second);
    over_ = !settings_.all;
  }

  std::string show(const Node& node) const {
    const bool squares = settings_.formulation == "any-square";
    std::string text =
        std::to_string(node.id) + ": <State (" + std::to_string(node.board.size()) + "qs):";
    for (const auto& [column, row] : node.board) {
      text += squares ? " (" + std::to_string(column) + "," + std::to_string(row) + ")"
                      : " " + std::to_string(row);
    }
    for (auto column = static_cast<int>(node.board.size()); !squares && column < settings_.n;
         ++column) {
      text += " 0";
    }
    return text + ">";
  }

  Settings settings_;
  Outcome out_;
  std::deque<Node> fringe_;
  std::set<Board> seen_;
  bool cut_off_ = false;
  bool over_ = false;
};

}  // namespace plain
