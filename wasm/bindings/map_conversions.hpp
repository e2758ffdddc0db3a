#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "convert.hpp"
#include "replay/map_zoom.hpp"
#include "replay/tree_map.hpp"

namespace queens::wasm {

template <>
struct Js<detail::MapWindow> {
  static val of(const detail::MapWindow& window) {
    return object({{"top", window.top}, {"first", window.first}, {"count", window.count}});
  }
};

template <>
struct Js<detail::MapPlace> {
  static val of(const detail::MapPlace& place) {
    return object({{"level", place.level}, {"left", place.left}, {"right", place.right}});
  }
};

template <>
struct Js<detail::MapNode> {
  static val of(const detail::MapNode& node) {
    return object({{"place", node.place},
                   {"kind", name_of(node.kind)},
                   {"parent", node.parent},
                   {"id", node.id},
                   {"queens", node.queens},
                   {"caption", node.caption}});
  }
};

template <>
struct Js<detail::TreeMap> {
  static val of(const detail::TreeMap& map) {
    val bands = val::object();
    for (const auto& [kind, places] : map.bands) {
      std::vector<int> numbers;
      for (const auto& [place, is_crowd] : places) {
        numbers.insert(numbers.end(), {static_cast<int>(place.level), static_cast<int>(place.left),
                                       static_cast<int>(place.right), is_crowd ? 1 : 0});
      }
      bands.set(to_js(name_of(kind)), numbers_to_js(numbers));
    }
    return object({{"depth", map.depth},
                   {"levels", map.levels},
                   {"bands", bands},
                   {"nodes", map.nodes},
                   {"allHaveRoom", map.all_have_room},
                   {"isSample", map.is_sample},
                   {"path", map.path},
                   {"selection", map.selection},
                   {"currentDepth", map.current_depth},
                   {"depthLimit", map.depth_limit}});
  }
};

inline detail::MapView view_from_js(const val& view) {
  const val window = view["window"];
  const auto pixels = [&](const char* name) {
    return std::max(view[name].as<std::uint32_t>(), 1U);
  };
  return {{emscripten::vecFromJSArray<std::uint32_t>(window["top"]),
           window["first"].as<std::uint32_t>(), window["count"].as<std::uint32_t>()},
          pixels("pixels"),
          pixels("boardPixels")};
}

inline detail::Zoom zoom_from_js(const std::string& name) {
  if (name == "in") return detail::Zoom::in;
  return name == "out" ? detail::Zoom::out : detail::Zoom::reveal;
}

}  // namespace queens::wasm
