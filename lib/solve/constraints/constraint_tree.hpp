#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "replay/leaf_counts.hpp"
#include "replay/tree_walker.hpp"
#include "solve/constraints/constraint_search.hpp"
#include "solve/trail.hpp"

namespace queens::detail {

/// The tree of all the assignments that plain backtracking could make, and what a method has made
/// of each so far. So a method that looks ahead has the same tree, with parts that it never tries.
///
/// It stores none of it. Two searches are led along with the walker: the method's own says what
/// survives its inference, and one without inference says what no queen attacks.
class ConstraintTree final : public TreeWalker {
 public:
  explicit ConstraintTree(const SolvePlan& plan);

  /// Call it before a walk, with the run's present.
  void begin(Trail trail);
  Route route_of(const Trail& trail);
  /// The queens on as much of a route as has been tried.
  Position tried_on(const Route& route);

  void down(std::uint32_t child) override;
  void up() override;
  std::uint32_t children() override { return static_cast<std::uint32_t>(rows().size()); }
  std::vector<std::uint32_t> leaves() override;
  std::uint32_t levels() override;
  NodeKind kind() override;
  Detail detail() override { return Detail::sampled; }
  std::optional<std::uint64_t> id() override { return std::nullopt; }
  Position queens() override;
  /// Its assignment, as "column=row".
  std::string caption() override;

 private:
  enum class Fate { unreached, pruned, waits, tried };

  struct Node {
    Square queen{};
    Fate fate = Fate::tried;
    bool on_path = true;
    bool is_assumed = false;     ///< By the method's own search, which then has to retract it.
    bool survives = true;        ///< No column is empty after the method's inference.
    std::uint32_t measured = 0;  ///< Its number in `leaves_`.
    // Worked out when they are first asked for.
    std::optional<std::uint32_t> column{};
    Rows rows{};
  };

  std::size_t depth() const { return way_.size() - 1; }
  /// Those of the walker's children.
  const Rows& rows();
  Fate fate_of_child(Square queen, bool is_in_domain) const;

  const SolvePlan& plan_;
  ConstraintSearch own_;
  ConstraintSearch blind_;
  LeafCounts leaves_;
  Trail trail_;
  std::vector<Node> way_;  ///< From the root to where the walker stands.
};

}  // namespace queens::detail
