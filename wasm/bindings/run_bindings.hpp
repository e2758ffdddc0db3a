#pragma once

#include <emscripten/bind.h>

#include <utility>

#include "convert.hpp"
#include "replay/inspector.hpp"

namespace queens::wasm {

inline detail::Inspector::Landmark landmark_from_js(const std::string& name) {
  using Landmark = detail::Inspector::Landmark;
  if (name == "line") return Landmark::line;
  return name == "node" ? Landmark::node : Landmark::solution;
}

/// The functions that every kind of run has. Each run has an instance of the module to itself, so
/// the garbage collector frees all of it.
template <class Run, std::vector<Setting> (*settings_table)(MemoryAllowance)>
class RunBindings {
 public:
  static Run& run() { return *held; }

  /// Returns the error, or null.
  static val adopt(Result<Run> started) {
    if (!started) return to_js(started.error());
    held = new Run(*std::move(started));
    return val::null();
  }

  static void bind() {
    using emscripten::function;
    function(
        "table", +[] { return to_js(settings_table(browser_memory)); });
    function(
        "settings", +[] { return values_to_js(settings_table(browser_memory), run().settings()); });
    function(
        "stop", +[] { run().stop(); });
    function(
        "finished", +[] { return run().finished(); });
    function(
        "progress", +[] { return to_js(run().progress()); });
    if constexpr (requires { run().trace(0, 0); }) {
      function(
          "trace", +[](double first, double count) {
            return bytes_to_js(run().trace(count_from_js(first), count_from_js(count)));
          });
    }
    function("furthest", furthest);
    function("moveTo", move_to);
    function("stepOf", step_of);
    function("advanceToDeadEnd", advance_to_dead_end);
  }

 private:
  static val furthest() { return to_js(run().inspector().furthest()); }
  static void move_to(double step) { run().inspector().move_to(count_from_js(step)); }

  static val step_of(const std::string& landmark, double number) {
    return to_js(run().inspector().step_of(landmark_from_js(landmark), count_from_js(number)));
  }

  static bool advance_to_dead_end(double work, double steps) {
    return run().inspector().advance_to_dead_end({count_from_js(work), count_from_js(steps)});
  }

  static inline Run* held = nullptr;
};

}  // namespace queens::wasm
