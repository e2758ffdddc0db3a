// The judge of hill climbing.
#include <algorithm>

#include "base/random.hpp"
#include "base/words.hpp"
#include "homework/programs/assignments.hpp"

namespace queens::detail::grading {
namespace {

enum ClimbingCriterion : std::size_t { counts_pairs, begins_at_start, moves_best, ends_at_optimum };

constexpr std::string_view counting_function = "attacking_pairs";

std::uint64_t pairs_of(const Rows& rows) {
  return count_attacking_pairs(position_of_rows(rows));
}

std::string with_pairs(const Rows& rows) {
  return as_list(rows) + " with " + counted(pairs_of(rows), "attacking pair");
}

/// The first of the best, if it is better than the board itself.
std::optional<Rows> better_neighbour(const Rows& rows) {
  std::optional<Rows> best;
  std::uint64_t least = pairs_of(rows);
  for (std::size_t column = 0; column < rows.size(); ++column) {
    Rows next = rows;
    for (next[column] = 0; next[column] < std::ssize(rows); ++next[column]) {
      if (const std::uint64_t pairs = pairs_of(next); pairs < least) {
        least = pairs;
        best = next;
      }
    }
  }
  return best;
}

std::vector<Rows> climb_from(const Rows& start) {
  std::vector<Rows> boards{start};
  while (const std::optional<Rows> next = better_neighbour(boards.back())) boards.push_back(*next);
  return boards;
}

std::vector<Trial> climbing_trials(const AssignmentRow& row, const std::vector<int>& sizes,
                                   std::uint64_t seed) {
  Random random(seed);
  std::vector<Trial> trials;
  for (const int n : sizes) {
    // One row is full of pairs with a queen between them. The others make a climb of some length,
    // and the last of them ends short of a solution.
    std::vector<Rows> boards{Rows(static_cast<std::size_t>(n), 0)};
    for (Rows rows = boards.front(); boards.size() < 4;) {
      for (int& one : rows) one = static_cast<int>(random.below(static_cast<std::uint32_t>(n)));
      const std::vector<Rows> climb = climb_from(rows);
      if (climb.size() > 2 && (boards.size() < 3 || pairs_of(climb.back()) > 0))
        boards.push_back(rows);
    }
    boards.push_back(climb_from(boards.back()).back());
    for (const std::string_view function : {counting_function, row.function}) {
      for (const Rows& board : boards) {
        trials.push_back({.function = function,
                          .n = n,
                          .arguments = as_list(board),
                          .title = std::string(function) + "(" + as_list(board) + ")",
                          .board = board});
      }
    }
  }
  return trials;
}

std::optional<Fault> fault_of_count(const Trial& trial, const Record& record) {
  const Value value = record.value.value_or(Value());
  const auto pairs = static_cast<double>(pairs_of(trial.board));
  if (record.failure || (value.kind == Value::Kind::number && value.number == pairs))
    return record.failure;
  const bool is_double = value.number == 2 * pairs;
  return Fault{is_double ? "counts each pair twice" : "miscounts the pairs",
               "It returns " + value.text + ", but the board has " +
                   counted(pairs_of(trial.board), "attacking pair") + "." +
                   (is_double ? " Count each pair once." : "")};
}

std::optional<Fault> fault_of_boards(const Trial& trial, const Record& record) {
  if (record.failure) return record.failure;
  const auto is_no_board = [&](const Value& item) {
    return item.kind != Value::Kind::rows || why_no_board(item.rows, trial.n);
  };
  const auto odd = std::find_if(record.items.begin(), record.items.end(), is_no_board);
  if (!record.items.empty() && odd == record.items.end()) return std::nullopt;
  std::string found = record.value ? record.value->text : "an empty list";
  if (odd != record.items.end()) found = "a list with " + odd->text + " in it";
  return Fault{"returns no list of boards",
               "It returns " + found + ". Return the list of the boards, with the start first."};
}

std::optional<Fault> fault_of_move(const Rows& from, const Rows& to) {
  std::size_t moved = 0;
  for (std::size_t column = 0; column < from.size(); ++column)
    moved += from[column] != to[column] ? 1U : 0U;
  if (moved == 0) {
    return Fault{
        "the same board twice",
        "It lists " + as_list(to) + " twice. If the list changes after it was kept, keep a copy."};
  }
  const std::string goes = "From " + with_pairs(from) + " it goes to " + with_pairs(to);
  if (moved > 1) return Fault{"moves several queens", goes + ". A move changes one column."};
  if (pairs_of(to) >= pairs_of(from))
    return Fault{"a move that does not improve", goes + ", which is no better."};
  const Rows best = better_neighbour(from).value_or(to);
  if (pairs_of(to) == pairs_of(best)) return std::nullopt;
  return Fault{"a move that is not a best one",
               goes + ", but a best move leads to " + with_pairs(best) + "."};
}

std::optional<Fault> fault_of_start(const Trial& trial, const Rows& first) {
  if (first == trial.board) return std::nullopt;
  return Fault{"leaves out the start",
               "Its first board is " + as_list(first) + ", and not the start."};
}

std::optional<Fault> fault_of_stop(const Rows& last) {
  const std::optional<Rows> better = better_neighbour(last);
  if (!better) return std::nullopt;
  return Fault{"stops too soon", "It stops at " + with_pairs(last) + ", but a move leads to " +
                                     with_pairs(*better) + "."};
}

std::vector<Check> climbing_checks(const Evidence& evidence) {
  const auto& [assignment, trial, record, largest_trial, largest_record] = evidence;
  if (trial.function == counting_function)
    return {{counts_pairs, fault_of_count(trial, record), !record.failure}};
  if (const std::optional<Fault> fault = fault_of_boards(trial, record))
    return {{begins_at_start, fault, false},
            {moves_best, fault, false},
            {ends_at_optimum, fault, false}};

  const Rows* from = &trial.board;
  const std::optional<Fault> start = fault_of_start(trial, record.items.front().rows);
  const std::optional<Fault> stop = fault_of_stop(record.items.back().rows);
  // A climb that never moves has made no wrong move, and has earned nothing by that.
  std::optional<Fault> move = !start && record.items.size() == 1 ? stop : std::nullopt;
  for (std::size_t index = start ? 0 : 1; index < record.items.size() && !move; ++index) {
    move = fault_of_move(*from, record.items[index].rows);
    from = &record.items[index].rows;
  }
  return {{begins_at_start, start}, {moves_best, move}, {ends_at_optimum, stop}};
}

Move visit_to(const Rows& rows) {
  return {position_of_rows(rows), "It is at " + with_pairs(rows) + "."};
}

Script climbing_script(const Evidence& evidence) {
  const auto& [assignment, trial, record, largest_trial, largest_record] = evidence;
  Script script{.n = trial.n};
  const bool counts = trial.function == counting_function;
  const std::optional<Fault> unusable =
      counts ? fault_of_count(trial, record) : fault_of_boards(trial, record);
  if (unusable) {
    script.add_mistake({position_of_rows(trial.board), unusable->reason, unusable->line});
    return script;
  }
  if (counts) script.yours.push_back(visit_to(trial.board));

  const Rows* from = &trial.board;
  const auto add = [&](const Rows& rows, const std::optional<Fault>& fault) {
    if (!fault || script.mistake) return script.yours.push_back(visit_to(rows));
    script.add_mistake({position_of_rows(rows), fault->reason});
    const std::vector<Rows> rest = climb_from(*from);
    std::transform(rest.begin() + (script.right.empty() ? 0 : 1), rest.end(),
                   std::back_inserter(script.right), visit_to);
  };
  for (const Value& item : record.items) {
    add(item.rows,
        script.yours.empty() ? fault_of_start(trial, item.rows) : fault_of_move(*from, item.rows));
    from = &item.rows;
  }
  if (const auto stop = fault_of_stop(*from); stop && !counts) add(*from, stop);
  return script;
}

}  // namespace

Judge climbing_judge() {
  return {climbing_trials, climbing_checks, climbing_script};
}

}  // namespace queens::detail::grading
