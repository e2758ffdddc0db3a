#pragma once

#include <cstdint>
#include <optional>

#include "queens/board/position.hpp"

namespace queens::detail {

/// Walks among the states of a formulation, whichever it is, by the numbers of their actions.
class StateWalker {
 public:
  virtual ~StateWalker() = default;

  virtual void down(std::uint32_t action) = 0;
  virtual void up() = 0;

  virtual std::uint32_t children() = 0;
  virtual Square square_of(std::uint32_t action) = 0;
  virtual bool is_goal() const = 0;
  /// In a graph search: the id that this state got as a successor of `parent`, unless it was
  /// dropped.
  virtual std::optional<std::uint64_t> id_under(std::uint64_t parent) const = 0;
};

}  // namespace queens::detail
