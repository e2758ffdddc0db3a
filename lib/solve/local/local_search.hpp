#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "base/random.hpp"
#include "solve/local/full_board.hpp"
#include "solve/solver.hpp"

namespace queens::detail {

/// What the local methods share: a board to show, a seeded generator, and the costs so far.
class LocalSearch : public Solver {
 public:
  std::size_t cells() const override { return 32 + board_.cells() + costs_.size(); }
  std::vector<int> rows() const override;
  std::optional<std::uint64_t> cost() const override;
  std::vector<int> solution(std::size_t /*index*/) const override { return rows(); }
  bool is_at_dead_end() const override { return status() == SolveStatus::local_optimum; }
  void describe(SolveFrame& frame) const override;
  std::string explain() const override;
  void stage(SolveScene& scene) const override;

 protected:
  struct Move {
    std::uint32_t column = 0;
    std::uint32_t from = 0;
    std::uint32_t to = 0;
    std::uint64_t cost_before = 0;
  };

  LocalSearch(const SolvePlan& plan, std::uint64_t seed) : Solver(plan), random_(seed) {}

  /// About the latest step.
  virtual std::string sentence() const = 0;

  /// Notes the cost after each move, and which are the best if the method goes by that.
  void stage_moves(SolveScene& scene, bool marks_the_best) const;
  /// For a method whose step is one move. It may also go on from a local optimum.
  Prompt ask_for_a_move(std::string text) const;
  /// Nothing, unless the queen is there already.
  std::optional<PickVerdict> is_no_move(std::uint32_t column, std::uint32_t row) const;
  /// "move: (3,1) to (3,5), cost 4".
  std::string move_line() const;
  std::string cost_line(const std::string& event) const;
  /// Its first two lines and its last, around those that `write_step` adds.
  std::vector<PseudocodeLine> listing(const std::string& start, const std::string& goes_on,
                                      const std::function<void(Pseudocode&)>& write_step) const;
  /// The one that is being taken, or 0 at the start, which comes before any work.
  std::uint64_t step_in_hand() const { return counts().steps + (progress().work > 0 ? 1 : 0); }

  Random& random() { return random_; }
  /// Of a beam or a population, its best.
  FullBoard& board() { return board_; }
  const FullBoard& board() const { return board_; }
  const Move& last_move() const { return last_move_; }

  Rows random_rows();
  /// The user's board at this index, or else a random one.
  Rows starting_rows(std::size_t index);
  std::uint32_t other_row(std::uint32_t row);
  void make_move(std::uint32_t column, std::uint32_t row);
  /// Every step, and the start, ends with this. It notes the cost, and ends the run at a solution.
  void take_stock();
  /// "Moved the queen of column 3 from row 1 to row 5. The cost falls from 7 to 4."
  std::string tell_move() const;
  std::string tell_cost(std::uint64_t before) const;

  static SolveFrame::Member member_of(const Rows& rows, std::uint64_t cost);

 private:
  Random random_;
  FullBoard board_;
  Move last_move_;
  std::vector<SolveFrame::Sample> costs_;
  std::uint64_t stride_ = 1;  ///< The steps between two samples.
};

}  // namespace queens::detail
