#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "solve/constraints/domains.hpp"
#include "solve/solver.hpp"

namespace queens::detail {

/// What is concluded from a new queen.
enum class Inference { none, forward_checking, arc_consistency };

/// Backtracking over columns as variables and rows as values. Begin reading at `step`: the three
/// methods differ only in `infer`.
class ConstraintSearch final : public Solver {
 public:
  static constexpr std::size_t most_listed = 10'000;

  ConstraintSearch(const SolvePlan& plan, Inference inference);

  std::unique_ptr<Solver> copy() const override {
    return std::make_unique<ConstraintSearch>(*this);
  }
  std::size_t cells() const override;
  std::vector<int> rows() const override;
  std::optional<std::uint64_t> cost() const override { return std::nullopt; }
  std::vector<int> solution(std::size_t index) const override;
  bool is_at_dead_end() const override {
    return event_ == Event::wiped_out || event_ == Event::backtracked;
  }
  void describe(SolveFrame& frame) const override;
  std::string explain() const override;

 private:
  enum class Event : std::uint8_t { began, assigned, wiped_out, solved, backtracked };

  /// A column that has been chosen.
  struct Level {
    std::uint32_t column;
    std::uint32_t place;     ///< Where it was among the free columns.
    std::uint32_t removals;  ///< Before its queen.
    std::uint32_t next;      ///< Its untried rows are those of `candidates_` from here
    std::uint32_t end;       ///< to here.
    std::uint32_t row = 0;
  };

  void place_given();
  [[gnu::flatten]] bool step() override;
  void open_level(std::uint32_t place);
  void close_level();
  std::uint32_t select_unassigned_column() const;
  [[gnu::noinline]] void sort_by_least_constraint(const Level& level);
  /// Gives the level its next row that no queen attacks, if it has one.
  bool next_consistent_row(Level& level);
  /// These three return false if they have left a column without a row.
  bool infer(Level queen);
  bool forward_check(Level queen);
  [[gnu::noinline]] bool ac3();
  void note_attacks(Level queen);
  /// Removes the rows of `column` that every row in `others`, of the column `other`, attacks.
  bool revise(std::uint32_t column, std::uint32_t other, const Rows& others);
  [[gnu::noinline]] void record_solution();
  /// Counts one. If it is new to the list, returns its rows there, with the placed queens filled
  /// in.
  std::uint16_t* list_solution();
  void sprint(Budget left) override;

  bool looks_ahead() const { return inference_ != Inference::none; }
  Domains::LevelNumber blame() const {
    return static_cast<Domains::LevelNumber>(levels_.size() + 1);
  }
  std::string sentence() const;
  std::string explain_impossible() const;

  Inference inference_;
  bool mrv_;
  bool lcv_;
  bool all_;
  Domains domains_;
  Rows row_order_;
  Rows free_;  ///< The columns that no level has, in the order of preference.
  std::vector<Level> levels_;
  std::vector<std::uint16_t> candidates_;
  Event event_ = Event::began;
  std::uint32_t empty_column_ = 0;  ///< At a dead end, the one without a row.
  /// All their rows, end to end. It only grows, so copies share it.
  std::shared_ptr<std::vector<std::uint16_t>> listed_ =
      std::make_shared<std::vector<std::uint16_t>>();
};

}  // namespace queens::detail
