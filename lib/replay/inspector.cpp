#include "replay/inspector.hpp"

namespace queens::detail {

std::string_view name_of(NodeKind kind) {
  switch (kind) {
    case NodeKind::explored: return "explored";
    case NodeKind::fringe: return "fringe";
    case NodeKind::dead_end: return "dead-end";
    case NodeKind::cut_off: return "cut-off";
    case NodeKind::duplicate: return "duplicate";
    case NodeKind::goal: return "goal";
    case NodeKind::error: return "error";
    case NodeKind::unreached: return "unreached";
    case NodeKind::unreached_goal: return "unreached-goal";
    case NodeKind::pruned: return "pruned";
    case NodeKind::more: break;
  }
  return "more";
}

}  // namespace queens::detail
