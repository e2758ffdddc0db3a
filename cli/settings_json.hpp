#pragma once

#include <nlohmann/json.hpp>
#include <optional>
#include <span>
#include <string>

#include "queens/board/position.hpp"
#include "queens/run/settings.hpp"

namespace queens::cli {

using Json = nlohmann::ordered_json;

/// On one line. A user's bytes that are not UTF-8 become the replacement character.
inline std::string printed(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n";
}

template <class T>
Json or_null(const std::optional<T>& value) {
  return value ? Json(*value) : Json();
}

inline Json squares_json(const Position& queens) {
  Json squares = Json::array();
  for (const Square queen : queens) squares.push_back({queen.column, queen.row});
  return squares;
}

inline Json texts_json(const SettingTexts& settings) {
  Json json = Json::object();
  for (const auto& [name, text] : settings) json[name] = text;
  return json;
}

/// The settings that a run was made under, defaults included, by the names of their options.
inline Json settings_json(std::span<const Setting> table, const SettingValues& values) {
  Json json = Json::object();
  for (const Setting& setting : table) {
    if (!values.applies(setting)) continue;
    Json& entry = json[std::string(setting.name)];
    if (setting.kind == Setting::Kind::flag) {
      entry = values.flag(setting.name);
    } else if (setting.kind != Setting::Kind::integer) {
      entry = values.text(setting.name);
    } else if (const auto number = values.integer(setting.name)) {
      entry = *number;
    }
  }
  return json;
}

}  // namespace queens::cli
