#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/pseudocode_line.hpp"
#include "queens/board/position.hpp"
#include "replay/inspector.hpp"
#include "replay/map_zoom.hpp"
#include "replay/picks.hpp"
#include "replay/tree_map.hpp"

namespace queens::detail {

/// What the stage shows of a step, beyond its frame. A board larger than 32 gets only the
/// pseudocode and the lines. Its texts count rows and columns from `base`.
struct SolveScene {
  enum class Mark {
    // Of constraint search.
    left,     ///< Still in its domain. Its text is its score under `lcv`.
    tried,    ///< It has had a queen, under the queens before it.
    removed,  ///< Earlier. Its text is the column of the queen that did it.
    lost,     ///< Removed in this step.
    failed,   ///< Tested, and found to be attacked.
    // Of local search, where the text is what the method weighs a move there by.
    best,
    better,
    level,
    worse,
    refused,
  };

  struct Note {
    Square square;
    Mark mark = Mark::left;
    std::string text{};
  };

  /// From the column that may lose rows, to the one that has to support them.
  using Arc = std::pair<int, int>;

  int base = 0;
  std::vector<Note> notes;
  std::string legend;
  Position focus;
  std::vector<std::pair<Square, Square>> attacks;  ///< Those that this step has found.
  std::vector<int> columns;                        ///< That this step is about.
  /// Under `mrv`, before a column is chosen: how many rows each one without a queen has left.
  std::vector<std::optional<std::uint32_t>> rows_left;
  std::optional<int> next_column;  ///< The one that the method will take a row of.

  NodeKind kind = NodeKind::explored;  ///< Of the latest assignment's node in the tree,
  std::uint64_t depth = 0;             ///< which leaves out the given queens.

  std::optional<Arc> revised;
  std::vector<Arc> queue;  ///< Its front.
  std::uint64_t queue_length = 0;

  /// How many moves lead to each cost, from 0, and what kind of place that makes this board.
  std::vector<std::uint32_t> moves_by_cost;
  std::string landscape;
  std::string temperature;

  std::vector<PseudocodeLine> pseudocode;
  std::uint64_t first_line = 0;
  std::uint64_t line_count = 0;
};

std::string_view name_of(SolveScene::Mark mark);

/// What can be picked for the next step.
struct Prompt {
  std::string text{};  ///< Empty if nothing can.
  bool is_for_an_arc = false;
};

enum class Way { up, down, left, right };

/// A node of the tree of a constraint search is named by the step that made its assignment.
class SolveInspector : public Inspector {
 public:
  /// From now on, words and trace count rows as the typed board does. Otherwise they count from 0.
  virtual void count_as_typed() = 0;
  virtual SolveScene scene(std::uint64_t step) = 0;

  /// The lines of the trace up to the present. `SolveRun::progress` has none.
  virtual std::uint64_t lines() const = 0;
  /// The texts of these two are valid until the next call.
  virtual std::string_view trace(std::uint64_t first_line, std::uint64_t count) = 0;
  virtual std::string_view advance_traced(Budget budget) = 0;

  virtual Prompt prompt() = 0;
  virtual PickVerdict judge(Pick pick) = 0;

  // Only a constraint search of up to 32 queens has a tree. Any other run answers with nothing.
  virtual TreeMap map(const MapView& view, std::optional<std::uint64_t> selected) = 0;
  /// Of the node at this place on the map, or else of the nearest above it that has been tried.
  virtual std::uint64_t step_at(const MapView& view, std::uint32_t level, double x) = 0;
  /// Of the parent, the first child or a sibling, among those that have been tried.
  virtual std::optional<std::uint64_t> step_beside(std::uint64_t step, Way way) = 0;
  virtual MapWindow zoom(const MapView& view, Zoom zoom, std::uint64_t step) = 0;
  /// Once the first solution has ended a search: the part of the tree that lies before it.
  virtual MapWindow window_of_the_work() = 0;
};

}  // namespace queens::detail
