#pragma once

#include <string>

#include "homework/exercises/question.hpp"
#include "settings_json.hpp"

/// All that a question shows, with its answer.
namespace queens::cli {

Json question_json(const detail::Question& question);
/// Every line but the first is indented.
std::string question_text(const detail::Question& question);

}  // namespace queens::cli
