#include "homework/programs/record.hpp"

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>

#include "base/utf8.hpp"
#include "base/words.hpp"

namespace queens::detail::grading {
namespace {

/// More than any trial's work allows. It bounds the memory that a forged account can take.
constexpr std::size_t most_events = 5'000'000;

std::string_view take_until(std::string_view& text, char end) {
  const std::string_view first = text.substr(0, text.find(end));
  text.remove_prefix(std::min(first.size() + 1, text.size()));
  return first;
}

int small_integer(std::string_view word) {
  return static_cast<int>(
      std::clamp(std::strtoll(std::string(word).c_str(), nullptr, 10), -1'000'000LL, 1'000'000LL));
}

Rows rows_in(std::string_view text) {
  Rows rows;
  while (!text.empty() && rows.size() < 100) rows.push_back(small_integer(take_until(text, ' ')));
  return rows;
}

/// A record separator stands for each line end within an event.
std::string with_line_ends(std::string_view text, char line_end) {
  std::string restored(text);
  std::replace(restored.begin(), restored.end(), '\x1E', line_end);
  return restored;
}

std::string on_one_line(std::string_view text) {
  return cut_short(with_line_ends(text, ' '), 200);
}

Value value_in(std::string_view text) {
  using Kind = Value::Kind;
  const std::string_view kind = take_until(text, ' ');
  if (kind == "none") return {};
  if (kind == "number") {
    const double number = std::strtod(std::string(text).c_str(), nullptr);
    return {.kind = Kind::number, .number = number, .text = as_number(number)};
  }
  if (kind != "rows" && kind != "set") return {.kind = Kind::other, .text = on_one_line(text)};
  const Rows rows = rows_in(text);
  return {.kind = kind == "set" ? Kind::set : Kind::rows,
          .rows = rows,
          .text = (kind == "set" ? "a set of " : "") + as_list(rows)};
}

struct Advice {
  std::string_view errors;
  std::string_view name;
  std::string_view words;
  bool quotes_message;
};

constexpr auto advice_for_errors = std::to_array<Advice>({
    {"SyntaxError IndentationError TabError", "a syntax error", "", true},
    {"NotImplementedError", "not written yet", "This part is still to be written.", false},
    {"EOFError", "waits for input", "The program calls input(), and there is nobody to type.",
     false},
    {"SystemExit", "ends itself",
     "The program calls sys.exit(). Return the answer, and do not exit.", false},
    {"ModuleNotFoundError", "a missing module",
     " Only Python's standard library is here, without windows or terminals, and the program must "
     "be one file.",
     true},
    {"RecursionError", "endless recursion",
     "The recursion goes 1,000 calls deep, so it may lack an end.", false},
});

Fault fault_of_error(std::string_view text) {
  const int line = small_integer(take_until(text, ' '));
  const std::string error = on_one_line(take_until(text, ' '));
  std::string message = text.empty() ? error : error + ": " + on_one_line(text);
  if (!message.ends_with('.') && !message.ends_with('?')) message += '.';
  for (const Advice& advice : advice_for_errors) {
    if (!is_one_of(error, advice.errors)) continue;
    return {std::string(advice.name), (advice.quotes_message ? message : "").append(advice.words),
            line};
  }
  return {"crashes with " + error, message, line};
}

Fault fault_of_limit(std::string_view text, const Trial& trial, bool has_loaded) {
  const int line = small_integer(take_until(text, ' '));
  if (text == "memory") {
    return {"too much memory",
            "The program needs more than " + with_commas(most_mebibytes) + " MiB of memory.", line};
  }
  const std::uint64_t to_load = trial.function.empty() ? work_of_a_program : work_to_load;
  return {"does not end",
          "The program was stopped after about " +
              with_commas(has_loaded ? work_allowed(trial.n) : to_load) +
              " lines had run. It may be in an endless loop.",
          line};
}

Fault fault_of_missing(std::string_view defined, const Trial& trial) {
  std::vector<std::string_view> names = split(defined, " ");
  names.resize(std::min<std::size_t>(names.size(), 8));
  return {"no function " + std::string(trial.function),
          "The file has no function " + std::string(trial.function) + "." +
              (names.empty() ? "" : " It defines " + on_one_line(listed(names, "and")) + ".")};
}

void read_event(std::string_view kind, std::string_view text, const Trial& trial, Record& record) {
  if (kind == "expand") {
    const int line = small_integer(take_until(text, ' '));
    record.expansions.push_back({rows_in(text), line});
  }
  if (kind == "from" && record.printed_by.size() < most_events) {
    const int line = small_integer(take_until(text, ' '));
    record.printed_by.insert(record.printed_by.end(),
                             static_cast<std::size_t>(std::max(small_integer(text), 0)), line);
  }
  if (kind == "again") record = {.has_loaded = true};
  if (kind == "value") record.value = value_in(text);
  if (kind == "item") record.items.push_back(value_in(text));
  if (kind == "argument") record.argument.push_back(value_in(text));
  if (kind == "print") record.printed += with_line_ends(text, '\n');
  if (kind == "error") record.failure = fault_of_error(text);
  if (kind == "missing") record.failure = fault_of_missing(text, trial);
  if (kind == "limit") record.failure = fault_of_limit(text, trial, record.has_loaded);
  record.has_loaded |= kind == "loaded";
  record.lacks_function |= kind == "missing";
  record.has_overrun |= kind == "limit";
  record.is_print_cut |= kind == "cut";
}

}  // namespace

bool read_record(std::string_view& events, const Trial& trial, Record& record) {
  for (std::size_t count = 0; count < most_events && events.find('\n') != std::string_view::npos;
       ++count) {
    std::string_view text = take_until(events, '\n');
    const std::string_view kind = take_until(text, ' ');
    if (kind == "end") return true;
    read_event(kind, text, trial, record);
  }
  return false;
}

std::string as_number(double number) {
  std::array<char, 32> text{};
  static_cast<void>(std::snprintf(text.data(), text.size(), "%.8g", number));
  return text.data();
}

}  // namespace queens::detail::grading
