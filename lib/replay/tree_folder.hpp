#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "replay/inspector.hpp"

namespace queens::detail {

/// A node of a tree as it is drawn.
struct TreeNode {
  NodeKind kind = NodeKind::explored;
  /// What selects it. For `more` it is that of the nearest node left out.
  std::uint64_t key = 0;
  std::optional<std::uint64_t> number{};  ///< Which Call it is.
  std::optional<std::uint32_t> parent{};  ///< An earlier index.
  std::uint64_t hidden = 0;               ///< The nodes that are folded into it.
  std::uint64_t hidden_goals = 0;
  bool on_path = false;   ///< To the focus.
  std::string label{};    ///< The goals left to prove,
  std::string edge{};     ///< the clause that led here,
  std::string unifier{};  ///< and what that bound.
};

/// A small tree whole. Of a large one, the paths that matter now, with the rest folded.
struct FoldedTree {
  std::vector<TreeNode> nodes;         ///< A parent before its children, and those in order.
  std::optional<std::uint32_t> focus;  ///< The index of the selected node, or else the current.
  std::uint64_t size = 0;              ///< Before folding.
  std::string note;
};

/// A tree that may be too large to hold, and is asked only about the nodes that are drawn.
class TreeSource {
 public:
  struct Child {
    std::uint64_t key = 0;
    NodeKind kind = NodeKind::explored;  ///< As far as the parent can tell.
  };

  virtual ~TreeSource() = default;
  /// With all its descendants as hidden.
  virtual TreeNode describe(const Child& child) = 0;
  virtual std::vector<Child> children(std::uint64_t key) = 0;
};

/// The keys from the root down to a node.
using KeyPath = std::vector<std::uint64_t>;

/// A tree of up to `most_whole` nodes stays whole. In a larger one, only the nodes on `paths` show
/// their children. The first path ends at the focus.
FoldedTree fold_tree(TreeSource& source, std::vector<KeyPath> paths, std::uint64_t most_whole);

}  // namespace queens::detail
