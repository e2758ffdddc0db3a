#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace queens::detail {

/// The tree as the plain search's trace tells it, up to some step.
struct PlainTree {
  struct Node {
    std::optional<std::uint64_t> parent;
    std::uint64_t step = 0;
    std::string state;  ///< As the trace writes it.
  };

  PlainTree(const std::string& trace, std::uint64_t last_step);

  std::uint64_t root_of(std::uint64_t id) const {
    while (nodes.at(id).parent) id = *nodes.at(id).parent;
    return id;
  }

  std::map<std::uint64_t, Node> nodes{{0, {}}};
  std::vector<std::uint64_t> id_of_line;
  std::uint64_t current = 0;
};

}  // namespace queens::detail
