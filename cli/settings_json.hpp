#pragma once

#include <nlohmann/json.hpp>
#include <span>
#include <string>

#include "queens/run/settings.hpp"

namespace queens::cli {

using Json = nlohmann::ordered_json;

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
