// The judge of forward checking.
#include <algorithm>
#include <numeric>

#include "base/random.hpp"
#include "base/words.hpp"
#include "board/verdict.hpp"
#include "homework/board_rules.hpp"
#include "homework/programs/assignments.hpp"

namespace queens::detail::grading {
namespace {

enum PruningCriterion : std::size_t { removes_attacked, keeps_safe, keeps_argument };

std::vector<Trial> pruning_trials(const AssignmentRow& row, const std::vector<int>& sizes,
                                  std::uint64_t seed) {
  Random random(seed);
  std::vector<Trial> trials;
  for (const int n : sizes) {
    const auto add = [&](const std::vector<Rows>& domains, Square queen, std::string_view remark) {
      trials.push_back({.function = row.function,
                        .n = n,
                        .arguments = as_lists(domains) + ", " + std::to_string(queen.column) +
                                     ", " + std::to_string(queen.row),
                        .title = "N = " + std::to_string(n) + ", with a queen on " + named(queen) +
                                 std::string(remark),
                        .domains = domains,
                        .queen = queen});
    };
    Rows all_rows(static_cast<std::size_t>(n));
    std::iota(all_rows.begin(), all_rows.end(), 0);
    std::vector<Rows> domains(all_rows.size(), all_rows);
    for (const Square queen : {Square{0, 0}, {1, 2}, {n - 2, 0}, {0, n - 1}, {n - 2, 1}})
      add(domains, queen, "");
    const Square queen{1, static_cast<int>(random.below(static_cast<std::uint32_t>(n)))};
    for (Rows& domain : domains)
      std::erase_if(domain, [&](int one) { return one != queen.row && random.below(3) == 0; });
    add(domains, queen, " and smaller domains");
    domains[2] = {queen.row};
    add(domains, queen, " and a domain that she empties");
  }
  return trials;
}

bool are_domains(const std::vector<Value>& values, const Trial& trial) {
  return std::ssize(values) == trial.n && std::all_of(values.begin(), values.end(), [](auto& one) {
           return one.kind == Value::Kind::set || one.kind == Value::Kind::rows;
         });
}

std::optional<Fault> fault_of_shape(const Record& record, const Trial& trial) {
  if (record.failure || are_domains(record.items, trial)) return record.failure;
  return Fault{"returns no domains", "It returns " +
                                         (record.value ? record.value->text : "something else") +
                                         ", where a list of " + std::to_string(trial.n) +
                                         " sets of rows belongs, even if one is empty."};
}

/// The squares of the other columns, by what has become of them.
struct Pruning {
  Pruning(const Trial& trial, const std::vector<Value>& after) {
    for (int column = 0; column < trial.n; ++column) {
      if (column == trial.queen.column) continue;
      const Rows& before = trial.domains[static_cast<std::size_t>(column)];
      const Rows& left = after[static_cast<std::size_t>(column)].rows;
      for (const int row : before) {
        const bool is_attacked = attacks(trial.queen, {column, row});
        if (contains(left, row)) {
          (is_attacked ? overlooked : kept).push_back({column, row});
        } else {
          (is_attacked ? removed : lost).push_back({column, row});
        }
      }
      for (const int row : left) {
        if (!contains(before, row)) added.push_back({column, row});
      }
    }
  }

  std::optional<Fault> fault_of_removal(Square queen) const {
    if (!added.empty()) {
      return Fault{"brings rows back",
                   "It adds " + named(added.front()) + ", which was not in its column's domain."};
    }
    if (overlooked.empty()) return std::nullopt;
    const auto is_left = [&](Square one) { return one.column < queen.column; };
    const Square square = overlooked.front();
    const bool only_looks_right = std::all_of(overlooked.begin(), overlooked.end(), is_left);
    return Fault{only_looks_right ? "prunes only to the right" : "leaves an attacked row",
                 "It keeps a row that has to go: the square " + attack_on(square, queen)};
  }

  std::optional<Fault> fault_of_loss() const {
    if (lost.empty()) return std::nullopt;
    return Fault{"removes a safe row",
                 "It removes " + named(lost.front()) + ", which the queen does not attack."};
  }

  Position removed, kept, overlooked, lost, added;
};

std::optional<Fault> fault_of_argument(const Record& record, const Trial& trial) {
  const auto is_same = [](const Value& value, const Rows& rows) { return value.rows == rows; };
  if (std::equal(record.argument.begin(), record.argument.end(), trial.domains.begin(),
                 trial.domains.end(), is_same))
    return std::nullopt;
  return Fault{"changes its argument",
               "It changes the domains that it was given. Copy each set, and not just their list."};
}

std::vector<Check> pruning_checks(const Evidence& evidence) {
  const auto& [assignment, trial, record, largest_trial, largest_record] = evidence;
  if (const std::optional<Fault> fault = fault_of_shape(record, trial)) {
    const bool is_wrong = !record.failure;
    return {{removes_attacked, fault, is_wrong},
            {keeps_safe, fault, false},
            {keeps_argument, fault, false}};
  }
  const Pruning pruning(trial, record.items);
  const std::optional<Fault> removal = pruning.fault_of_removal(trial.queen);
  const std::optional<Fault> loss = pruning.fault_of_loss();
  // To remove nothing, or everything, meets two of the criteria without any work.
  if (const auto& idle = pruning.removed.empty() ? removal : loss;
      idle && (pruning.removed.empty() || pruning.kept.empty())) {
    const Fault nothing{idle->name,
                        std::string("It removes ") +
                            (pruning.removed.empty() ? "no attacked row" : "every row") +
                            ", so this earns nothing."};
    return {{removes_attacked, pruning.removed.empty() ? idle : nothing},
            {keeps_safe, loss ? loss : nothing, false},
            {keeps_argument, nothing, false}};
  }
  return {{removes_attacked, removal},
          {keeps_safe, loss},
          {keeps_argument, fault_of_argument(record, trial)}};
}

Script pruning_script(const Evidence& evidence) {
  const Trial& trial = evidence.trial;
  const auto gone = [&](const auto& stays) {
    Position squares;
    for (int column = 0; column < trial.n; ++column) {
      for (int row = 0; row < trial.n && column != trial.queen.column; ++row) {
        if (!stays(static_cast<std::size_t>(column), row)) squares.push_back({column, row});
      }
    }
    return squares;
  };
  const auto was_there = [&](std::size_t column, int row) {
    return contains(trial.domains[column], row);
  };
  const Move before{.board = {trial.queen},
                    .sentence = "A queen comes to " + named(trial.queen) + ".",
                    .removed = gone(was_there)};
  Move right = before;
  right.sentence = "The rows that she attacks have gone from the other columns.";
  right.removed = gone([&](std::size_t column, int row) {
    return was_there(column, row) && !attacks(trial.queen, {static_cast<int>(column), row});
  });

  Script script{.n = trial.n, .yours = {before}};
  const std::vector<Check> checks = pruning_checks(evidence);
  const auto failed =
      std::find_if(checks.begin(), checks.end(), [](auto& one) { return one.fault; });
  if (failed == checks.end()) {
    script.yours.push_back(right);
    return script;
  }
  Move yours{before.board, failed->fault->reason, failed->fault->line};
  if (const std::vector<Value>& items = evidence.record.items; are_domains(items, trial)) {
    yours.removed =
        gone([&](std::size_t column, int row) { return contains(items[column].rows, row); });
    const Pruning pruning(trial, items);
    yours.focus = right.focus = pruning.overlooked.empty() ? pruning.lost : pruning.overlooked;
  }
  script.add_mistake(yours);
  script.right.push_back(right);
  return script;
}

}  // namespace

Judge pruning_judge() {
  return {pruning_trials, pruning_checks, pruning_script};
}

}  // namespace queens::detail::grading
