#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string_view>

namespace queens::detail {

class Solver;
struct SolvePlan;

enum class MethodKind { constraint, local };

/// What a constraint search concludes from a new queen.
enum class Inference { none, forward_checking, arc_consistency };

/// Most methods take time or memory that grows with the square of N.
inline constexpr std::uint64_t largest_quadratic_board = 1000;

/// All that makes one method of constraint or local search.
struct MethodRow {
  /// Of a method that keeps several boards.
  struct Boards {
    std::string_view setting;  ///< The one that says how many.
    std::string_view title;
    bool breed;  ///< Each has two parents, and is judged by its fitness.
  };

  std::string_view name;
  std::string_view label;
  std::string_view help;
  std::string_view legend;  ///< What the marks on its board mean.
  MethodKind kind;
  std::optional<Inference> inference;  ///< Of a constraint search.
  std::string_view settings;  ///< Those that it has beyond its kind's, with spaces between them.
  std::optional<Boards> boards;
  bool takes_large_boards;
  /// The plan must outlive the solver.
  std::unique_ptr<Solver> (*start)(const SolvePlan& plan, std::uint64_t seed);
};

std::span<const MethodRow> methods();

}  // namespace queens::detail
