#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "queens/run/error.hpp"

namespace queens {

/// One row of a settings table. The command's options, the link's parameters, the element's
/// attributes, the form and the TypeScript types are all made from such rows.
struct Setting {
  enum class Kind { choice, integer, flag, text };

  struct Choice {
    std::string_view value;
    std::string_view label;
    std::string_view help;
  };

  /// Holds when another setting has one of these values.
  struct Condition {
    std::string_view setting;
    std::vector<std::string_view> values;
    std::string_view reason;  ///< Why the setting means nothing otherwise.
    /// It also holds when this second setting has this value.
    std::string_view or_setting{};
    std::string_view or_value{};
  };

  std::string_view name;
  std::string_view label;
  std::string_view help;
  Kind kind = Kind::flag;
  std::string default_value{};  ///< Empty for an integer that may stay unset.
  std::vector<Choice> choices{};
  std::uint64_t minimum = 0;
  std::uint64_t maximum = 0;
  std::optional<Condition> applies_when{};
  bool common = false;  ///< Shown at once, rather than folded away.
};

/// The setting `max-memory`, in MiB: a browser tab can afford less than a program of its own.
struct MemoryAllowance {
  std::uint64_t standard = 512;
  std::uint64_t most = 16384;
};

/// Names and values as a user gave them. Of two with one name, the later counts.
using SettingTexts = std::vector<std::pair<std::string, std::string>>;

namespace detail {
class SettingsDraft;
}  // namespace detail

/// A checked value for every setting of a table.
class SettingValues {
 public:
  /// In its standard spelling, and empty when unset. A flag is "true" or "false".
  std::string_view text(std::string_view name) const;
  std::optional<std::uint64_t> integer(std::string_view name) const;
  bool flag(std::string_view name) const { return text(name) == "true"; }
  bool applies(const Setting& setting) const;

 private:
  friend detail::SettingsDraft;
  SettingTexts values_;
};

/// Fills in the defaults, and refuses with the code "unknown-setting", "bad-value" or
/// "does-not-apply". The error's place is the setting's name.
Result<SettingValues> parse_settings(std::span<const Setting> table, const SettingTexts& given);

namespace detail {

/// It must be in the table.
const Setting& setting_named(std::span<const Setting> table, std::string_view name);
bool is_given(const SettingTexts& given, std::string_view name);

}  // namespace detail
}  // namespace queens
