#include "queens/run/settings.hpp"

#include <algorithm>

#include "base/settings_draft.hpp"
#include "base/words.hpp"

namespace queens {
namespace {

using detail::contains;
using detail::in_quotes;
using detail::is_one_of;
using detail::listed;
using detail::read_integer;
using detail::with_commas;

Result<std::string> standard_spelling(const Setting& setting, std::string_view given) {
  const std::string text = detail::lower_case(detail::trimmed(given));
  std::string expected;
  switch (setting.kind) {
    case Setting::Kind::text: return std::string(text.empty() ? "" : given);
    case Setting::Kind::flag:
      // An attribute or a link parameter without a value is switched on.
      if (text.empty() || text == setting.name || is_one_of(text, detail::words_for_on))
        return std::string("true");
      if (is_one_of(text, detail::words_for_off)) return std::string("false");
      expected = "true or false";
      break;
    case Setting::Kind::choice: {
      std::vector<std::string_view> values;
      for (const Setting::Choice& choice : setting.choices) values.push_back(choice.value);
      if (contains(values, text)) return text;
      std::erase(values, "");
      expected = listed(values, "or");
      break;
    }
    case Setting::Kind::integer: {
      if (setting.default_value.empty() && (text.empty() || text == "none")) return std::string();
      const auto number = read_integer(text);
      if (number && *number >= setting.minimum && *number <= setting.maximum) {
        return std::to_string(*number);
      }
      expected = "a whole number from " + with_commas(setting.minimum) + " to " +
                 with_commas(setting.maximum);
      break;
    }
  }
  const std::string name(setting.name);
  const std::string found = text.empty() ? ", but it is empty." : ", not " + in_quotes(given) + ".";
  return Error{"bad-value", name, name + " must be " + expected + found};
}

Error unknown_setting(std::span<const Setting> table, std::string_view name) {
  std::vector<std::string_view> names;
  for (const Setting& setting : table) names.push_back(setting.name);
  return {"unknown-setting", std::string(name),
          "There is no setting " + in_quotes(name) + ". Use " + listed(names, "or") + "."};
}

Error does_not_apply(const Setting& setting, const Setting::Condition& condition) {
  const std::string name(setting.name);
  return {"does-not-apply", name,
          name + " does not apply here. " + std::string(condition.reason) + " Leave " + name +
              " out, or set " + std::string(condition.setting) + " to " +
              listed(condition.values, "or") + "."};
}

}  // namespace

std::string_view SettingValues::text(std::string_view name) const {
  for (const auto& [known, value] : values_) {
    if (known == name) return value;
  }
  return {};
}

std::optional<std::uint64_t> SettingValues::integer(std::string_view name) const {
  return read_integer(text(name));
}

bool SettingValues::applies(const Setting& setting) const {
  const auto& condition = setting.applies_when;
  if (!condition || contains(condition->values, text(condition->setting))) return true;
  return !condition->or_setting.empty() &&
         detail::lower_case(detail::trimmed(text(condition->or_setting))) == condition->or_value;
}

Result<SettingValues> parse_settings(std::span<const Setting> table, const SettingTexts& given) {
  const Result<detail::SettingsDraft> draft = detail::SettingsDraft::read(table, given);
  if (!draft) return draft.error();
  if (auto error = draft->misfit()) return *std::move(error);
  return draft->values();
}

namespace detail {

SettingsDraft::SettingsDraft(std::span<const Setting> table, const SettingTexts& given)
    : table_(table), given_(&given) {
  for (const Setting& setting : table) {
    values_.values_.emplace_back(setting.name, setting.default_value);
  }
}

Result<SettingsDraft> SettingsDraft::read(std::span<const Setting> table,
                                          const SettingTexts& given) {
  SettingsDraft draft(table, given);
  for (const auto& [name, text] : given) {
    if (auto error = draft.set(name, text)) return *std::move(error);
  }
  return draft;
}

std::size_t SettingsDraft::index_of(std::string_view name) const {
  std::size_t index = 0;
  while (index < table_.size() && table_[index].name != name) ++index;
  return index;
}

std::size_t SettingsDraft::choice(std::string_view name) const {
  const std::vector<Setting::Choice>& choices = setting_named(table_, name).choices;
  std::size_t index = 0;
  while (choices[index].value != values_.text(name)) ++index;
  return index;
}

void SettingsDraft::assume(std::string_view name, std::string_view value) {
  if (!is_given(name)) values_.values_[index_of(name)].second = value;
}

std::optional<Error> SettingsDraft::set(std::string_view name, std::string_view text) {
  const std::size_t index = index_of(name);
  if (index == table_.size()) return unknown_setting(table_, name);
  const Result<std::string> value = standard_spelling(table_[index], text);
  if (!value) return value.error();
  values_.values_[index].second = *value;
  return std::nullopt;
}

std::optional<Error> SettingsDraft::misfit() const {
  // Spelling out a default is harmless, so a script may pass the same options to every strategy.
  for (const Setting& setting : table_) {
    if (setting.applies_when && !values_.applies(setting) &&
        values_.text(setting.name) != setting.default_value) {
      return does_not_apply(setting, *setting.applies_when);
    }
  }
  return std::nullopt;
}

const Setting& setting_named(std::span<const Setting> table, std::string_view name) {
  return *std::find_if(table.begin(), table.end(), [&](auto& one) { return one.name == name; });
}

bool is_given(const SettingTexts& given, std::string_view name) {
  return std::any_of(given.begin(), given.end(), [&](auto& one) { return one.first == name; });
}

}  // namespace detail

}  // namespace queens
