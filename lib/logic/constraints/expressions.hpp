#pragma once

#include "logic/constraints/store.hpp"

namespace queens::logic {

/// Posts a comparison such as `X #< Y * Z`, or Boolean connectives over such.
bool post_formula(Store& store, Cell formula);

/// Adds a propagator that waits for each of `variables`.
bool add_propagator(Store& store, Rule rule, std::span<const Cell> arguments,
                    std::span<const Cell> variables, Wake wake);

}  // namespace queens::logic
