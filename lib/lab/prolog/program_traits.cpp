#include "lab/prolog/program_traits.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <vector>

#include "base/words.hpp"

namespace queens::detail {
namespace {

using logic::Atom;
using logic::Cell;

/// Calls `visit` with the place of each cell of a stored structure.
void for_each_cell(Cell term, auto visit) {
  for (std::uint32_t offset = 0; term.is_structure() && offset < term.extent(); ++offset) {
    visit(term.index() + offset);
  }
}

bool speaks_of_queens(std::string_view name) {
  const std::string text = lower_case(name.substr(0, 100));
  const std::vector<std::string_view> words =
      split("queen attack threat diag template dame reina reine regin rainha ratu hetman", " ");
  return std::any_of(words.begin(), words.end(),
                     [&](std::string_view word) { return text.find(word) != std::string::npos; });
}

class Survey {
 public:
  explicit Survey(const logic::Job& job)
      : heap_(job.heap), database_(*job.database), pending_(job.tasks) {
    for (const logic::Predicate& predicate : database_.predicates) {
      if (predicate.in_program) by_name_.emplace(predicate.functor.name(), &predicate);
    }
  }

  ProgramTraits take() {
    while (!pending_.empty()) {
      const Cell body = database_.clauses[pending_.back()].body;
      pending_.pop_back();
      if (body.is_atom()) meet(body.name());
      for_each_cell(body, [&](std::uint32_t place) { look_at(place); });
    }
    return traits_;
  }

 private:
  void look_at(std::uint32_t place) {
    const Cell cell = database_.code[place];
    if (!cell.is_atom() && cell.tag() != Cell::Tag::functor) return;
    meet(cell.name());
    if (cell.arity() != 2 || traits_.is_about_queens || !works_out(cell.name())) return;
    const std::array sides{database_.code[place + 1], database_.code[place + 2]};
    // Any puzzle may keep two things a fixed distance apart. Between columns, the distance varies.
    if (sides[0].is_small() || sides[1].is_small()) return;
    for (const Cell side : sides) {
      for_each_cell(side, [&](std::uint32_t inner) {
        if (is_difference(inner)) traits_.is_about_queens = true;
      });
    }
  }

  bool works_out(Atom name) const {
    const std::string_view text = heap_.text(name);
    return text == "is" || text == "=\\=" || text == "=:=" || text == "#\\=";
  }

  bool is_difference(std::uint32_t place) const {
    const logic::TermStore& code = database_.code;
    return code[place] == Cell::functor(Atom::minus, 2) && code[place + 1].is_slot() &&
           code[place + 2].is_slot();
  }

  /// Any mention counts as a call, as it may be one through `maplist/2` or its like.
  void meet(Atom name) {
    if (!met_.insert(name).second) return;
    const std::string_view text = heap_.text(name);
    const auto [first, end] = by_name_.equal_range(name);
    if (first == end) {
      traits_.reads_input =
          traits_.reads_input || is_one_of(text, "read read_term get_char get_code get0");
      traits_.uses_chance = traits_.uses_chance || text.starts_with("rand") || text == "maybe";
      return;
    }
    traits_.is_about_queens = traits_.is_about_queens || speaks_of_queens(text);
    for (auto entry = first; entry != end; ++entry) {
      std::uint32_t clause = entry->second->first_clause;
      for (; clause != logic::nowhere; clause = database_.clauses[clause].next) {
        pending_.push_back(clause);
      }
    }
  }

  const logic::Heap& heap_;
  const logic::Database& database_;
  std::vector<std::uint32_t> pending_;
  std::multimap<Atom, const logic::Predicate*> by_name_;
  std::set<Atom> met_;
  ProgramTraits traits_;
};

}  // namespace

ProgramTraits traits_of(const logic::Job& job) {
  return Survey(job).take();
}

}  // namespace queens::detail
