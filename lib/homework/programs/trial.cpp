#include "homework/programs/trial.hpp"

#include <algorithm>
#include <utility>

namespace queens::detail::grading {

std::string request_for(const Trial& trial) {
  // All that a plain program prints may be its trace. A function's prints only help its author.
  const bool is_plain = trial.function.empty();
  return R"({"function": ")" + std::string(trial.function) + R"(", "arguments": [)" +
         trial.arguments + R"(], "work": )" + std::to_string(work_allowed(trial.n)) +
         R"(, "loading": )" + std::to_string(is_plain ? work_of_a_program : work_to_load) +
         R"(, "again": )" + (trial.is_second_call ? "true" : "false") + R"(, "output": )" +
         std::to_string(is_plain ? 4'000'000 : 100'000) + "}\n";
}

Trial trial_on(std::string_view function, StateSpace space) {
  const int n = space.n();
  return {.function = function,
          .n = n,
          .arguments = std::to_string(n),
          .title = "N = " + std::to_string(n),
          .space = std::make_shared<const StateSpace>(std::move(space))};
}

Trial trial_with_problem(std::string_view function, StateSpace space) {
  std::vector<Rows> columns(space.costs().size());
  for (const std::vector<std::uint8_t>& row : space.costs()) {
    for (std::size_t column = 0; column < columns.size(); ++column)
      columns[column].insert(columns[column].begin(), row[column]);
  }
  Trial trial = trial_on(function, std::move(space));
  trial.arguments += ", " + as_lists(columns);
  return trial;
}

void add_second_call(std::vector<Trial>& trials) {
  const auto first =
      std::find_if(trials.begin(), trials.end(), [](const Trial& one) { return one.n >= 4; });
  if (first == trials.end()) return;
  Trial again = *first;
  again.title += ", called a second time";
  again.is_second_call = true;
  trials.insert(first + 1, std::move(again));
}

std::string as_lists(const std::vector<Rows>& lists) {
  std::string text;
  for (const Rows& list : lists) text.append(text.empty() ? "" : ", ").append(as_list(list));
  return "[" + text + "]";
}

}  // namespace queens::detail::grading
