#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "logic/syntax/reader.hpp"

namespace queens::logic {

/// Finds the slips of the pen that still read as Prolog: a misspelt variable, and a comma and a
/// full stop in each other's place. How the clauses are laid out shows what their author meant.
class Slips {
 public:
  /// For each clause in turn.
  void look_at(const Heap& heap, const ReadTerm& clause, std::string_view text,
               std::vector<Note>& notes);

  /// For what is no clause. Returns whether it is a fact, a comma and the next clause.
  static bool note_joined_clauses(const Heap& heap, const ReadTerm& read, std::string_view text,
                                  std::vector<Note>& notes);

 private:
  struct Rule {
    std::uint32_t begin;
    std::uint32_t end;
    std::optional<std::uint32_t> indent;  ///< Of its last goal, if that is more than the head's.
    std::set<std::string> variables;
  };

  bool continues_last_rule(const ReadTerm& fact, std::string_view text) const;

  std::optional<Rule> last_rule_;  ///< If the clause before was one.
};

}  // namespace queens::logic
