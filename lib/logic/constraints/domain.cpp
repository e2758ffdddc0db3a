#include "logic/constraints/domain.hpp"

#include <algorithm>
#include <utility>

#include "logic/terms/errors.hpp"
#include "logic/terms/walks.hpp"

namespace queens::logic {

Domain::Domain(std::vector<Interval> parts) {
  const auto by_low = [](Interval one, Interval other) { return one.low < other.low; };
  if (!std::is_sorted(parts.begin(), parts.end(), by_low)) {
    std::sort(parts.begin(), parts.end(), by_low);
  }
  for (const Interval part : parts) {
    if (part.empty() || part.low == sup || part.high == inf) continue;
    if (parts_.empty() || part.low - 1 > parts_.back().high) parts_.push_back(part);
    parts_.back().high = std::max(parts_.back().high, part.high);
  }
}

bool Domain::contains(Int value) const {
  const auto is_below = [&](Interval part) { return part.high < value; };
  const auto part = std::partition_point(parts_.begin(), parts_.end(), is_below);
  return part != parts_.end() && part->contains(value);
}

std::vector<Int> Domain::values() const {
  std::vector<Int> all;
  for (const Interval part : parts_) {
    for (Int value = part.low; value <= part.high; ++value) all.push_back(value);
  }
  return all;
}

Domain Domain::operator&(const Domain& other) const {
  Domain common;
  auto mine = parts_.begin();
  auto theirs = other.parts_.begin();
  while (mine != parts_.end() && theirs != other.parts_.end()) {
    const Interval part{std::max(mine->low, theirs->low), std::min(mine->high, theirs->high)};
    if (!part.empty()) common.parts_.push_back(part);
    ++(mine->high < theirs->high ? mine : theirs);
  }
  return common;
}

Domain Domain::operator|(const Domain& other) const {
  std::vector<Interval> both = parts_;
  both.insert(both.end(), other.parts_.begin(), other.parts_.end());
  return Domain(std::move(both));
}

Domain Domain::operator~() const {
  std::vector<Interval> gaps{{}};
  for (const Interval part : parts_) {
    gaps.back().high = part.low - 1;
    if (part.high != sup) gaps.push_back({part.high + 1, sup});
  }
  return Domain(std::move(gaps));
}

Domain Domain::operator-() const {
  std::vector<Interval> mirrored(parts_.rbegin(), parts_.rend());
  for (Interval& part : mirrored) part = -part;
  return Domain(std::move(mirrored));
}

Domain Domain::operator+(Int offset) const {
  std::vector<Interval> moved = parts_;
  for (Interval& part : moved) part = part + Interval{offset, offset};
  return Domain(std::move(moved));
}

bool overflow_error(Heap& heap) {
  return simple_error(heap, "evaluation_error", "int_overflow");
}

std::optional<Int> need_value(Heap& heap, Cell term) {
  const std::optional<Int> value = need_integer(heap, term);
  if (!value || (*value > inf && *value < sup)) return value;
  overflow_error(heap);
  return std::nullopt;
}

std::optional<Domain> need_domain(Heap& heap, Cell term) {
  const auto bound = [&](Cell end) -> Int {
    if (heap.is(end, "inf", 0) || heap.is(end, "sup", 0)) return heap.is(end, "inf", 0) ? inf : sup;
    const std::optional<Number> number = heap.number_of(end);
    if (number && !number->is_float) return need_value(heap, end).value_or(0);
    end.is_variable() ? instantiation_error(heap) : domain_error(heap, "clpfd_domain", term);
    return 0;
  };
  std::vector<Interval> parts;
  WalkGuard guard(heap, term);
  for (std::vector<Cell> pending{term}; !pending.empty() && !heap.ball && guard.allow(1);) {
    const Cell part = pending.back();
    pending.pop_back();
    if (heap.is(part, "\\/", 2)) {
      pending.insert(pending.end(), {heap.argument(part, 1), heap.argument(part, 0)});
    } else if (heap.is(part, "..", 2)) {
      parts.push_back({bound(heap.argument(part, 0)), bound(heap.argument(part, 1))});
    } else {
      parts.push_back({bound(part), bound(part)});
    }
  }
  return heap.ball ? std::nullopt : std::optional(Domain(std::move(parts)));
}

Cell bound_term(Heap& heap, Int bound) {
  return is_finite(bound) ? heap.integer(bound) : heap.atom(bound == inf ? "inf" : "sup");
}

Cell domain_term(Heap& heap, const Domain& domain) {
  Cell term;
  for (const auto [low, high] : domain.parts()) {
    const bool is_lone = low == high && domain.parts().size() > 1;
    const Cell first = bound_term(heap, low);
    const Cell part = is_lone ? first : heap.compound("..", {first, bound_term(heap, high)});
    term = term ? heap.compound("\\/", {term, part}) : part;
  }
  return term;
}

}  // namespace queens::logic
