#pragma once

#include <memory>
#include <string>
#include <vector>

#include "command.hpp"
#include "homework/programs/task.hpp"
#include "settings_json.hpp"

namespace queens::cli {

namespace grading = detail::grading;

/// Those of an assignment, `settings` for a file of them, and these.
std::vector<Setting> task_settings_and(const std::vector<Setting>& own);

/// The values of a command's `own` settings.
SettingValues own_values(const Call& call, const std::vector<Setting>& own);

/// What the options say, over what the file of `--settings` does. One of them names the assignment.
std::shared_ptr<const grading::Task> task_of(const SettingTexts& given);

/// The file that `--settings` and the page read.
std::string task_file(const grading::Task& task);

Json points_json(grading::Points points);

}  // namespace queens::cli
