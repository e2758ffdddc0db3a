#include "lab/search/search_words.hpp"

#include "base/words.hpp"
#include "search/strategy_words.hpp"

namespace queens {

using search::Limit;
using search::Status;

std::string_view name_of(Status status) {
  switch (status) {
    case Status::running: return "running";
    case Status::solved: return "solved";
    case Status::cutoff: return "cutoff";
    case Status::exhausted: return "exhausted";
    case Status::limit: return "limit";
    case Status::stopped: break;
  }
  return "stopped";
}

std::string_view name_of(Limit limit) {
  switch (limit) {
    case Limit::generated: return "max-generated";
    case Limit::memory: return "max-memory";
    case Limit::none: break;
  }
  return "none";
}

namespace detail {
namespace {

std::string priority_of(const SearchPlan& plan, const SearchFrame& frame) {
  return priority_in_full(plan.strategy(), frame.path_cost, frame.heuristic.value_or(0));
}

std::string why_selected(const SearchPlan& plan, const SearchFrame& frame) {
  const std::string reason =
      plan.picks.contains(frame.step)
          ? "your pick"
          : search::detail::worded(plan.strategy().words.selected, plan.options);
  if (plan.has_priorities()) return reason + " with " + priority_of(plan, frame);
  return frame.path_cost == 0 ? root_name(plan) : reason;
}

/// Such as "nodes 59 to 61 join the queue".
std::string who_joins(const SearchPlan& plan, std::uint64_t last_id, std::uint64_t count) {
  const std::string last = std::to_string(last_id);
  const std::string fringe(name_of(plan.strategy().fringe));
  if (count == 1) return "node " + last + " joins the " + fringe;
  return "nodes " + std::to_string(last_id + 1 - count) + (count == 2 ? " and " : " to ") + last +
         " join the " + fringe;
}

std::string what_was_generated(const SearchPlan& plan, const SearchFrame& frame,
                               const StepRecord& record, std::uint64_t goals) {
  std::uint64_t kept = 0;
  std::uint64_t last_id = 0;
  for (const SearchFrame::Successor& successor : frame.successors) {
    kept += successor.id ? 1U : 0U;
    last_id = successor.id.value_or(last_id);
  }
  const std::uint64_t dropped = frame.successors.size() - kept;
  // A goal or a limit may have cut the expansion short.
  const bool has_all_rows =
      plan.formulation == Formulation::safe_rows && goals == 0 && !record.abandoned();
  std::string text = has_all_rows ? " Column " + std::to_string(record.moves.size()) + " has " +
                                        counted(kept, "safe row")
                                  : " Generated " + counted(kept, "successor");
  if (dropped > 0) text += " and dropped " + counted(dropped, "duplicate");
  if (goals > 1) return text + ", and " + with_commas(goals) + " are solutions.";
  if (goals == 1) return text + (kept == 1 ? ": it is a solution." : ", and one is a solution.");
  return text + (kept == 0 ? "." : ": " + who_joins(plan, last_id, kept) + ".");
}

std::string what_happened(const SearchPlan& plan, const SearchFrame& frame,
                          const StepRecord& record) {
  const bool is_solution = record.found(frame.node_id);
  const std::string solved = is_solution ? " It is a solution." : "";
  if (record.kind == NodeKind::cut_off)
    return solved + " It lies at the depth limit, so it is not expanded.";
  if (!frame.successors.empty())
    return solved +
           what_was_generated(plan, frame, record, record.goals.size() - (is_solution ? 1 : 0));
  if (static_cast<int>(frame.board.queens.size()) == plan.n) {
    if (frame.board.attacks.empty()) return " No two queens attack each other: it is a solution.";
    return " It is no solution: it has " + counted(frame.board.attacks.size(), "attacking pair") +
           ".";
  }
  if (record.abandoned()) return "";
  return " Column " + std::to_string(frame.board.queens.size()) + " has no safe row: a dead end.";
}

std::string explain_memory_limit(const SearchPlan& plan, const search::Counts& counts) {
  const bool is_complete = plan.formulation == Formulation::complete;
  if (is_complete && !plan.stores_its_nodes() && !plan.options.graph) {
    return "Abandoned at a path of " + with_commas(longest_circling_path) +
           " moves. Tree search can take a move back, and so go in circles for ever. Try graph "
           "search, or a depth limit.";
  }
  if (plan.goes_in_circles) {
    return "Abandoned after " + counted(counts.generated, "state") +
           ". Tree search can take a move back, and here it would go round the same few boards for "
           "ever. Try graph search, which never returns to a board. To watch it go on, set "
           "max-generated.";
  }
  std::string text = "Abandoned at the memory budget of " + with_commas(plan.memory_mib) + " MiB. ";
  const std::string_view depth_first = plan.picks.empty() ? "Graph search" : "A search with picks";
  text += plan.is_depth_first() ? depth_first : "This strategy";
  text += " stores every node that it generates: " + with_commas(counts.generated) +
          " so far, of which " + with_commas(counts.fringe) + " still wait in the fringe.";
  if (is_complete) {
    if (counts.solutions == 0) text += " That proves nothing about whether there is a solution.";
    return text + " Try " +
           (plan.options.graph ? "fewer queens." : "graph search, which never returns to a board.");
  }
  if (plan.formulation == Formulation::safe_rows) {
    return text + " Try depth-first search, which stores only its path, or raise max-memory.";
  }
  // Depth-first search would fit, but could wander among hopeless boards for hours.
  return text +
         " Most of them have queens that attack each other. Try the safe-rows formulation, which "
         "never makes those, or fewer queens.";
}

/// The tree of the complete formulation has no bottom, so a depth limit always hides a part of it.
std::string explain_within_limit(const SearchPlan& plan, std::uint64_t solutions) {
  const std::uint32_t limit = plan.options.depth_limit.value_or(0);
  std::string text =
      (solutions == 0 ? "No solution was found" : "Found " + counted(solutions, "solution")) +
      " within " + counted(limit, "move") + ".";
  if (plan.options.graph) {
    return text +
           " Graph search drops a board that it has met before, even on a longer path. With a "
           "depth limit it can therefore miss solutions, and the shortest path.";
  }
  if (solutions > 0 && !plan.options.all) return text;
  if (limit < static_cast<std::uint32_t>(plan.n))
    return text + " That says nothing of boards further away.";
  return text + " Every board lies that near, so there is " +
         (solutions == 0 ? "none." : "no other.");
}

std::string explain_status(const SearchPlan& plan, const SearchSummary& summary) {
  const search::Counts& counts = summary.counts;
  const bool has_ended = summary.status == Status::solved || summary.status == Status::cutoff;
  if (has_ended && plan.formulation == Formulation::complete && plan.options.depth_limit) {
    return explain_within_limit(plan, counts.solutions);
  }
  switch (summary.status) {
    case Status::running: return "The search is not over yet.";
    case Status::stopped: return "Stopped before the end. The counts are those so far.";
    case Status::solved:
      if (plan.strategy().optimal_if_admissible && !plan.options.all && !plan.costs &&
          plan.picks.empty()) {
        return plan.promises_the_cheapest()
                   ? "Found a solution. The heuristic is admissible, so no path is shorter."
                   : "Found a solution. Only an admissible heuristic, with the goal test on "
                     "selection, promises the shortest path.";
      }
      if (!plan.options.all) return "Found a solution.";
      return "Searched the whole tree and found " + counted(counts.solutions, "solution") + ".";
    case Status::cutoff:
      return "No solution within the depth limit of " +
             std::to_string(plan.options.depth_limit.value_or(0)) + ". A solution needs " +
             counted(static_cast<std::uint64_t>(plan.n), "queen") + ", so it would lie at depth " +
             std::to_string(plan.n) + ".";
    case Status::exhausted:
      return "Searched the whole tree: there is no solution for " + std::to_string(plan.n) +
             " queens.";
    case Status::limit: break;
  }
  if (summary.limit == Limit::memory) return explain_memory_limit(plan, counts);
  return "Abandoned at the limit of " + counted(counts.generated, "generated state") +
         ". Raise max-generated to go further.";
}

}  // namespace

std::string root_name(const SearchPlan& plan) {
  return plan.formulation == Formulation::complete ? "the initial board" : "the empty board";
}

std::string explain_step(const SearchPlan& plan, const SearchFrame& frame,
                         const StepRecord& record) {
  if (frame.step == 0)
    return "The fringe, which some books call the frontier, holds one node: " + root_name(plan) +
           (frame.goal ? ". It is a solution." : ".");
  std::string text = "Selected node " + std::to_string(frame.node_id) + ", " +
                     why_selected(plan, frame) + "." + what_happened(plan, frame, record);
  if (record.began_pass) {
    text += " The fringe is empty, so the search starts again with the depth limit " +
            std::to_string(frame.counts.passes - 1) + ".";
  }
  if (record.abandoned()) text += " Another state would pass the limit, so the search ends.";
  return text;
}

std::string explain_waiting(const SearchPlan& plan, const SearchNode& node,
                            const StepRecord& record) {
  const SearchFrame& frame = node.frame;
  std::string text = "Node " + std::to_string(frame.node_id);
  if (node.path.size() == 1) return text + ", " + root_name(plan) + ", waits in the fringe.";
  if (node.kind == NodeKind::duplicate) {
    text += " was replaced by a cheaper path to its board";
  } else {
    text += node.kind == NodeKind::goal ? " is a solution" : " waits in the fringe";
    if (plan.has_priorities()) text += ", with " + priority_of(plan, frame);
  }
  return text + ". Step " + with_commas(frame.step) + " generated it from node " +
         std::to_string(record.path.back()) + ".";
}

std::string explain_outcome(const SearchPlan& plan, const SearchSummary& summary) {
  const search::Counts& counts = summary.counts;
  std::string text = explain_status(plan, summary);
  if (summary.status != Status::solved && counts.solutions > 0) {
    text += " Found so far: " + counted(counts.solutions, "solution") + ".";
  }
  if (counts.distinct_solutions < counts.solutions) {
    text += " That is " + counted(counts.distinct_solutions, "distinct position");
    text += plan.formulation == Formulation::complete
                ? ": several paths lead to one board."
                : ": tree search finds a position again for each of the " + std::to_string(plan.n) +
                      "! orders in which its queens can be placed.";
  }
  if (counts.solutions > plan.options.max_solutions) {
    text += " The list is cut after the first " + with_commas(plan.options.max_solutions) +
            "; raise max-solutions for more.";
  }
  return text;
}

std::string name_conventions(const SearchPlan& plan) {
  const search::Options& options = plan.options;
  std::string text = options.graph ? "graph search" : "tree search";
  text += plan.order == RowOrder::descending ? ", rows descending" : ", rows ascending";
  text += options.goal_test == search::GoalTest::selection ? ", goal test on selection"
                                                           : ", goal test on generation";
  if (plan.is_depth_first()) {
    text += options.dfs_next == search::DfsNext::first ? ", first successor next"
                                                       : ", last successor next";
  }
  if (plan.is_informed()) {
    text += ", h as " + lower_case(plan.heuristic->label) +
            (plan.heuristic->admissible ? " (admissible)" : " (not admissible)");
  }
  if (plan.has_priorities()) text += ", ties to the lowest id";
  if (!plan.picks.empty()) text += ", " + counted(plan.picks.size(), "node") + " picked by hand";
  return text + ", root counted";
}

}  // namespace detail
}  // namespace queens
