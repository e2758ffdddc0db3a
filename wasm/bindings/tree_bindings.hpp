#pragma once

#include <emscripten/bind.h>

#include "base/pseudocode_line.hpp"
#include "convert.hpp"
#include "map_conversions.hpp"
#include "replay/picks.hpp"

namespace queens::wasm {

template <>
struct Js<detail::PseudocodeLine> {
  static val of(const detail::PseudocodeLine& line) {
    return object({{"indent", line.indent},
                   {"text", line.text},
                   {"ran", line.ran},
                   {"ranLast", line.ran_last}});
  }
};

/// The functions of a run whose whole tree is drawn, and in which a student can pick.
template <class Bindings>
class TreeBindings {
 public:
  static void bind() {
    using emscripten::function;
    function("map", map);
    function("zoom", zoom);
    function("judge", judge);
  }

 private:
  static auto& inspector() { return Bindings::run().inspector(); }

  static val map(const val& view, const val& selected) {
    return to_js(inspector().map(view_from_js(view), key_from_js(selected)));
  }

  static val zoom(const val& view, const std::string& way, double key) {
    return to_js(inspector().zoom(view_from_js(view), zoom_from_js(way), count_from_js(key)));
  }

  static val judge(const val& numbers) {
    using Kind = detail::PickVerdict::Kind;
    detail::Pick pick{numbers[0].as<std::uint32_t>()};
    if (!numbers[1].isUndefined()) pick.second = numbers[1].as<std::uint32_t>();
    const detail::PickVerdict verdict = inspector().judge(pick);
    return object({{"isPossible", verdict.kind != Kind::impossible},
                   {"isRight", verdict.kind == Kind::right},
                   {"reason", verdict.reason}});
  }
};

}  // namespace queens::wasm
