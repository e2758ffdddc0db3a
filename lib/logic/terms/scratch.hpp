#pragma once

#include "logic/terms/heap.hpp"

namespace queens::logic {

/// Describing builds terms, binds variables and walks over them. This takes all that back, so that
/// looking at a run cannot change it.
class Scratch {
 public:
  explicit Scratch(Heap& heap)
      : heap_(heap),
        size_(heap.size()),
        trail_size_(heap.trail_size()),
        effort_(heap.effort),
        ball_(heap.ball),
        chance_(heap.chance),
        has_constraints_(heap.has_constraints) {}
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch() {
    heap_.undo_to(trail_size_);
    heap_.shrink_to(size_);
    heap_.effort = effort_;
    heap_.ball = ball_;
    heap_.chance = chance_;
    heap_.has_constraints = has_constraints_;
  }

 private:
  Heap& heap_;
  std::uint32_t size_;
  std::uint32_t trail_size_;
  std::uint64_t effort_;
  Cell ball_;
  detail::Random chance_;
  bool has_constraints_;
};

}  // namespace queens::logic
