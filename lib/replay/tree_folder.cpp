#include "replay/tree_folder.hpp"

#include <algorithm>
#include <cstddef>
#include <span>
#include <utility>

namespace queens::detail {
namespace {

/// A family larger than this shows only those near a path.
constexpr std::size_t widest_family = 12;
constexpr std::size_t widest_whole_family = 16;
constexpr std::size_t neighbours = 4;
constexpr std::size_t deepest = 100;
constexpr std::size_t levels_up_from_focus = 40;

class Folder {
 public:
  Folder(TreeSource& source, std::span<const KeyPath> paths) : source_(source), paths_(paths) {}

  FoldedTree fold(std::uint64_t most_whole) {
    TreeNode root = source_.describe({.key = paths_.front().front()});
    tree_.size = root.hidden + 1;
    whole_ = tree_.size <= most_whole;
    add(std::move(root), 0);
    return std::move(tree_);
  }

 private:
  using Child = TreeSource::Child;

  static bool is_on(const KeyPath& path, std::uint64_t key, std::size_t depth) {
    return depth < path.size() && path[depth] == key;
  }

  bool is_on_any(std::uint64_t key, std::size_t depth) const {
    return std::any_of(paths_.begin(), paths_.end(),
                       [&](const KeyPath& path) { return is_on(path, key, depth); });
  }

  void add(TreeNode node, std::size_t depth) {
    const auto index = static_cast<std::uint32_t>(tree_.nodes.size());
    const std::uint64_t key = node.key;
    node.on_path = is_on(paths_.front(), key, depth);
    if (node.on_path) tree_.focus = index;
    const bool opens = depth < deepest && (whole_ || is_on_any(key, depth));
    if (opens) node.hidden = node.hidden_goals = 0;
    tree_.nodes.push_back(std::move(node));
    if (opens) add_family(source_.children(key), index, depth + 1);
  }

  void add_family(const std::vector<Child>& family, std::uint32_t parent, std::size_t depth) {
    const std::vector<bool> shown = choose(family, depth);
    for (std::size_t first = 0, end = 0; first < family.size(); first = end) {
      end = first + 1;
      while (!shown[first] && end < family.size() && !shown[end]) ++end;
      // Selecting the nearest of those left out brings the next of them into view.
      const std::uint64_t nearest = family[first == 0 ? end - 1 : first].key;
      TreeNode node = end - first == 1
                          ? source_.describe(family[first])
                          : TreeNode{.kind = NodeKind::more, .key = nearest, .hidden = end - first};
      node.parent = parent;
      if (node.kind == NodeKind::more) {
        tree_.nodes.push_back(std::move(node));
      } else {
        add(std::move(node), depth);
      }
    }
  }

  std::vector<bool> choose(const std::vector<Child>& family, std::size_t depth) const {
    const bool fits = family.size() <= (whole_ ? widest_whole_family : widest_family);
    std::vector<bool> shown(family.size(), fits);
    const auto show_around = [&](std::size_t centre) {
      const std::size_t end = std::min(centre + neighbours + 1, family.size());
      for (std::size_t index = centre - std::min(centre, neighbours); index < end; ++index) {
        shown[index] = true;
      }
    };
    for (std::size_t index = 0; index < family.size(); ++index) {
      if (is_on_any(family[index].key, depth)) show_around(index);
    }
    if (std::find(shown.begin(), shown.end(), true) == shown.end()) show_around(neighbours);
    return shown;
  }

  TreeSource& source_;
  std::span<const KeyPath> paths_;
  FoldedTree tree_;
  bool whole_ = false;
};

}  // namespace

FoldedTree fold_tree(TreeSource& source, std::vector<KeyPath> paths, std::uint64_t most_whole) {
  const KeyPath& main = paths.front();
  const std::size_t above = main.size() - std::min(main.size(), levels_up_from_focus);
  if (above == 0) return Folder(source, paths).fold(most_whole);

  const std::uint64_t size = source.describe({.key = main.front()}).hidden + 1;
  const TreeNode top{.kind = NodeKind::more, .key = main[above - 1], .hidden = above};
  for (KeyPath& path : paths) {
    path.erase(path.begin(),
               path.begin() + static_cast<std::ptrdiff_t>(std::min(above, path.size())));
  }
  FoldedTree tree = Folder(source, paths).fold(0);
  for (TreeNode& node : tree.nodes) node.parent = node.parent ? *node.parent + 1 : 0;
  tree.nodes.insert(tree.nodes.begin(), top);
  tree.focus = tree.focus.value_or(0) + 1;
  tree.size = size;
  return tree;
}

}  // namespace queens::detail
