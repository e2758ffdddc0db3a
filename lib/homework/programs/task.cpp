#include "homework/programs/task.hpp"

#include <algorithm>
#include <numeric>

#include "base/settings_draft.hpp"
#include "base/words.hpp"
#include "board/position_text.hpp"

namespace queens::detail::grading {
namespace {

/// Its tree has 8,394 states, and the next one's four times as many.
constexpr int largest_size = 9;
constexpr std::string_view separators = ", ;\t[]";
constexpr Points most_points = 1'000'000;

Result<std::vector<int>> read_sizes(std::string_view given, const AssignmentRow& row) {
  const Error error{"bad-value", "sizes",
                    "sizes must be board sizes from " + std::to_string(row.least_size) + " to " +
                        std::to_string(largest_size) + ", such as 4, 6 or 4-8, not " +
                        in_quotes(given) + "."};
  const PositionText plain(given.substr(0, 200));
  std::vector<int> sizes;
  for (const std::string_view word : split(plain.all(), separators)) {
    const std::size_t dash = word.find('-');
    const auto from = read_integer(word.substr(0, dash));
    const auto to = dash == std::string_view::npos ? from : read_integer(word.substr(dash + 1));
    if (!from || !to || *from > *to || *to > largest_size) return error;
    for (auto n = static_cast<int>(*from); n <= static_cast<int>(*to); ++n) sizes.push_back(n);
  }
  std::sort(sizes.begin(), sizes.end());
  sizes.erase(std::unique(sizes.begin(), sizes.end()), sizes.end());
  if (given.size() > 200 || sizes.empty() || sizes.front() < row.least_size) return error;
  if (sizes.front() > 1 && sizes.back() < 4)
    return Error{"bad-value", "sizes", "sizes needs a board that has a solution, such as 4."};
  return sizes;
}

std::optional<Points> read_points(std::string_view word) {
  const std::string_view whole = word.substr(0, word.find('.'));
  const std::string fraction(word.substr(std::min(whole.size() + 1, word.size())));
  const auto units = read_integer(whole);
  const auto hundredths = read_integer((fraction + "00").substr(0, 2));
  if (!units || !hundredths || fraction.size() > 2 || *units > most_points / 100)
    return std::nullopt;
  return *units * 100 + *hundredths;
}

/// One number is the total, which the criteria share as they do by default.
Result<std::vector<Points>> points_for(std::string_view given, const AssignmentRow& row) {
  const Error error{"bad-value", "points",
                    "points must be a total up to 10000, such as 20 or 7.5, or " +
                        counted(row.rubric.size(), "number") +
                        " for the lines of the rubric, not " + in_quotes(given) + "."};
  std::vector<Points> points;
  for (const std::string_view word : split(given.empty() ? "100" : given, separators)) {
    const std::optional<Points> one = read_points(word);
    if (!one) return error;
    points.push_back(*one);
  }
  const Points total = std::accumulate(points.begin(), points.end(), Points{0});
  if (total == 0 || (points.size() != 1 && points.size() != row.rubric.size())) return error;
  if (points.size() > 1) return points;
  points.clear();
  Points percent = 0;
  for (const Criterion& criterion : row.rubric) {
    const Points before = total * percent / 100;
    percent += criterion.points;
    points.push_back(total * percent / 100 - before);
  }
  return points;
}

}  // namespace

std::string points_text(Points points) {
  std::string text =
      std::to_string(points / 100) + "." + std::to_string(100 + points % 100).substr(1);
  text.resize(text.find_last_not_of('0') + 1);
  if (text.ends_with('.')) text.pop_back();
  return text;
}

std::vector<Setting> assignment_settings(bool with_practice) {
  using Kind = Setting::Kind;
  std::vector<Setting::Choice> choices;
  for (const AssignmentRow& row : assignments()) {
    if (with_practice || !row.is_practice) choices.push_back({row.name, row.label, row.help});
  }
  const auto rows = assignments();
  const Setting::Condition is_judged{
      "assignment", names_of(rows, [](const AssignmentRow& row) { return row.judge.has_value(); }),
      "A program that only prints has no rubric."};
  std::vector<Setting> table{
      {.name = "assignment",
       .label = "Assignment",
       .help = "What the student writes.",
       .kind = Kind::choice,
       .default_value = std::string(rows.front().name),
       .choices = choices,
       .common = true},
      {.name = "sizes",
       .label = "Sizes",
       .help = "The boards that are tried, such as 4, 6 or 4-8. The largest is 9.",
       .kind = Kind::text,
       .applies_when = is_judged,
       .common = true},
      {.name = "points",
       .label = "Points",
       .help = "The total, which is 100 unless it is set, or a number for each line of the rubric.",
       .kind = Kind::text,
       .applies_when = is_judged,
       .common = true},
      {.name = "seed",
       .label = "Seed",
       .help = "Any text. It picks the costs, the domains and the starting boards.",
       .kind = Kind::text,
       .default_value = "1",
       .applies_when = is_judged,
       .common = true}};
  if (!with_practice) return table;
  table.push_back({.name = "n",
                   .label = "Queens (N)",
                   .help = "Left empty, it comes from the trace.",
                   .kind = Kind::integer,
                   .minimum = 1,
                   .maximum = largest_board,
                   .applies_when = {{"assignment", {"any"}, "An assignment has its sizes."}},
                   .common = true});
  return table;
}

Result<Task> Task::set(const SettingTexts& settings, bool with_practice) {
  const Result<SettingValues> values = parse_settings(assignment_settings(with_practice), settings);
  if (!values) return values.error();
  const auto rows = assignments();
  const AssignmentRow& row = *std::find_if(rows.begin(), rows.end(), [&](const AssignmentRow& one) {
    return one.name == values->text("assignment");
  });
  if (!row.judge) return Task{&row, *values, {}, {}, true, {}};
  const std::string_view given = values->text("sizes");
  const Result<std::vector<int>> sizes = read_sizes(given.empty() ? row.sizes : given, row);
  if (!sizes) return sizes.error();
  const Result<std::vector<Points>> points = points_for(values->text("points"), row);
  if (!points) return points.error();
  return Task{&row,
              *values,
              *sizes,
              *points,
              split(values->text("points"), separators).size() < 2,
              row.judge->trials(row, *sizes, hash_of(trimmed(values->text("seed"))))};
}

std::string Task::text() const {
  std::string text(row->task);
  if (row->rule != nullptr) {
    text +=
        "\nA state is a tuple with the rows of the queens so far, from 0, such as `(1, 3)`. Return "
        "the goal state, an object with it as `.state`, or `None` if there is no solution.\n"
        "You must get successors from `problem.actions(state)`. Each call counts as expanding that "
        "state, so do not use it to look ahead. Among equals, any order is right.";
  }
  std::vector<std::string> numbers;
  for (const int n : sizes) numbers.push_back(std::to_string(n));
  text += '\n';
  if (!sizes.empty())
    text += "It is tried with N = " + listed({numbers.begin(), numbers.end()}, "and") + ". ";
  if (row->is_prolog) {
    return text +
           "It must be one file. It runs in Queens Lab's own Prolog, which has ISO's "
           "built-ins and the usual list predicates, but no lambdas.";
  }
  text += "It must be one file, and can use only Python's standard library.";
  if (!row->judge) return text;
  return text + " Put code that only tries it out under `if __name__ == \"__main__\"`.";
}

std::string Task::file_name() const {
  std::string name(row->is_prolog ? "queens" : row->name);
  std::replace(name.begin(), name.end(), '-', '_');
  return name + (row->is_prolog ? ".pl" : ".py");
}

Points Task::max_score() const {
  return std::accumulate(points.begin(), points.end(), Points{0});
}

}  // namespace queens::detail::grading
