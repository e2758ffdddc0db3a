#pragma once

#include <optional>
#include <vector>

#include "logic/constraints/interval.hpp"
#include "logic/terms/heap.hpp"

namespace queens::logic {

/// A set of integers, as intervals in rising order with gaps between them.
class Domain {
 public:
  Domain() = default;
  /// They may come in any order, overlap or be empty.
  explicit Domain(std::vector<Interval> parts);
  explicit Domain(Interval only) : Domain(std::vector{only}) {}

  const std::vector<Interval>& parts() const { return parts_; }
  bool empty() const { return parts_.empty(); }
  bool contains(Int value) const;
  /// Of a small domain, in rising order.
  std::vector<Int> values() const;

  Domain operator&(const Domain& other) const;
  Domain operator|(const Domain& other) const;
  Domain operator~() const;
  Domain operator-() const;
  Domain operator+(Int offset) const;
  bool operator==(const Domain&) const = default;

 private:
  std::vector<Interval> parts_;
};

/// An integer that a domain can hold, or an error.
std::optional<Int> need_value(Heap& heap, Cell term);
bool overflow_error(Heap& heap);

/// Between a domain and a term such as `1..3\/5`.
std::optional<Domain> need_domain(Heap& heap, Cell term);
Cell domain_term(Heap& heap, const Domain& domain);
/// An integer, or the atom `inf` or `sup`.
Cell bound_term(Heap& heap, Int bound);

}  // namespace queens::logic
