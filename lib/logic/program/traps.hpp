#pragma once

#include <string>
#include <vector>

#include "logic/engine/database.hpp"
#include "logic/syntax/reader.hpp"

/// What is valid Prolog, but seldom what a beginner means.
namespace queens::logic {

/// For the body that the cell at `address` holds.
void warn_of_goals(const Heap& heap, const ReadTerm& read, std::uint32_t address,
                   std::vector<Note>& notes);

/// Goals that are whole directives are left to fail when they run.
void warn_of_unknown_predicates(const Heap& heap, const Database& database,
                                const std::vector<std::uint32_t>& tasks,
                                std::vector<Note>& program_notes, std::vector<Note>& query_notes);

/// Why a term cannot be the head of a clause, or nothing if it can.
std::string why_no_head(const Heap& heap, const Database& database, Cell head);

/// Why `use_module/1` cannot give this, or nothing if it is there already.
std::string why_no_module(const Heap& heap, Cell module);

}  // namespace queens::logic
