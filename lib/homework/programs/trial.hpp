#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "homework/programs/state_space.hpp"

namespace queens::detail::grading {

/// One call of a student's function.
struct Trial {
  /// Without one, the file is run as a program.
  std::string_view function;
  int n = 0;
  std::string arguments{};  ///< As JSON, without the brackets around them.
  std::string title{};      ///< As a reason begins, such as "N = 4".

  bool is_second_call = false;  ///< The same call is made twice, and the second counts.

  // What the judge needs to know of the arguments.
  std::shared_ptr<const StateSpace> space{};
  Rows board{};
  std::vector<Rows> domains{};
  Square queen{};
};

/// In Python a unit is about a line that is run, and in Prolog an inference.
constexpr std::uint64_t work_allowed(int n) {
  return std::uint64_t{1'000'000} << (n > 6 ? 2 * (n - 6) : 0);
}
inline constexpr std::uint64_t work_to_load = work_allowed(7);
inline constexpr std::uint64_t work_of_a_program = work_allowed(9);
inline constexpr std::uint64_t most_mebibytes = 512;

/// The trial as queens_lab.py reads it: one line of JSON.
std::string request_for(const Trial& trial);

/// A trial of `function(n)`.
Trial trial_on(std::string_view function, StateSpace space);
/// The same with the arguments that make a `problem`.
Trial trial_with_problem(std::string_view function, StateSpace space);

/// Adds a second call after the first trial with N of 4 or more. It shows a
/// program that keeps the results of one call for the next.
void add_second_call(std::vector<Trial>& trials);

std::string as_lists(const std::vector<Rows>& lists);

}  // namespace queens::detail::grading
