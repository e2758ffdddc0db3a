// What a constraint search makes of a student's pick. A reason never gives the right one away.
#include <algorithm>

#include "base/words.hpp"
#include "solve/constraints/constraint_search.hpp"

namespace queens::detail {
namespace {

PickVerdict impossible(std::string reason) {
  return {PickVerdict::Kind::impossible, std::move(reason)};
}

PickVerdict wrong(std::string reason) {
  return {PickVerdict::Kind::wrong, std::move(reason)};
}

}  // namespace

ConstraintSearch ConstraintSearch::about_to_choose_a_row() const {
  ConstraintSearch next = *this;
  next.enter_level(std::nullopt);
  return next;
}

Prompt ConstraintSearch::prompt() const {
  if (no_more_picks(counts().steps, finished())) return {};
  if (!arcs_.empty()) return {"Which arc is revised next?", true};
  // Plain backtracking does not know yet whether any row will pass.
  const std::string otherwise = looks_ahead() ? "" : " If nowhere, Step backtracks.";
  if (opens_a_level()) return {"Where does the next queen go?" + otherwise};
  const Level& level = levels_.back();
  if (level.next == level.end) return {};
  return {"Where does the queen of column " + numbered(level.column) + " go instead?" + otherwise};
}

PickVerdict ConstraintSearch::judge_pair(std::uint32_t first, std::uint32_t second) const {
  if (!arcs_.empty()) {
    const std::string arc = "The arc " + named_arc({first, second});
    if (!contains(arcs_, Arc{first, second})) return impossible(arc + " is not in the queue.");
    if (arcs_.front() == Arc{first, second}) return {};
    return wrong(arc + " has to wait. AC-3 revises the oldest arc of the queue.");
  }
  ConstraintSearch picking = *this;
  if (opens_a_level() && level_of(first) != nullptr)
    return impossible(
        "Column " + numbered(first) +
        " has her queen already. She moves only after a dead end, or when Step has backtracked.");
  if (!opens_a_level() && first != levels_.back().column) {
    return impossible("Backtracking takes back the latest queen first, that of column " +
                      numbered(levels_.back().column) + ".");
  }
  picking.enter_level(first);
  if (auto reason = picking.why_not_in_this_row(second)) return impossible(*std::move(reason));
  return about_to_choose_a_row().judge_order(first, second);
}

std::optional<std::string> ConstraintSearch::why_not_in_this_row(std::uint32_t row) const {
  const Level& level = levels_.back();
  const Square square = square_at(level.column, row);
  if (!has(square)) {
    const auto attacks_it = [&](const Level& one) { return attacks(one.queen(), square); };
    const auto attacker = std::find_if(levels_.begin(), levels_.end() - 1, attacks_it);
    if (attacker == levels_.end() - 1)
      return named(square) + " has been removed: it lacks support in another column.";
    return named(square) + " is attacked by the queen on " + named(attacker->queen()) + ".";
  }
  if (contains(untried_rows(level), row)) return std::nullopt;
  return named(square) + " has been tried already.";
}

PickVerdict ConstraintSearch::judge_order(std::uint32_t column, std::uint32_t row) const {
  const Level& level = levels_.back();
  const bool is_from_middle = plan().order == ValueOrder::middle_out;
  if (column != level.column) {
    const std::string rule = is_from_middle ? "the one nearest the middle" : "the leftmost";
    const std::string waits = "Column " + numbered(column) + " has to wait";
    if (!mrv_) return wrong(waits + ". Of the columns without a queen, " + rule + " is next.");
    const std::uint32_t fewest = domains_.size(level.column);
    return wrong(waits + ": it has " + counted(domains_.size(column), "row") + " left, and " +
                 (fewest == domains_.size(column) ? "so has another"
                                                  : "another has " + std::to_string(fewest)) +
                 ". MRV takes the fewest, and of equals " + rule + ".");
  }
  const std::uint32_t due = untried_rows(level).front();
  if (row == due) return {};
  const std::string_view straight =
      plan().order == ValueOrder::descending ? "from the top down" : "from the bottom up";
  const std::string rule(is_from_middle ? "from the middle outwards" : straight);
  const std::string waits = "Row " + numbered(row) + " has to wait";
  if (!lcv_) return wrong(waits + ". Rows are tried " + rule + ".");
  const std::uint32_t own = would_remove(column, row);
  const std::uint32_t least = would_remove(column, due);
  return wrong(waits + ": it removes " + counted(own, "square") + ", and " +
               (least == own ? "so does another" : "another " + std::to_string(least)) +
               ". LCV takes the fewest, and equals " + rule + ".");
}

}  // namespace queens::detail
