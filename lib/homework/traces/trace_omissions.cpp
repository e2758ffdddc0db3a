// How the follower makes up for what a program does not print.
#include <algorithm>
#include <utility>

#include "homework/printouts/claims.hpp"
#include "homework/traces/trace_follower.hpp"

namespace queens::detail {

bool TraceFollower::catch_up(TraceLine& line) {
  if (line.is_successor()) {
    // Whatever its row is, a successor has one queen more than its node.
    Position due = pending_.empty() ? Position() : pending_.front().queens;
    if (const std::size_t column = due.size(); column < line.printed.numbers.size()) {
      due.push_back({static_cast<int>(column), line.printed.numbers[column] - spelling_.base});
      read_padding(line, due);
    }
    return true;
  }
  while (!given_up_) {
    const std::optional<StudentNode> due = search_.peek();
    if (due) read_padding(line, due->queens);
    if (due && is_never_shown(*due)) {
      take_unshown_step(*due);
      continue;
    }
    if (lists_a_goal(line, due)) {
      ++goals_listed_;
      return false;
    }
    // Many programs test for the goal before they print.
    if (!due || line.queens == due->queens || !rules().is_goal(due->queens)) break;
    if (!due->doubtful && unshown_goals_.size() < most_mistakes) {
      unshown_goals_.push_back(
          mistake_at(Kind::missing_successor, line, never_explored(rules().named(due->queens))));
      unshown_goals_.back().expected_queens = due->queens;
    }
    take_unshown_step(*due);
  }
  if (spelling_.padding == Spelling::Padding::leftovers) last_numbers_ = line.printed.numbers;
  return true;
}

void TraceFollower::read_padding(TraceLine& line, const Position& due) {
  if (spelling_.padding == Spelling::Padding::plain) return;
  const std::vector<int>& numbers = line.printed.numbers;
  // At first, and for ever where the padding is of zeros, the empty columns are all alike.
  if (last_numbers_.empty() && !numbers.empty())
    last_numbers_.assign(numbers.size(), std::min(numbers.back(), 0));
  const std::size_t queens = queens_before_padding(numbers, last_numbers_, due, spelling_.base);
  line = read_board(std::move(line.printed), rules(), spelling_, queens);
}

bool TraceFollower::is_never_shown(const StudentNode& node) const {
  if (node.depth == 0) return spelling_.omits_root;
  return spelling_.hides_rejected && rules().is_rejected(node.queens);
}

void TraceFollower::take_unshown_step(const StudentNode& node) {
  search_.select(&node.queens);
  if (node.doubtful) return;
  note_selected(node.queens);
  const std::vector<StudentNode> successors = search_.successors(node, {});
  for (const StudentNode& child : successors) note_generated(child.queens);
  search_.add(successors);
  if (followed_ != nullptr) keep({0, 0, node.queens, boards_of(successors)});
}

/// A goal may be printed when it is generated, again after it was selected, or at the end.
bool TraceFollower::lists_a_goal(const TraceLine& line,
                                 const std::optional<StudentNode>& due) const {
  if (!spelling_.only_explored || states_ == 0 || goal_generated_.goals == 0 ||
      !line.fault.empty() || !rules().is_goal(line.queens))
    return false;
  const search::Options& options = rules().plan().options;
  const bool ends_on_generation = options.goal_test == search::GoalTest::generation && !options.all;
  if (due && due->queens == line.queens) return ends_on_generation && goal_generated_.holds();
  return !due || !rules().is_goal(due->queens) || goals_.contains(rows_of(line.queens));
}

}  // namespace queens::detail
