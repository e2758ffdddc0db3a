#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "homework/programs/record.hpp"
#include "homework/replays/script.hpp"

namespace queens::detail::grading {

struct OrderRule;
struct AssignmentRow;

/// One line of a rubric.
struct Criterion {
  std::string_view name;
  std::uint64_t points;
  /// A wrong answer on any board loses all its points, as a wrong rule is right on some by luck.
  /// Otherwise, and for a crash, each board has its share.
  bool is_strict;
};

/// How a trial has done by one criterion.
struct Check {
  std::size_t criterion;
  std::optional<Fault> fault{};
  bool is_wrong = true;  ///< Otherwise the fault is only that there is nothing to judge.
};

/// A trial and what came of it.
struct Evidence {
  const AssignmentRow& assignment;
  const Trial& trial;
  const Record& record;
  /// On a larger board, a mistake is easier to name.
  const Trial& largest_trial;
  const Record& largest_record;
};

/// How a kind of assignment is tried, judged and shown.
struct Judge {
  /// The smaller boards first.
  std::vector<Trial> (*trials)(const AssignmentRow& row, const std::vector<int>& sizes,
                               std::uint64_t seed);
  std::vector<Check> (*checks)(const Evidence& evidence);
  Script (*script)(const Evidence& evidence);
};

Judge search_judge();
Judge solutions_judge();
Judge pruning_judge();
Judge climbing_judge();
Judge heuristic_judge();

/// All that makes one assignment.
struct AssignmentRow {
  std::string_view name;
  std::string_view label;
  std::string_view help;
  bool is_prolog;
  bool is_practice;  ///< It is offered only in Your code, and gives no grade.
  std::string_view function;
  std::string_view task;  ///< Paragraphs, with code between backticks.
  std::string_view starter;
  std::string_view sizes;
  int least_size;
  std::vector<Criterion> rubric;  ///< In the order that its judge knows them by.
  std::optional<Judge> judge;     ///< None for a program that only prints.
  const OrderRule* rule;          ///< Of a search.
};

/// The first is the default.
std::span<const AssignmentRow> assignments();

}  // namespace queens::detail::grading
