#pragma once

#include <string_view>

#include "homework/programs/record.hpp"
#include "homework/replays/script.hpp"

namespace queens::detail::grading {

/// Asks a Prolog program for all its answers. Their rows then count from 0.
Record prolog_record(std::string_view program, const Trial& trial);

/// Puts the boards that the program tries between the answers that `answers` has as its moves.
Script with_prolog_search(Script answers, std::string_view program, const Trial& trial);

}  // namespace queens::detail::grading
