#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "lab/search/search_body.hpp"

namespace queens::detail {

/// What a player sees, and is told.
struct HandTurn {
  struct Option {
    Square square;
    /// `fringe` if it is yet to be tried, and `dead_end` if all below it has failed.
    NodeKind kind = NodeKind::fringe;
  };

  BoardMarks board;  ///< Only the next column's attacked squares are marked.
  std::optional<int> next_column;
  std::vector<Option> options;
  bool is_stuck = false;  ///< Nothing is left to try without taking a queen back.
  bool is_solved = false;
  std::uint64_t tried = 0;  ///< Boards, without the empty one.
  std::string sentence;
};

/// The first game: a depth-first search in which the player picks every node, by putting queens on
/// safe rows. The player may also go back to a board, which is no step.
class HandSearch {
 public:
  explicit HandSearch(int n);

  /// A square of the next column gets a queen. A queen is taken back, with those after it, and
  /// another square of its column moves it. Any other choice is refused in the next `turn`.
  void choose(Square square);
  /// To a board that has been tried.
  void return_to(std::uint64_t id);

  /// As the setting of that name has them.
  std::string picks() const;
  /// Goes to where a game with these picks has come.
  std::optional<Error> resume(std::string_view picks);

  HandTurn turn();
  /// Its path leads to the player's board.
  TreeMap map(const MapView& view);
  std::uint64_t id_at(const MapView& view, std::uint32_t level, double x) {
    return run_->id_at(view, level, x);
  }

 private:
  SearchNode node(std::uint64_t id) { return run_->node(id).value(); }
  void start(SearchPlan plan);
  NodeKind outcome_of(std::uint64_t id);
  std::string sentence_for(const HandTurn& turn) const;

  std::optional<SearchRunBody> run_;
  std::uint64_t on_board_ = 0;
  bool went_back_ = false;
  bool has_been_stuck_ = false;
  std::optional<Square> refused_;
};

}  // namespace queens::detail
