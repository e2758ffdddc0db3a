#include "support/plain_tree.hpp"

#include <sstream>

namespace queens::detail {

PlainTree::PlainTree(const std::string& trace, std::uint64_t last_step) {
  std::istringstream lines(trace);
  std::uint64_t step = 0;
  for (std::string line; std::getline(lines, line);) {
    const std::uint64_t id = std::stoull(line.substr(line.find(':') + 1));
    if (line.starts_with("current")) {
      if (++step > last_step) break;
      nodes[current = id].step = step;
    } else {
      nodes[id].parent = current;
    }
    const std::size_t state = line.find("):") + 2;
    nodes[id].state = line.substr(state, line.find('>') - state);
    id_of_line.push_back(id);
  }
}

}  // namespace queens::detail
