#pragma once

#include <emscripten/val.h>

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "queens/board/position.hpp"
#include "queens/run/budget.hpp"
#include "queens/run/error.hpp"
#include "queens/run/settings.hpp"

/// Between the library's types and plain JavaScript values, which need no freeing.
namespace queens::wasm {

using emscripten::val;

inline constexpr MemoryAllowance browser_memory{.standard = 256, .most = 1024};

/// Specialise this with `static val of(const T&)` to send a structure to JavaScript.
template <class T>
struct Js;

template <class T>
val to_js(const T& value) {
  if constexpr (std::is_same_v<T, bool> || std::is_same_v<T, val>) {
    return val(value);
  } else if constexpr (std::is_arithmetic_v<T>) {
    return val(static_cast<double>(value));
  } else if constexpr (std::is_convertible_v<T, std::string_view>) {
    return val(std::string(value));
  } else {
    return Js<T>::of(value);
  }
}

struct Field {
  Field(const char* field_name, const auto& content) : name(field_name), value(to_js(content)) {}

  const char* name;
  val value;
};

[[gnu::noinline]] inline val object(std::initializer_list<Field> fields) {
  val result = val::object();
  for (const Field& field : fields) result.set(field.name, field.value);
  return result;
}

template <class T>
struct Js<std::vector<T>> {
  static val of(const std::vector<T>& items) {
    val array = val::array();
    unsigned index = 0;
    for (const T& item : items) array.set(index++, to_js(item));
    return array;
  }
};

template <class T>
struct Js<std::optional<T>> {
  static val of(const std::optional<T>& item) { return item ? to_js(*item) : val::null(); }
};

template <class T>
struct Js<std::pair<T, T>> {
  static val of(const std::pair<T, T>& pair) { return to_js(std::vector{pair.first, pair.second}); }
};

template <>
struct Js<Square> {
  static val of(Square square) { return to_js(std::pair(square.column, square.row)); }
};

template <>
struct Js<BoardMarks> {
  static val of(const BoardMarks& marks) {
    return object({{"n", marks.n},
                   {"queens", marks.queens},
                   {"attacked", marks.attacked},
                   {"attacks", marks.attacks}});
  }
};

template <>
struct Js<Error> {
  static val of(const Error& error) {
    return object({{"code", error.code}, {"place", error.place}, {"message", error.message}});
  }
};

template <>
struct Js<Progress> {
  static val of(const Progress& progress) {
    return object({{"steps", progress.steps}, {"lines", progress.lines}});
  }
};

template <>
struct Js<Setting::Choice> {
  static val of(const Setting::Choice& choice) {
    return object({{"value", choice.value}, {"label", choice.label}, {"help", choice.help}});
  }
};

template <>
struct Js<Setting::Condition> {
  static val of(const Setting::Condition& when) {
    return object({{"setting", when.setting},
                   {"values", when.values},
                   {"reason", when.reason},
                   {"orSetting", when.or_setting},
                   {"orValue", when.or_value}});
  }
};

template <>
struct Js<Setting> {
  static val of(const Setting& setting) {
    std::string_view kind = "flag";
    if (setting.kind == Setting::Kind::choice) kind = "choice";
    if (setting.kind == Setting::Kind::integer) kind = "integer";
    if (setting.kind == Setting::Kind::text) kind = "text";
    return object({{"name", setting.name},
                   {"label", setting.label},
                   {"help", setting.help},
                   {"kind", kind},
                   {"defaultValue", setting.default_value},
                   {"choices", setting.choices},
                   {"minimum", setting.minimum},
                   {"maximum", setting.maximum},
                   {"appliesWhen", setting.applies_when},
                   {"common", setting.common}});
  }
};

/// Every setting that applies, in its standard spelling.
inline val values_to_js(const std::vector<Setting>& table, const SettingValues& values) {
  val result = val::object();
  for (const Setting& setting : table) {
    if (values.applies(setting)) result.set(to_js(setting.name), to_js(values.text(setting.name)));
  }
  return result;
}

inline SettingTexts texts_from_js(const val& entries) {
  SettingTexts texts;
  for (unsigned index = 0; index < entries["length"].as<unsigned>(); ++index) {
    texts.emplace_back(entries[index][0].as<std::string>(), entries[index][1].as<std::string>());
  }
  return texts;
}

template <class T>
val result_to_js(const Result<T>& result, const auto& convert) {
  return object({{"value", result ? convert(*result) : val::null()},
                 {"error", result ? val::null() : to_js(result.error())}});
}

/// Replaces what a module holds, and gives the result with a description as its value.
template <class T>
val hold(T*& held, Result<T> made, const auto& describe) {
  delete std::exchange(held, nullptr);
  if (made) held = new T(std::move(*made));
  return result_to_js(made, [&](const T& /*moved*/) { return to_js(describe(*held)); });
}

inline Position position_from_js(const val& squares) {
  Position queens;
  for (unsigned index = 0; index < squares["length"].as<unsigned>(); ++index) {
    queens.push_back({squares[index][0].as<int>(), squares[index][1].as<int>()});
  }
  return queens;
}

/// Infinity becomes `unlimited`, and what is negative or not a number becomes 0.
inline std::uint64_t count_from_js(double number) {
  if (number >= 0x1p64) return unlimited;
  return number > 0 ? static_cast<std::uint64_t>(number) : 0;
}

inline std::optional<std::uint64_t> key_from_js(const val& key) {
  return key.isNull() ? std::nullopt : std::optional(count_from_js(key.as<double>()));
}

/// As one Int32Array: a call for each of a million numbers would take longer than finding them.
inline val numbers_to_js(const std::vector<int>& numbers) {
  return val(emscripten::typed_memory_view(numbers.size(), numbers.data())).call<val>("slice");
}

/// A window on the module's memory, to be decoded before the next call.
inline val bytes_to_js(std::string_view text) {
  const auto* const bytes = static_cast<const std::uint8_t*>(static_cast<const void*>(text.data()));
  return val(emscripten::typed_memory_view(text.size(), bytes));
}

}  // namespace queens::wasm
