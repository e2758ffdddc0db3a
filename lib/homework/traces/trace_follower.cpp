#include "homework/traces/trace_follower.hpp"

#include <algorithm>
#include <utility>

#include "base/words.hpp"
#include "homework/printouts/claims.hpp"

namespace queens::detail {
namespace {

constexpr std::size_t longest_step = std::size_t{2} * largest_board * largest_board;

Departure departure_of(const Spelling& spelling, Departure flaw) {
  flaw.rejects_late = spelling.rejects_late;
  return flaw;
}

}  // namespace

std::vector<StudentNode> TraceFollower::nodes_of(Lines lines, std::uint32_t depth) {
  std::vector<StudentNode> nodes;
  for (const TraceLine& line : lines) {
    if (line.fault.empty()) nodes.push_back({line.queens, depth, line.printed.id});
  }
  return nodes;
}

TraceFollower::TraceFollower(const SearchPlan& plan, Spelling spelling, Departure flaw)
    : spelling_(spelling),
      search_(BoardRules(plan, spelling.base, departure_of(spelling, flaw)), spelling.first_limit),
      next_id_(spelling.first_id) {
  note_generated(position_of_rows(plan.start));
}

void TraceFollower::keep_steps_in(FollowedTrace& followed) {
  followed_ = &followed;
  followed.fresh_search = search_;
}

void TraceFollower::keep(FollowedTrace::Step step) {
  if (followed_->steps.size() < FollowedTrace::most_steps)
    followed_->steps.push_back(std::move(step));
}

void TraceFollower::take(Print printed) {
  if (given_up_) return;
  TraceLine line = read_board(std::move(printed), rules(), spelling_);
  if (line.printed.id && !line.is_successor() && pending_.size() == 1 && !spelling_.restarts_ids &&
      pending_[0].printed.text == line.printed.text && !pending_[0].queens.empty()) {
    repeated_ = mistake_at(Kind::repeated_line, line, "It repeats the line before.");
    return;
  }
  if (!line.is_successor() || pending_.size() == longest_step) judge_pending(&line);
  if (spelling_.any_tie && !line.is_successor() && line.fault.empty()) search_.prefer(line.queens);
  // A whole trace in our own format leaves nothing out.
  if ((spelling_.only_explored || !line.printed.queens) && !catch_up(line)) return;
  pending_.push_back(std::move(line));
}

void TraceFollower::finish(std::uint64_t solutions_reported) {
  solutions_reported = std::max(solutions_reported, goals_listed_);
  judge_pending(nullptr);
  if (given_up_) return;
  if (goal_selected_.goals < solutions_reported) {
    for (const Position& goal : goals_that_may_tie_) search_.prefer(goal);
  }
  while (const std::optional<StudentNode> due = sequel_.empty() ? search_.peek() : std::nullopt) {
    const bool is_reported =
        goal_selected_.goals < solutions_reported && rules().is_goal(due->queens);
    if (!is_reported && !is_never_shown(*due)) break;
    take_unshown_step(*due);
  }
  if (const auto due = sequel_.empty() ? search_.select(nullptr) : std::nullopt) {
    sequel_ = "the selection of " + rules().named(due->queens);
  }
  if (!sequel_.empty() && !goal_selected_.holds() && !goal_generated_.holds()) return;
  for (const auto& [node, index] : skipped_) {
    if (!index) continue;
    mistakes_[*index].kind = Kind::missing_successor;
    mistakes_[*index].message = never_explored(rules().named(node.queens));
  }
}

bool TraceFollower::passes_over(const TraceLine& line) {
  if (states_ == 0) first_numbers_ = line.printed.numbers;
  const bool may_have_ended =
      goal_selected_.holds() || goal_generated_.holds() || search_.fringe().empty();
  if (states_ > 1 && mistakes_.empty() && may_have_ended && !line.is_successor() &&
      line.printed.numbers == first_numbers_) {
    if (const auto due = search_.peek(); !due || due->queens != line.queens) {
      second_search_ = line.printed.line;
      return given_up_ = true;
    }
  }
  if (!spelling_.only_explored || line.queens != last_selected_ || line.queens.empty() ||
      search_.fringe().empty() || search_.is_next(line.queens)) {
    return false;
  }
  record(mistake_at(Kind::repeated_line, line, "It repeats the state before."));
  return true;
}

void TraceFollower::judge_pending(const TraceLine* next) {
  for (Lines lines = pending_; !lines.empty() && !given_up_;) lines = judge_step(lines, next);
  pending_.clear();
}

TraceFollower::Lines TraceFollower::judge_step(Lines lines, const TraceLine* next) {
  step_is_off_ = step_is_reported_ = false;
  const TraceLine& first = lines.front();
  if (passes_over(first)) return {};
  if (!first.is_successor()) {
    pass(first);
    lines = lines.subspan(1);
  }
  const std::optional<StudentNode> node = judge_selection(first, lines);
  if (!node || given_up_) return {};
  last_selected_ = node->queens;
  if (repeated_) record(*std::exchange(repeated_, std::nullopt));
  if (!step_is_reported_) note_selected(node->queens);

  std::vector<StudentNode> right = search_.successors(*node, nodes_of(lines, node->depth + 1));
  if (followed_ != nullptr) {
    keep({first.printed.line, (lines.empty() ? first : lines.back()).printed.line,
          first.is_successor() || !first.fault.empty() ? node->queens : first.queens,
          boards_of(spelling_.only_explored ? right : nodes_of(lines, node->depth + 1))});
  }
  if (spelling_.only_explored) {
    for (const StudentNode& child : right) note_generated(child.queens);
    step_is_off_ ? add_doubtful(std::move(right)) : search_.add(right);
    next_id_.reset();
    return {};
  }
  const auto is_same = [](const StudentNode& child, const TraceLine& line) {
    return line.fault.empty() && child.queens == line.queens;
  };
  const bool has_surplus =
      lines.size() > right.size() && std::equal(right.begin(), right.end(), lines.begin(), is_same);
  const Lines surplus = has_surplus ? lines.subspan(right.size()) : Lines();
  judge_successors(*node, lines.first(lines.size() - surplus.size()), std::move(right), next);
  if (surplus.empty() || is_child_of_next(surplus.front())) return surplus;

  for (const TraceLine& line : surplus) pass(line);
  report_surplus(*node, surplus.front(), nullptr);
  add_doubtful(nodes_of(surplus, node->depth + 1));
  next_id_.reset();
  return {};
}

void TraceFollower::check_new_id(const TraceLine& line) {
  const std::optional<std::uint64_t> id = line.printed.id;
  if (id && next_id_ && id != next_id_) {
    report(Kind::wrong_id, line,
           "Ids follow the order of generation, so this is node " + std::to_string(*next_id_) +
               ", not " + std::to_string(*id) + ".",
           &line.queens);
  }
  next_id_ = id && !step_is_off_ ? std::optional(*id + 1) : std::nullopt;
}

bool TraceFollower::is_child_of_next(const TraceLine& line) const {
  if (search_.fringe().empty() || !line.fault.empty() || search_.limit() != search::Limit::none) {
    return false;
  }
  const Position parent = search_.fringe().next().queens;
  const auto move = rules().move_between(parent, line.queens);
  return move && !rules().why_not(parent, *move);
}

void TraceFollower::pass(const TraceLine& line) {
  ++states_;
  for (Ending* const ending : {&goal_generated_, &goal_selected_}) {
    if (!ending->holds()) continue;
    ending->overrun = mistake_at(Kind::past_the_end, line,
                                 "The search has found a solution, so it ends before this line. "
                                 "Only a search for all solutions goes on.");
  }
}

void TraceFollower::note_generated(const Position& queens) {
  if (!rules().is_goal(queens)) return;
  if (++goal_generated_.goals <= Claims::most_kept && spelling_.any_tie)
    goals_that_may_tie_.push_back(queens);
}

void TraceFollower::note_selected(const Position& queens) {
  if (!rules().is_goal(queens)) return;
  if (++goal_selected_.goals <= Claims::most_kept) goals_.insert(rows_of(queens));
}

void TraceFollower::add_doubtful(std::vector<StudentNode> nodes) {
  for (StudentNode& node : nodes) {
    node.doubtful = true;
    node.id.reset();
  }
  search_.add(nodes);
}

void TraceFollower::report(Kind kind, const TraceLine& line, std::string message,
                           const Position* right) {
  step_is_off_ = true;
  next_id_.reset();
  if (std::exchange(step_is_reported_, true)) return;
  Mistake mistake = mistake_at(kind, line, std::move(message));
  if (right != nullptr) mistake.expected_queens = *right;
  record(std::move(mistake));
}

void TraceFollower::record(Mistake mistake) {
  if (mistakes_.size() < most_mistakes) mistakes_.push_back(std::move(mistake));
  given_up_ = given_up_ || mistakes_.size() == most_mistakes;
}

}  // namespace queens::detail
