#pragma once

#include <array>

#include "logic/constraints/store.hpp"

namespace queens::logic {

/// The row with a term's name and arity, or null.
template <class Row, std::size_t size>
const Row* row_for(const Heap& heap, Cell term, const std::array<Row, size>& table) {
  for (const Row& row : table) {
    if (heap.is(term, row.name, row.arity)) return &row;
  }
  return nullptr;
}

/// Posts a comparison such as `X #< Y * Z`, or Boolean connectives over such.
bool post_formula(Store& store, Cell formula);

/// Adds a propagator that waits for each of `variables`.
bool add_propagator(Store& store, Rule rule, std::span<const Cell> arguments,
                    std::span<const Cell> variables, Wake wake);

}  // namespace queens::logic
