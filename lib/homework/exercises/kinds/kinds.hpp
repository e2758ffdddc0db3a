#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "base/random.hpp"
#include "homework/exercises/question.hpp"

namespace queens::detail {

struct TopicRow {
  std::string_view name;
  std::string_view label;
  std::string_view help;
};

/// All that makes one kind of question.
struct KindRow {
  std::string_view name;
  std::string_view label;
  std::string_view help;
  std::string_view topic;
  /// It draws a case, and gives nothing if that would make a poor question. It is then asked again.
  /// `place` stays the same meanwhile. Where some answers are harder to come by than others, it
  /// decides which is wanted, so that all are equally likely.
  std::optional<Question> (*ask)(Random& random, std::uint32_t place);
};

/// Both are in the order of the lessons. The papers of a seed may never change, so a new kind needs
/// a new topic, which the default of `topics` leaves out.
std::span<const TopicRow> question_topics();
std::span<const KindRow> question_kinds();

std::optional<Question> ask_attacks(Random& random, std::uint32_t place);
std::optional<Question> ask_branching(Random& random, std::uint32_t place);
std::optional<Question> ask_next_nodes(Random& random, std::uint32_t place);
std::optional<Question> ask_fringe(Random& random, std::uint32_t place);
std::optional<Question> ask_which_strategy(Random& random, std::uint32_t place);
std::optional<Question> ask_node_count(Random& random, std::uint32_t place);
std::optional<Question> ask_least_memory(Random& random, std::uint32_t place);
std::optional<Question> ask_find_the_slip(Random& random, std::uint32_t place);
std::optional<Question> ask_repeated_states(Random& random, std::uint32_t place);
std::optional<Question> ask_best_first(Random& random, std::uint32_t place);
std::optional<Question> ask_which_solution(Random& random, std::uint32_t place);
std::optional<Question> ask_admissible(Random& random, std::uint32_t place);
std::optional<Question> ask_mrv(Random& random, std::uint32_t place);
std::optional<Question> ask_revise(Random& random, std::uint32_t place);
std::optional<Question> ask_local_optimum(Random& random, std::uint32_t place);
std::optional<Question> ask_next_port(Random& random, std::uint32_t place);
std::optional<Question> ask_query(Random& random, std::uint32_t place);
std::optional<Question> ask_domains(Random& random, std::uint32_t place);

// Draw in a statement of its own: compilers differ in the order of a call's arguments.

/// From `least` to `most`.
template <class Integer>
Integer between(Integer least, Integer most, Random& random) {
  return least + static_cast<Integer>(random.below(static_cast<std::uint32_t>(most - least) + 1));
}

const auto& one_among(const auto& items, Random& random) {
  return items[between<std::size_t>(0, items.size() - 1, random)];
}

/// As a setting takes it, in a notation that leaves a view counting from 0.
std::string as_setting(const Position& queens, int n);

}  // namespace queens::detail
