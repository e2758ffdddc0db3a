#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "queens/board/position.hpp"
#include "replay/inspector.hpp"

namespace queens::detail {

/// The way from the root to a node: at each level which child, counted from 0.
using Route = std::vector<std::uint32_t>;

/// A finger on the tree of all that a run could do, reached or not. That tree can be endless, so
/// nobody holds it: a walker knows only the nodes from the root to where it stands.
class TreeWalker {
 public:
  /// What to make of a node's descendants where several would share a pixel.
  enum class Detail {
    alike,    ///< Neither it nor they have been reached, and they go down to the last level.
    sampled,  ///< The one under the middle of the pixel stands for them.
    each,     ///< It and each child show, however narrow they are.
  };

  virtual ~TreeWalker() = default;

  virtual void down(std::uint32_t child) = 0;
  virtual void up() = 0;

  virtual std::uint32_t children() = 0;
  /// How many leaves each child has. It is empty where they are alike, or too many to count.
  virtual std::vector<std::uint32_t> leaves() = 0;
  /// How many levels to draw, from this one down.
  virtual std::uint32_t levels() = 0;
  virtual NodeKind kind() = 0;
  virtual Detail detail() = 0;

  /// These three may take long, and are asked only of nodes that have the room to show them.
  virtual std::optional<std::uint64_t> id() = 0;
  virtual Position queens() = 0;
  /// A few characters that tell the node from its siblings, or none.
  virtual std::string caption() = 0;
};

}  // namespace queens::detail
