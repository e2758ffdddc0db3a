#include "grading/task_file.hpp"

#include <algorithm>
#include <iterator>

#include "base/settings_draft.hpp"
#include "base/words.hpp"
#include "input.hpp"

namespace queens::cli {
namespace {

constexpr std::string_view task_format = "queens-lab-assignment";

SettingTexts those_of(const std::vector<Setting>& table, const SettingTexts& given) {
  const auto names = detail::names_of(table, [](const Setting& /*any*/) { return true; });
  SettingTexts texts;
  std::copy_if(given.begin(), given.end(), std::back_inserter(texts),
               [&](const auto& one) { return detail::contains(names, one.first); });
  return texts;
}

SettingTexts read_task_file(const std::string& path) {
  const Json json = read_saved(InputFile::at(path), task_format, "an assignment's file", 1U << 16U);
  SettingTexts texts;
  for (const auto& [name, value] : json.items()) {
    if (name != "format" && name != "version")
      texts.emplace_back(name, value.is_string() ? value.get<std::string>() : value.dump());
  }
  return texts;
}

}  // namespace

std::vector<Setting> task_settings_and(const std::vector<Setting>& own) {
  std::vector<Setting> table = grading::assignment_settings();
  table.front().default_value.clear();
  table.push_back({.name = "settings",
                   .label = "",
                   .help = "An assignment.json, as queens assignment writes it.",
                   .kind = Setting::Kind::text});
  table.insert(table.end(), own.begin(), own.end());
  return table;
}

SettingValues own_values(const Call& call, const std::vector<Setting>& own) {
  return or_refuse(parse_settings(own, those_of(own, call.settings)));
}

std::shared_ptr<const grading::Task> task_of(const SettingTexts& given) {
  SettingTexts texts;
  for (const auto& [name, text] : given) {
    if (name == "settings") texts = read_task_file(text);
  }
  const std::vector<Setting> table = grading::assignment_settings();
  for (const auto& one : those_of(table, given)) texts.push_back(one);
  if (!detail::is_given(texts, "assignment")) {
    const auto is_graded = [](const grading::AssignmentRow& row) { return !row.is_practice; };
    throw Failure(ExitStatus::wrong_call,
                  "the assignment is missing. Name one of " +
                      detail::listed(detail::names_of(grading::assignments(), is_graded), "or") +
                      ".");
  }
  return std::make_shared<const grading::Task>(or_refuse(grading::Task::set(texts)));
}

std::string task_file(const grading::Task& task) {
  Json points = Json::array();
  for (const grading::Points one : task.points) points.push_back(points_json(one));
  if (task.has_usual_shares) points = points_json(task.max_score());
  return Json{{"format", task_format}, {"version", 1},     {"assignment", task.row->name},
              {"sizes", task.sizes},   {"points", points}, {"seed", task.settings.text("seed")}}
             .dump(2, ' ', false, Json::error_handler_t::replace) +
         "\n";
}

Json points_json(grading::Points points) {
  return points % 100 == 0 ? Json(points / 100) : Json(static_cast<double>(points) / 100);
}

}  // namespace queens::cli
