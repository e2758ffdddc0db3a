#pragma once

#include <concepts>
#include <cstdint>
#include <utility>

namespace queens::search {

using Cost = std::uint64_t;
using NodeId = std::uint64_t;

/// A search problem as the textbooks define it. The engine stores actions rather than states and
/// works states out again when it needs them, so equal arguments must give equal answers.
///
/// Three more members are optional:
/// - `Cost heuristic(state)`: a guess at the cost to a goal, for greedy search and A*. Without it,
///   the guess is 0.
/// - `bool is_terminal(state)`: the state is final by definition, so a depth limit that stops there
///   has cut nothing off.
/// - `static constexpr bool one_path_per_state = true`: no state can be reached twice, so graph
///   search need not remember any. Such a problem needs neither `hash` nor `==`.
// clang-format off
template <class P>
concept Problem = std::semiregular<typename P::State> && std::semiregular<typename P::Action> &&
    requires(const P problem, const typename P::State state, const typename P::Action action) {
      { problem.initial_state() } -> std::same_as<typename P::State>;
      { *problem.actions(state).begin() } -> std::convertible_to<typename P::Action>;
      { problem.result(state, action) } -> std::same_as<typename P::State>;
      { problem.action_cost(state, action) } -> std::convertible_to<Cost>;
      { problem.is_goal(state) } -> std::same_as<bool>;
    } && (P::one_path_per_state || requires(const P problem, const typename P::State state) {
      { problem.hash(state) } -> std::convertible_to<std::uint64_t>;
      requires std::equality_comparable<typename P::State>;
    });
// clang-format on

/// A state, and how the search came to it.
template <Problem P>
struct Node {
  typename P::State state{};
  NodeId id = 0;  ///< Nodes are numbered from 0 as they are generated.
  Cost path_cost = 0;
  std::uint32_t depth = 0;
  typename P::Action action{};  ///< The one that led here. A root has none.
};

namespace detail {

template <class P>
concept CanRepeatStates = !requires {
  requires P::one_path_per_state;
};

template <Problem P>
Cost heuristic(const P& problem, const typename P::State& state) {
  if constexpr (requires { problem.heuristic(state); }) {
    return problem.heuristic(state);
  } else {
    return 0;
  }
}

template <Problem P>
using ActionsOf = decltype(std::declval<const P&>().actions(std::declval<typename P::State>()));

/// The actions come as a small set, such as the bits of a word, and none is ever dropped. A state's
/// successors can then be counted and stacked in one go.
template <class P>
concept HasActionSets = !CanRepeatStates<P> && requires(ActionsOf<P> actions) {
  ActionsOf<P>::capacity;
  actions.size();
  actions.empty();
  actions.take_first();
  actions.take_last();
};

}  // namespace detail
}  // namespace queens::search
