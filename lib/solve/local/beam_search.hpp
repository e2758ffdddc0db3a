#pragma once

#include <algorithm>
#include <set>
#include <tuple>

#include "base/words.hpp"
#include "solve/local/local_search.hpp"

namespace queens::detail {

/// Local beam search: of all the successors of all its boards, the cheapest different ones.
class BeamSearch final : public LocalSearch {
 public:
  BeamSearch(const SolvePlan& plan, std::uint64_t seed)
      : LocalSearch(plan, seed),
        width_(plan.number("beam-width")),
        most_sideways_(plan.number("sideways")) {
    for (std::uint32_t index = 0; index < width_; ++index) beam_.emplace_back(starting_rows(index));
    look_around();
  }

  std::unique_ptr<Solver> copy() const override { return std::make_unique<BeamSearch>(*this); }
  std::size_t cells() const override {
    return LocalSearch::cells() + 3 * beam_.size() * board().cells();
  }

  void describe(SolveFrame& frame) const override {
    LocalSearch::describe(frame);
    if (plan().n > largest_marked) return;
    for (const FullBoard& one : earlier_)
      frame.earlier.push_back(member_of(one.rows(), one.cost()));
    for (const FullBoard& one : beam_) frame.members.push_back(member_of(one.rows(), one.cost()));
    auto member = frame.members.begin();
    for (const Successor& made : made_) {
      member->parents = {static_cast<int>(made.parent)};
      member++->changed = static_cast<int>(made.column);
    }
  }

  void stage(SolveScene& scene) const override {
    LocalSearch::stage(scene);
    stage_moves(scene, false);
  }

  void write_trace(std::string& text) const override {
    text += cost_line("keep: " + counted(beam_.size(), "board"));
  }

  std::vector<PseudocodeLine> pseudocode() const override {
    const std::string width = with_commas(width_);
    return listing(
        "beam ← " + counted(width_, "board"), "none is a solution", [&](Pseudocode& code) {
          code.add(1, "pool ← every successor of every board", counts().steps > 0);
          code.add(1, "beam ← the " + width + " cheapest of the pool", counts().steps > 0);
          code.add(1, "if no successor is better, stop: it is stuck", is_at_dead_end());
        });
  }

 private:
  struct Successor {
    std::uint64_t cost;
    /// A salted hash of its board: it tells duplicates, and breaks ties at random.
    std::uint64_t lot;
    std::uint32_t parent;
    std::uint32_t column;
    std::uint32_t row;

    bool operator<(const Successor& other) const {
      return std::tie(cost, lot) < std::tie(other.cost, other.lot);
    }
  };

  bool step() override {
    cost_before_ = board().cost();
    earlier_ = std::exchange(beam_, {});
    made_ = std::exchange(next_, {});
    for (const Successor& successor : made_) {
      beam_.emplace_back(earlier_[successor.parent]).move(successor.column, successor.row);
    }
    const bool sideways = beam_.front().cost() == cost_before_;
    sideways_in_a_row_ = sideways ? sideways_in_a_row_ + 1 : 0;
    if (sideways) ++tally().sideways;
    charge(std::uint64_t{width_} * plan().n * plan().n / 2);
    look_around();
    return true;
  }

  void look_around() {
    const auto is_cheaper = [](const auto& one, const auto& other) {
      return one.cost() < other.cost();
    };
    board() = *std::min_element(beam_.begin(), beam_.end(), is_cheaper);
    take_stock();
    if (finished()) return;
    const std::uint64_t salt = random().bits();
    for (std::uint32_t parent = 0; parent < beam_.size(); ++parent) offer_successors(parent, salt);
    const std::uint64_t least = next_.begin()->cost;
    if (least > board().cost() ||
        (least == board().cost() && sideways_in_a_row_ == most_sideways_)) {
      end(SolveStatus::local_optimum);
    }
  }

  void offer_successors(std::uint32_t parent, std::uint64_t salt) {
    const FullBoard& from = beam_[parent];
    const auto hash = [&](std::uint32_t column, std::uint32_t row) {
      return Random::mix(salt + std::uint64_t{column} * plan().n + row);
    };
    std::uint64_t lot = 0;
    for (std::uint32_t column = 0; column < plan().n; ++column)
      lot += hash(column, from.rows()[column]);
    for (std::uint32_t column = 0; column < plan().n; ++column) {
      const std::uint64_t others = lot - hash(column, from.rows()[column]);
      for (std::uint32_t row = 0; row < plan().n; ++row) {
        const std::uint64_t cost = from.cost_after(column, row);
        const bool is_too_dear = next_.size() == width_ && cost > next_.rbegin()->cost;
        if (row == from.rows()[column] || is_too_dear) continue;
        next_.insert({cost, others + hash(column, row), parent, column, row});
        if (next_.size() > width_) next_.erase(std::prev(next_.end()));
      }
    }
  }

  std::string sentence() const override {
    const std::string boards = counted(beam_.size(), "board");
    const std::string text = counts().steps == 0
                                 ? "The beam starts with " + boards + ". The best has " +
                                       counted(board().cost(), "attacking pair") + "."
                                 : "Kept the best " + boards +
                                       " of all the successors, and shows the best. " +
                                       tell_cost(cost_before_);
    return is_at_dead_end() ? text + " No successor lowers it." : text;
  }

  std::uint32_t width_;
  std::uint32_t most_sideways_;
  std::uint32_t sideways_in_a_row_ = 0;
  std::uint64_t cost_before_ = 0;
  std::vector<FullBoard> earlier_;
  std::vector<FullBoard> beam_;
  std::set<Successor> made_;  ///< How `beam_` came from `earlier_`.
  std::set<Successor> next_;
};

}  // namespace queens::detail
