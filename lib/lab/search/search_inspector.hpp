#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "queens/problems/search_run.hpp"
#include "replay/inspector.hpp"
#include "replay/map_zoom.hpp"
#include "replay/picks.hpp"
#include "replay/tree_map.hpp"
#include "search/pseudocode.hpp"

namespace queens::detail {

/// A node of a search.
struct SearchNode {
  /// Of the step that selected it. For one that waits, that of the step that generated it, with the
  /// node's own board, line and sentence.
  SearchFrame frame;
  NodeKind kind = NodeKind::explored;
  bool waits = false;
  bool began_pass = false;
  std::vector<std::uint64_t> path;  ///< The ids from the root to it.
  Position moves;                   ///< The squares that a queen went to on the way.
  /// The column that its successors put their queen in, if the formulation has one.
  std::optional<int> next_column{};
  std::string priority{};                    ///< Such as "5 = 2 + 3".
  std::vector<std::uint64_t> successor_f{};  ///< In an informed search, for each successor.
  std::string sums{};                        ///< With costs: how its g and h add up.
  std::string overestimate{};                ///< If its h is known to be too high.
  Position guessed{};                        ///< With costs: the squares that its h is the sum of.
};

struct FringeEntry {
  std::uint64_t id = 0;
  Position queens;
  std::uint64_t path_cost = 0;
  std::optional<std::uint64_t> heuristic{};  ///< Only an informed search has one.
};

/// What the page needs to know of the strategy's row.
struct StrategyCaptions {
  std::string fringe;    ///< "Queue", "Stack" or "Priority queue".
  std::string priority;  ///< Such as "f = g + h", if the fringe shows one.
  bool depth_first = false;
  bool informed = false;
  bool deepens = false;
};

class SearchInspector : public Inspector {
 public:
  /// The node that this step selected.
  virtual SearchNode node_at(std::uint64_t step) = 0;
  /// Nothing, if it has not been generated yet.
  virtual std::optional<SearchNode> node(std::uint64_t id) = 0;
  /// The node that a solution is, or that a line names.
  virtual std::optional<std::uint64_t> id_of(Landmark landmark, std::uint64_t number) = 0;
  /// In the order of their turns.
  virtual std::vector<FringeEntry> fringe(std::uint64_t count) = 0;
  /// The last nodes of a fringe whose oldest node is next. Other fringes give none.
  virtual std::vector<FringeEntry> back_of_fringe(std::uint64_t count) = 0;
  /// Such as "5 = 2 + 3". It is empty without an h and without costs.
  virtual std::string priority(std::uint64_t g, std::optional<std::uint64_t> h) const = 0;
  virtual StrategyCaptions strategy() const = 0;
  /// With the lines that this step went through.
  virtual std::vector<PseudocodeLine> pseudocode(std::uint64_t step) = 0;

  /// Column by column, each from row 0. Without costs there are none.
  virtual std::vector<int> costs() const = 0;
  /// Once there is a solution: a node on the way to the cheapest at which h overestimates.
  virtual std::optional<std::uint64_t> misjudged_node() = 0;
  /// Of selecting this node in the next step.
  virtual PickVerdict judge(Pick pick) = 0;

  /// The whole tree, with the way to the node of this id.
  virtual TreeMap map(const MapView& view, std::optional<std::uint64_t> selected) = 0;
  /// The node at this place on the map, or else the nearest above it that has an id.
  virtual std::uint64_t id_at(const MapView& view, std::uint32_t level, double x) = 0;
  virtual MapWindow zoom(const MapView& view, Zoom zoom, std::uint64_t id) = 0;
};

}  // namespace queens::detail
