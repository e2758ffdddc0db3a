#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "homework/traces/student_search.hpp"
#include "homework/traces/trace_line.hpp"
#include "homework/traces/trace_report.hpp"

namespace queens::detail {

/// The first steps of a trace as they were read, for a replay.
struct FollowedTrace {
  static constexpr std::size_t most_steps = 10'000;

  struct Step {
    std::uint64_t first_line;  ///< Both are 0 for a step that the program does not print.
    std::uint64_t last_line;
    Position queens;
    std::vector<Position> successors;
  };

  std::vector<Step> steps;
  std::optional<StudentSearch> fresh_search;  ///< Under the trace's conventions.
};

/// Judges a trace under one set of conventions, a step at a time. Begin reading at `judge_step`.
///
/// A step has at most one mistake. After it, both what the student wrote and what was right go into
/// the fringe as doubtful, so that the trace may go on from either without a second complaint.
class TraceFollower {
 public:
  /// A place where some convention ends the search. The follower itself always goes on.
  struct Ending {
    std::uint64_t goals = 0;
    std::optional<Mistake> overrun;  ///< The line after the first.

    bool holds() const { return goals > 0 && !overrun; }
  };

  /// With a `flaw`, it takes that for the right rule.
  TraceFollower(const SearchPlan& plan, Spelling spelling, Departure flaw = {});

  /// Before the first print.
  void keep_steps_in(FollowedTrace& followed);
  void take(Print printed);
  /// A program that reports a solution need not show it as a step too.
  void finish(std::uint64_t solutions_reported);

  /// Whether further lines would be ignored.
  bool has_given_up() const { return given_up_; }
  bool is_out_of_memory() const { return given_up_ && search_.limit() == search::Limit::memory; }
  const std::vector<Mistake>& mistakes() const { return mistakes_; }
  std::uint64_t states() const { return states_; }
  const Ending& goal_generated() const { return goal_generated_; }
  const Ending& goal_selected() const { return goal_selected_; }
  /// For the first goals that no step has shown, the mistake that it is if nothing else does.
  const std::vector<Mistake>& unshown_goals() const { return unshown_goals_; }
  /// The lines that look like steps, and report a solution.
  std::uint64_t goals_listed() const { return goals_listed_; }
  /// The line where the trace begins again, after a whole search.
  std::optional<std::uint64_t> second_search() const { return second_search_; }
  /// After `finish`: what would have come next in a search for all solutions, if anything.
  const std::string& sequel() const { return sequel_; }

 private:
  using Lines = std::span<const TraceLine>;
  using Kind = Mistake::Kind;

  /// A node that the student has passed over, and may come back to.
  struct Skipped {
    StudentNode node;
    std::optional<std::size_t> mistake_if_never;  ///< It then counts as a missing successor.
  };

  static std::vector<StudentNode> nodes_of(Lines lines, std::uint32_t depth);

  // In trace_omissions.cpp.
  /// Takes the steps before this line that its program does not print, and reads its padding.
  /// Returns false for a line that is no step, but a solution in the same form.
  bool catch_up(TraceLine& line);
  void read_padding(TraceLine& line, const Position& due);
  bool is_never_shown(const StudentNode& node) const;
  void take_unshown_step(const StudentNode& node);
  bool lists_a_goal(const TraceLine& line, const std::optional<StudentNode>& due) const;

  void judge_pending(const TraceLine* next);
  /// Returns the lines that belong to a further step, whose own first line is missing.
  Lines judge_step(Lines lines, const TraceLine* next);

  // In trace_selection.cpp.
  std::optional<StudentNode> judge_selection(const TraceLine& line, Lines successors);
  StudentNode follow_wrong_node(const TraceLine& line, StudentNode due, Lines successors);

  // In trace_successors.cpp.
  void judge_successors(const StudentNode& node, Lines lines, std::vector<StudentNode> right,
                        const TraceLine* next);
  /// `line` is the one at `index`, or the one after them all.
  void report_difference(const StudentNode& node, Lines lines, std::size_t index,
                         std::span<const StudentNode> right, const TraceLine& line);
  void report_surplus(const StudentNode& node, const TraceLine& line, const Position* right);

  void check_new_id(const TraceLine& line);
  bool is_child_of_next(const TraceLine& line) const;
  /// Returns whether the line is one that takes no step, and reports it if it is a slip.
  bool passes_over(const TraceLine& line);

  void keep(FollowedTrace::Step step);
  void pass(const TraceLine& line);
  void note_selected(const Position& queens);
  void note_generated(const Position& queens);
  void add_doubtful(std::vector<StudentNode> nodes);
  void report(Kind kind, const TraceLine& line, std::string message, const Position* right);
  void record(Mistake mistake);
  const BoardRules& rules() const { return search_.rules(); }

  Spelling spelling_;
  StudentSearch search_;
  FollowedTrace* followed_ = nullptr;
  std::vector<TraceLine> pending_;
  std::optional<Mistake> repeated_;  ///< Within the pending step.
  std::vector<Skipped> skipped_;
  std::optional<std::uint64_t> next_id_;  ///< Unknown just after a mistake.
  bool step_is_off_ = false;              ///< It has a mistake, or comes out of turn.
  bool step_is_reported_ = false;
  bool given_up_ = false;
  std::uint64_t states_ = 0;
  std::vector<Mistake> mistakes_;
  std::vector<Mistake> unshown_goals_;
  std::vector<Position> goals_that_may_tie_;  ///< One of them may be reported without a step.
  std::optional<std::uint64_t> second_search_;
  std::vector<int> first_numbers_;
  std::vector<int> last_numbers_;
  Position last_selected_;
  std::set<std::vector<int>> goals_;  ///< The first that were selected.
  std::uint64_t goals_listed_ = 0;
  Ending goal_generated_;
  Ending goal_selected_;
  std::string sequel_;
};

}  // namespace queens::detail
