#pragma once

#include <emscripten/bind.h>

#include <utility>

#include "convert.hpp"

namespace queens::wasm {

/// The functions that every kind of run has. Each run has an instance of the module to itself, so
/// the garbage collector frees all of it.
template <class Run, std::vector<Setting> (*settings_table)(MemoryAllowance)>
class RunBindings {
 public:
  static constexpr MemoryAllowance browser_memory{.standard = 256, .most = 1024};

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
    function(
        "trace", +[](double first, double count) {
          return bytes_to_js(run().trace(count_from_js(first), count_from_js(count)));
        });
  }

 private:
  static inline Run* held = nullptr;
};

}  // namespace queens::wasm
