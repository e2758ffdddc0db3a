#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "queens/run/budget.hpp"

namespace queens::detail {

enum class NodeKind : std::uint8_t {
  explored,
  fringe,
  dead_end,
  cut_off,
  duplicate,
  goal,
  error,
  unreached,
  unreached_goal,
  pruned,  ///< Inference has ruled it out, so it is never tried.
  more,    ///< Stands for `hidden` siblings, or at the top for the levels above.
};

std::string_view name_of(NodeKind kind);

/// Moves a run back and forth, and looks around in it. All that the run reports, and all that is
/// reported here, is as of the step that it has been moved to.
class Inspector {
 public:
  enum class Landmark {
    node,      ///< In a search, where this id is selected. In Prolog, this Call.
    solution,  ///< Counted from 1.
    line,      ///< Of the trace, counted from 0.
  };

  virtual ~Inspector() = default;

  /// To any step that the run has ever reached. A stopped run can go on from there.
  virtual void move_to(std::uint64_t step) = 0;
  virtual Progress furthest() const = 0;
  /// Nothing, if that lies ahead.
  virtual std::optional<std::uint64_t> step_of(Landmark landmark, std::uint64_t number) = 0;
  /// Returns whether it has paused at one.
  virtual bool advance_to_dead_end(Budget budget) = 0;
};

}  // namespace queens::detail
