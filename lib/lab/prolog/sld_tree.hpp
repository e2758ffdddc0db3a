#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "lab/prolog/source_text.hpp"
#include "lab/prolog/unifier.hpp"
#include "logic/engine/machine.hpp"
#include "replay/timeline.hpp"
#include "replay/tree_folder.hpp"

namespace queens::detail {

/// The SLD tree of a query. Each Call is a node: the goals that are left at that moment. Its
/// children are where each of its clauses leads, and an answer is a leaf. The tree's shape is
/// recorded in a replay when it is first asked for; a node's text is read off the timeline.
class SldTree final : TreeSource, logic::Follower {
 public:
  static constexpr std::uint64_t most_inferences = 500'000;

  SldTree(Timeline<logic::Machine>& timeline, const SourceText& program)
      : timeline_(timeline), program_(program) {}

  /// Around the node of the step `selected`, or of the present one.
  FoldedTree fold(std::optional<std::uint64_t> selected);

 private:
  static constexpr std::uint32_t none = ~0U;

  /// They lie in the order of their steps, so a node's descendants come just after it.
  struct Node {
    std::uint32_t step;
    std::uint32_t parent;
    std::uint32_t answers_before;
    std::uint32_t call;  ///< Which Call it is, or 0.
    Resolution by;       ///< Of the parent's goal, which led here.
    NodeKind kind = NodeKind::explored;
    std::uint32_t settled = 0;  ///< The step from which it has that kind.
    std::uint32_t end = none;   ///< Just past its last descendant.
  };

  /// Where the next node will hang.
  struct Tip {
    std::uint32_t node = 0;
    Resolution by{};
  };

  struct Texts {
    std::string goals;
    std::string clause;
    std::string unifier;
  };

  void record_up_to(std::uint64_t step);
  void add_node(const logic::Machine& machine, NodeKind kind);
  void opened(const logic::Machine& machine, std::uint32_t box) override;
  void resumed(std::uint32_t box) override;
  void entered(const logic::Machine& machine, std::uint32_t box) override;
  void stepped(const logic::Machine& machine) override;

  TreeNode describe(const Child& child) override;
  std::vector<Child> children(std::uint64_t key) override;
  /// How many nodes there are after this step.
  std::uint32_t nodes_by(std::uint64_t step) const;
  KeyPath path_to(std::uint32_t node) const;
  const Texts& texts_of(const Node& node);

  Timeline<logic::Machine>& timeline_;
  const SourceText& program_;
  /// The root stands for the query, as one that begins with a disjunction has no first Call.
  std::vector<Node> nodes_{{0, none, 0, 0, {}}};
  std::vector<std::uint32_t> node_of_step_{0};
  std::vector<Tip> tip_of_box_;
  Tip tip_;
  Tip proved_at_;  ///< The tip at the latest step.
  logic::Event last_event_ = logic::Event::none;
  bool full_ = false;
  std::uint64_t now_ = 0;
  std::map<std::uint32_t, Texts> texts_;  ///< By step.
};

}  // namespace queens::detail
