#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "lab/search/search_timeline.hpp"
#include "lab/search/tree/families.hpp"
#include "replay/leaf_counts.hpp"
#include "replay/tree_walker.hpp"

namespace queens::detail {

/// The tree of every path that a formulation allows, and what a search has made of each node so
/// far. Of iterative deepening it tells one pass.
///
/// A search that stores its nodes is asked by their ids. A depth-first one stores none, and needs
/// none: it has finished with all that lies to one side of its path, and not begun the other.
class SearchTree final : public TreeWalker {
 public:
  SearchTree(SearchTimeline& timeline, const SearchPlan& plan);

  /// Call it before a walk, with the step at the timeline's present.
  void begin(StepRecord latest);

  Route route_of(const Moves& moves);
  /// Of the last node on this route that has one.
  std::uint64_t id_on(const Route& route);
  const Route& current() const { return current_; }
  std::optional<std::uint32_t> depth_limit() const { return depth_limit_; }

  void down(std::uint32_t child) override;
  void up() override;
  std::uint32_t children() override { return states_->children(); }
  std::vector<std::uint32_t> leaves() override;
  std::uint32_t levels() override;
  NodeKind kind() override;
  Detail detail() override;
  std::optional<std::uint64_t> id() override { return id_at(way_.size() - 1); }
  Position queens() override { return plan_.queens_after(moves_); }
  /// Its f, or else with costs its g.
  std::string caption() override;

 private:
  enum class Fate { unreached, dropped, waits, selected };

  struct Node {
    Fate fate = Fate::unreached;
    std::uint32_t child = 0;  ///< Its number among its siblings.
    bool on_path = false;
    std::optional<std::uint64_t> id{};  ///< Depth-first, it may be unknown until it is asked for.
    std::optional<std::uint64_t> first_child{};
    std::uint32_t measured = 0;  ///< Its number in `leaves_`.
  };

  std::size_t depth() const { return way_.size() - 1; }
  bool is_at_limit(std::size_t depth) const { return depth_limit_ && depth >= *depth_limit_; }
  /// For the child that `states_` has just gone down to.
  void find_fate(Node& node);
  bool is_still_stacked(const Node& node) const;
  std::optional<std::uint64_t> id_at(std::size_t depth);

  SearchTimeline& timeline_;
  const SearchPlan& plan_;
  std::unique_ptr<StateWalker> states_;
  LeafCounts leaves_;
  Families families_;

  StepRecord latest_;
  Route current_;
  std::optional<std::uint32_t> depth_limit_;

  std::vector<Node> way_;  ///< From the root to where the walker stands.
  Moves moves_;
};

}  // namespace queens::detail
