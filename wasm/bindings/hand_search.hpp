#pragma once

#include <emscripten/bind.h>

#include "convert.hpp"
#include "lab/search/hand_search.hpp"
#include "map_conversions.hpp"

namespace queens::wasm {

template <>
struct Js<detail::HandTurn::Option> {
  static val of(const detail::HandTurn::Option& option) {
    return object({{"square", option.square}, {"kind", name_of(option.kind)}});
  }
};

/// An instance of the module holds one game, as it otherwise holds one run.
class HandBindings {
 public:
  static void bind() {
    using emscripten::function;
    function("startByHand", start);
    function("chooseByHand", choose);
    function("returnByHand", return_to);
    function("handTurn", turn);
    function("handMap", map);
    function("handIdAt", id_at);
  }

 private:
  /// Returns the error, or null.
  static val start(int n, const std::string& picks) {
    held = new detail::HandSearch(n);
    return to_js(held->resume(picks));
  }

  static void choose(int column, int row) { held->choose({column, row}); }
  static void return_to(double id) { held->return_to(count_from_js(id)); }
  static val map(const val& view) { return to_js(held->map(view_from_js(view))); }

  static val id_at(const val& view, std::uint32_t level, double x) {
    return to_js(held->id_at(view_from_js(view), level, x));
  }

  static val turn() {
    const detail::HandTurn turn = held->turn();
    return object({{"board", turn.board},
                   {"nextColumn", turn.next_column},
                   {"options", turn.options},
                   {"isStuck", turn.is_stuck},
                   {"isSolved", turn.is_solved},
                   {"tried", turn.tried},
                   {"picks", held->picks()},
                   {"sentence", turn.sentence}});
  }

  static inline detail::HandSearch* held = nullptr;
};

}  // namespace queens::wasm
