#pragma once

#include <emscripten/bind.h>

#include "convert.hpp"
#include "homework/replays/replay.hpp"
#include "map_conversions.hpp"

namespace queens::wasm {

template <>
struct Js<detail::grading::LaneFrame::Waiting> {
  static val of(const detail::grading::LaneFrame::Waiting& node) {
    return object({{"id", node.id}, {"queens", node.board}, {"priority", node.priority}});
  }
};

/// An instance of the module holds one replay.
class ReplayBindings {
 public:
  static void bind() {
    using emscripten::function;
    function("laneFrame", frame);
    function("laneMap", map);
    function("zoom", zoom);
    function("stepAt", step_at);
    function("stepBeside", step_beside);
    function("nextStepWith", next_step_with);
  }

  /// Returns what stays the same at every step, or null.
  static val start(std::optional<detail::grading::Script> script) {
    delete std::exchange(held, nullptr);
    if (!script) return val::null();
    held = new Replay(*std::move(script));
    const detail::grading::Script& own = held->script();
    return object({{"n", own.n},
                   {"base", own.base},
                   {"costs", own.costs},
                   {"hasTree", own.has_tree},
                   {"lanes", held->lanes()},
                   {"steps", held->steps()},
                   {"ownSteps", own.yours.size()},
                   {"mistakeStep", own.mistake ? to_js(*own.mistake + 1) : val::null()}});
  }

 private:
  using Replay = detail::grading::Replay;

  static val frame(unsigned lane, unsigned step) {
    const detail::grading::LaneFrame now = held->frame(lane, step);
    const detail::grading::Move move = now.move == nullptr ? detail::grading::Move() : *now.move;
    return object({{"board", now.board},
                   {"kind", name_of(now.kind)},
                   {"sentence", move.sentence},
                   {"line", move.line},
                   {"removed", move.removed},
                   {"focus", move.focus},
                   {"expanded", now.expanded},
                   {"waiting", now.waiting},
                   {"front", now.front}});
  }

  static val map(unsigned lane, unsigned step, const val& view) {
    return to_js(held->map(lane, step, view_from_js(view)));
  }

  static val zoom(unsigned lane, unsigned step, const val& view, const std::string& way) {
    return to_js(held->zoom(lane, step, view_from_js(view), zoom_from_js(way)));
  }

  static val step_at(unsigned lane, unsigned step, const val& view, unsigned level, double x) {
    return to_js(held->step_at(lane, step, view_from_js(view), level, x));
  }

  static val step_beside(unsigned lane, unsigned step, const std::string& name) {
    using Way = Replay::Way;
    const Way across = name == "left" ? Way::left : Way::right;
    const Way along = name == "up" ? Way::up : Way::down;
    return to_js(held->step_beside(lane, step, name == "up" || name == "down" ? along : across));
  }

  static val next_step_with(const std::string& kind, unsigned step) {
    using detail::NodeKind;
    return to_js(held->next_step_with(kind == "goal" ? NodeKind::goal : NodeKind::dead_end, step));
  }

  static inline Replay* held = nullptr;
};

}  // namespace queens::wasm
