#pragma once

#include <gtest/gtest.h>

#include <optional>
#include <set>
#include <string>
#include <utility>

#include "lab/search/search_inspector.hpp"
#include "support/plain_tree.hpp"

namespace queens::detail {

inline std::string as_traced(Position queens, const SettingValues& settings) {
  const bool as_squares = settings.text("formulation") == "any-square";
  sort_squares(queens);
  std::string text;
  for (const auto [column, row] : queens) {
    text += as_squares ? " (" + std::to_string(column) + "," + std::to_string(row) + ")"
                       : " " + std::to_string(row);
  }
  for (auto count = queens.size(); !as_squares && count < settings.integer("n"); ++count)
    text += " 0";
  return text;
}

inline void expect_same_node(const MapNode& node, const PlainTree::Node& expected,
                             std::optional<std::uint64_t> parent, const std::string& state) {
  EXPECT_EQ(state, expected.state);
  if (node.parent) {
    EXPECT_EQ(parent, expected.parent);
  }
  // A goal may have been tested on generation, and a duplicate with an id has been replaced.
  const bool waits = node.kind == NodeKind::fringe || node.kind == NodeKind::duplicate;
  EXPECT_TRUE(node.kind == NodeKind::goal || waits == (expected.step == 0)) << name_of(node.kind);
}

inline void expect_same_map(SearchRun& run, const MapView& view, const PlainTree& plain) {
  std::set<std::pair<std::optional<std::uint64_t>, std::string>> generated;
  for (const auto& [id, node] : plain.nodes) generated.emplace(node.parent, node.state);
  const TreeMap map = run.inspector().map(view, std::nullopt);
  for (const MapNode& node : map.nodes) {
    const auto parent = node.parent ? map.nodes[*node.parent].id : std::nullopt;
    const std::string state = as_traced(node.queens, run.settings());
    SCOPED_TRACE(state);
    if (node.id) {
      expect_same_node(node, plain.nodes.at(*node.id), parent, state);
    } else if (parent) {
      EXPECT_FALSE(generated.contains({parent, state}));
    }
  }
}

/// The top of the tree, and the part around a node, which a click must then find.
inline void expect_same_tree(SearchRun& run, const PlainTree& plain, std::uint64_t id) {
  SearchInspector& inspector = run.inspector();
  MapView view{.pixels = 200, .board_pixels = 4};
  expect_same_map(run, view, plain);
  const std::size_t depth = inspector.node(id).value().moves.size();
  for (int zooms = 0; zooms < 70; ++zooms) {
    const TreeMap map = inspector.map(view, id);
    const MapPlace place = map.selection.empty() ? MapPlace{} : map.selection.back();
    if (map.depth + place.level == depth && place.width() >= 8) {
      EXPECT_EQ(inspector.id_at(view, place.level, (place.left + place.right) / 2), id);
      return expect_same_map(run, view, plain);
    }
    view.window = inspector.zoom(view, Zoom::in, id);
  }
  ADD_FAILURE() << "No zoom shows node " << id;
}

}  // namespace queens::detail
