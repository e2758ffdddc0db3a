// What min-conflicts shows and says of itself. The algorithm is in min_conflicts.cpp.
#include <algorithm>
#include <utility>

#include "base/words.hpp"
#include "solve/local/min_conflicts.hpp"

namespace queens::detail {

void MinConflicts::describe(SolveFrame& frame) const {
  LocalSearch::describe(frame);
  if (repaired_) frame.focus = {square_at(last_move().column, last_move().to)};
}

std::uint32_t MinConflicts::fewest_conflicts(std::uint32_t column) const {
  std::uint32_t fewest = plan().n;
  for (std::uint32_t row = 0; row < plan().n; ++row)
    fewest = std::min(fewest, conflicts(column, row));
  return fewest;
}

void MinConflicts::stage(SolveScene& scene) const {
  using Mark = SolveScene::Mark;
  LocalSearch::stage(scene);
  if (repaired_) {
    scene.focus = {square_at(last_move().column, last_move().to)};
    scene.columns = {static_cast<int>(last_move().column)};
  }
  for (std::uint32_t column = 0; column < board().n(); ++column) {
    const std::uint32_t own = board().attackers(column);
    if (own == 0 && !contains(scene.columns, static_cast<int>(column))) continue;
    for (std::uint32_t row = 0; row < board().n(); ++row) {
      const std::uint32_t count = conflicts(column, row);
      const Mark no_better = count == own ? Mark::level : Mark::worse;
      if (row != board().rows()[column])
        scene.notes.push_back({square_at(column, row), count < own ? Mark::better : no_better,
                               std::to_string(count)});
    }
  }
}

std::vector<PseudocodeLine> MinConflicts::pseudocode() const {
  Pseudocode code;
  code.add(0, plan().starts.empty() ? "board ← each queen placed greedily" : "board ← the start",
           !repaired_);
  code.add(0, "while a queen is attacked", repaired_);
  code.add(1, "queen ← an attacked one, at random", repaired_);
  code.add(1, "row ← one with the fewest attackers", repaired_);
  code.add(1, "move her there", repaired_);
  code.add(0, "return the solution", status() == SolveStatus::solved);
  return std::move(code).with_the_last_marked();
}

void MinConflicts::write_trace(std::string& text) const {
  if (!repaired_) {
    text += cost_line("place: " + counted(plan().n, "queen") + " greedily");
  } else if (last_move().from == last_move().to) {
    text += cost_line("stay: " + named(square_at(last_move().column, last_move().to)));
  } else {
    text += move_line();
  }
}

PickVerdict MinConflicts::judge_pair(std::uint32_t column, std::uint32_t row) const {
  if (board().attackers(column) == 0) {
    return {PickVerdict::Kind::wrong, "No queen attacks that of column " + numbered(column) +
                                          ". Min-conflicts moves an attacked one."};
  }
  if (conflicts(column, row) == fewest_conflicts(column)) return {};
  return {PickVerdict::Kind::wrong,
          named(square_at(column, row)) + " has " + counted(conflicts(column, row), "attacker") +
              ", and another row has " + std::to_string(fewest_conflicts(column)) +
              ". Min-conflicts takes one with the fewest, which may be her own."};
}

std::string MinConflicts::sentence() const {
  if (board().n() == 0) return "The first step places every queen greedily, column by column.";
  const std::string cost = counted(board().cost(), "attacking pair") + ".";
  if (!repaired_)
    return (counts().steps == 0 ? "The start has " : "Placed every queen greedily, leaving ") +
           cost;
  if (last_move().from != last_move().to)
    return (was_picked() ? "" : "Chose an attacked queen and her safest row. ") + tell_move();
  if (was_picked())
    return "You left the queen of column " + numbered(last_move().column) + " where she is.";
  return "The attacked queen of column " + numbered(last_move().column) +
         " has no safer row, and stays. " + tell_cost(board().cost());
}

}  // namespace queens::detail
