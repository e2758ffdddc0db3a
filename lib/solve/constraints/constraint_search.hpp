#pragma once

#include <cstdint>
#include <deque>
#include <memory>
#include <optional>
#include <vector>

#include "solve/constraints/domains.hpp"
#include "solve/solver.hpp"

namespace queens::detail {

/// Whether inference belongs to the step that places a queen, or takes a step for each arc.
enum class Pace { at_once, arc_by_arc };

/// Backtracking over columns as variables and rows as values. Begin reading at `step`: the three
/// methods differ only in `infer`.
class ConstraintSearch final : public Solver {
 public:
  static constexpr std::size_t most_listed = 10'000;

  ConstraintSearch(const SolvePlan& plan, Inference inference, Pace pace);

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
  void stage(SolveScene& scene) const override;
  std::vector<PseudocodeLine> pseudocode() const override;
  void write_trace(std::string& text) const override;
  std::uint64_t lines_of_step() const override;
  Trail trail() const override;
  Prompt prompt() const override;

  bool is_full() const { return free_.empty() && status() != SolveStatus::impossible; }
  bool has(Square square) const {
    return domains_.has(static_cast<std::uint32_t>(square.column),
                        static_cast<std::uint32_t>(square.row));
  }
  /// In the order of their turns. A column with a queen has only her row.
  Rows domain(std::uint32_t column) const;
  std::uint32_t next_column() const { return free_[select_unassigned_column()]; }
  /// These two lead a search that takes no steps of its own. The first returns what `infer` does.
  bool assume(Square queen);
  void retract();

 private:
  enum class Event : std::uint8_t { began, assigned, revised, wiped_out, solved, backtracked };

  /// A column that has been chosen.
  struct Level {
    std::uint32_t column = 0;
    std::uint32_t place = 0;     ///< Where it was among the free columns.
    std::uint32_t removals = 0;  ///< Before its queen.
    std::uint32_t first = 0;     ///< Its rows are those of `candidates_` from here
    std::uint32_t end = 0;       ///< to here,
    std::uint32_t next = 0;      ///< and from here they are untried.
    std::uint32_t row = 0;

    Square queen() const { return square_at(column, row); }
  };

  struct Arc {
    std::uint32_t from = 0;
    std::uint32_t to = 0;

    bool operator==(const Arc&) const = default;
  };

  // The algorithm.
  void place_given();
  [[gnu::flatten]] bool step() override;
  void assign_or_backtrack();
  /// Chooses a column, unless one is given, or else takes back the queen of the latest.
  Level& enter_level(std::optional<std::uint32_t> column);
  void open_level(std::uint32_t place);
  void close_level();
  std::uint32_t select_unassigned_column() const;
  std::uint32_t place_of(std::uint32_t column) const;
  std::uint32_t would_remove(std::uint32_t column, std::uint32_t row) const;
  [[gnu::noinline]] void sort_by_least_constraint(const Level& level);
  [[gnu::noinline]] void bring_forward(const Level& level, std::uint32_t row);
  /// Gives the level its next row that no queen attacks, if it has one.
  bool next_consistent_row(Level& level);
  /// These three return false if they have left a column without a row.
  bool infer(Level queen);
  bool forward_check(Level queen);
  [[gnu::noinline]] bool ac3();
  void note_attacks(Level queen);
  /// Removes the rows of `column` that every row in `others`, of the column `other`, attacks.
  bool revise(std::uint32_t column, std::uint32_t other, const Rows& others);
  bool is_supported(Square square, std::uint32_t other, const Rows& others);
  void remove_unsupported(std::uint32_t column, std::uint32_t row, std::uint32_t other,
                          Domains::LevelNumber culprit);
  [[gnu::noinline]] void record_solution();
  /// Counts one. If it is new to the list, returns its rows there, with the placed queens filled
  /// in.
  std::uint16_t* list_solution();
  void sprint(Budget left) override;

  bool looks_ahead() const { return inference_ != Inference::none; }
  bool opens_a_level() const {
    return event_ == Event::began || event_ == Event::assigned || event_ == Event::revised;
  }
  Domains::LevelNumber blame() const {
    return static_cast<Domains::LevelNumber>(levels_.size() + 1);
  }
  /// Null without a queen.
  const Level* level_of(std::uint32_t column) const;

  // In arc_by_arc.cpp.
  [[gnu::noinline]] void queue_arcs_into(std::uint32_t column);
  void queue_first_arcs();
  [[gnu::noinline]] void revise_next_arc();
  bool revise_exactly(Arc arc);

  // In constraint_picks.cpp.
  ConstraintSearch about_to_choose_a_row() const;
  PickVerdict judge_pair(std::uint32_t first, std::uint32_t second) const override;
  std::optional<std::string> why_not_in_this_row(std::uint32_t row) const;
  PickVerdict judge_order(std::uint32_t column, std::uint32_t row) const;

  // In constraint_words.cpp: what the latest step did, worked out from where it has left things.
  bool has_revised() const {
    return pace_ == Pace::arc_by_arc && counts().steps > 0 &&
           (event_ == Event::revised || event_ == Event::wiped_out);
  }
  bool has_run_ac3() const;
  const Level& latest_level() const {
    return event_ == Event::backtracked ? closed_ : levels_.back();
  }
  std::uint32_t first_turn_of_step() const;
  Rows rows_failed_in_step() const;
  Position removed_in_step() const;
  Rows untried_rows(const Level& level) const;
  std::string named_arc(Arc arc) const { return numbered(arc.from) + " → " + numbered(arc.to); }
  std::string sentence() const;
  std::string tell_assignment() const;
  std::string tell_revision() const;
  std::string explain_impossible() const;

  // In constraint_scene.cpp.
  const Level* remover_of(Square square) const;
  void stage_revision(SolveScene& scene) const;
  void stage_assignment(SolveScene& scene) const;
  void stage_domains(SolveScene& scene) const;
  void stage_tried_rows(const Level& level, SolveScene& scene) const;
  void stage_every_score(SolveScene& scene) const;
  void stage_next_choice(SolveScene& scene) const;

  Inference inference_;
  Pace pace_;
  bool mrv_;
  bool lcv_;
  bool all_;
  Domains domains_;
  Rows row_order_;
  Rows free_;  ///< The columns that no level has, in the order of preference.
  std::vector<Level> levels_;
  std::vector<std::uint16_t> candidates_;
  std::deque<Arc> arcs_;  ///< Those that wait for their steps.
  Event event_ = Event::began;
  // These five only serve to tell of a step.
  std::uint32_t empty_column_ = 0;  ///< At a dead end, the one without a row.
  Level closed_;
  Arc revised_;
  std::uint32_t removals_before_step_ = 0;
  std::vector<std::uint16_t> lacks_support_in_;  ///< By removal, for those of `revise`.

  /// All their rows, end to end. It only grows, so copies share it.
  std::shared_ptr<std::vector<std::uint16_t>> listed_ =
      std::make_shared<std::vector<std::uint16_t>>();
};

}  // namespace queens::detail
