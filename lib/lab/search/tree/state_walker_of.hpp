#pragma once

#include <vector>

#include "lab/search/tree/state_walker.hpp"
#include "queens/search/engine.hpp"

namespace queens::detail {

template <class P>
class StateWalkerOf final : public StateWalker {
 public:
  explicit StateWalkerOf(const search::Engine<P>& engine)
      : engine_(engine), problem_(engine.problem()) {
    levels_.grown_to(0).state = problem_.initial_state();
  }

  void down(std::uint32_t action) override {
    const typename P::State state = problem_.result(levels_[depth_].state, listed()[action]);
    Level& level = levels_.grown_to(++depth_);
    level.state = state;
    level.actions.clear();
  }

  void up() override { --depth_; }

  std::uint32_t children() override { return static_cast<std::uint32_t>(listed().size()); }

  Square square_of(std::uint32_t action) override {
    return problem_.square(listed()[action], depth_ + 1);
  }

  bool is_goal() const override { return problem_.is_goal(levels_[depth_].state); }

  std::optional<std::uint64_t> id_under(std::uint64_t parent) const override {
    if constexpr (search::detail::CanRepeatStates<P>) {
      // A cheaper path, or a later pass, may have reached the state again.
      std::uint64_t end = unlimited;
      while (const auto entry = engine_.reached()->find(problem_, levels_[depth_].state, 0, end)) {
        if (entry->parent == parent) return entry->number;
        end = entry->number;
      }
    }
    return std::nullopt;
  }

 private:
  struct Level {
    typename P::State state{};
    std::vector<typename P::Action> actions;  ///< Listed when they are first asked for.
  };

  [[gnu::noinline]] const std::vector<typename P::Action>& listed() {
    Level& level = levels_[depth_];
    if (level.actions.empty()) {
      for (const auto action : problem_.actions(level.state)) level.actions.push_back(action);
    }
    return level.actions;
  }

  const search::Engine<P>& engine_;
  const P& problem_;
  search::detail::Slots<Level> levels_;
  std::uint32_t depth_ = 0;
};

}  // namespace queens::detail
