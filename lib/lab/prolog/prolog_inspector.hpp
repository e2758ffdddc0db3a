#pragma once

#include <cstdint>
#include <optional>

#include "replay/inspector.hpp"
#include "replay/tree_folder.hpp"

namespace queens::detail {

class PrologInspector : public Inspector {
 public:
  /// The SLD tree, open along the way to the node of this step.
  virtual FoldedTree tree(std::optional<std::uint64_t> selected) = 0;
};

}  // namespace queens::detail
