// AC-3 as lib/textbook has it, with a step for each arc. It removes what `ac3` does at once.
#include <algorithm>
#include <cstddef>

#include "solve/constraints/constraint_search.hpp"

namespace queens::detail {

void ConstraintSearch::queue_arcs_into(std::uint32_t column) {
  for (std::uint32_t other = 0; other < plan().n; ++other) {
    if (level_of(other) == nullptr) arcs_.push_back({other, column});
  }
}

/// A square attacks at most three of a column, so only on the smallest boards can a full domain
/// fail to support one.
void ConstraintSearch::queue_first_arcs() {
  for (const Level& level : levels_) queue_arcs_into(level.column);
  if (plan().n > 3) return;
  for (const std::uint32_t from : free_) {
    for (const std::uint32_t to : free_) {
      if (from != to) arcs_.push_back({from, to});
    }
  }
}

void ConstraintSearch::revise_next_arc() {
  auto next = arcs_.begin();
  if (const Pick* const pick = picked())
    next = std::find(arcs_.begin(), arcs_.end(), Arc{pick->first, pick->second.value()});
  const Arc arc = revised_ = *next;
  arcs_.erase(next);
  ++tally().revisions;
  event_ = Event::revised;
  charge(plan().n);
  if (!revise_exactly(arc)) return;

  if (domain(arc.from).empty()) {
    event_ = Event::wiped_out;
    empty_column_ = arc.from;
    arcs_.clear();
    if (levels_.size() == plan().given.size()) end(SolveStatus::impossible);
    return;
  }
  for (std::uint32_t neighbour = 0; neighbour < plan().n; ++neighbour) {
    if (neighbour != arc.from && neighbour != arc.to) arcs_.push_back({neighbour, arc.from});
  }
}

/// Either column may have her queen already.
bool ConstraintSearch::revise_exactly(Arc arc) {
  const Rows others = domain(arc.to);
  const Level* const queen = level_of(arc.to);
  const auto culprit =
      queen == nullptr ? blame() : static_cast<Domains::LevelNumber>(queen - levels_.data() + 2);
  for (const std::uint32_t row : domain(arc.from)) {
    if (!is_supported(square_at(arc.from, row), arc.to, others))
      remove_unsupported(arc.from, row, arc.to, culprit);
  }
  return domains_.removals() > removals_before_step_;
}

}  // namespace queens::detail
