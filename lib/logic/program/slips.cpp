#include "logic/program/slips.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "base/words.hpp"

namespace queens::logic {
namespace {

/// Further than this from a line's start, nothing is taken for indented.
constexpr std::uint32_t widest_indent = 80;

/// How far the text at `offset` is indented, if it is the first on its line.
std::optional<std::uint32_t> indent_at(std::string_view text, std::uint32_t offset) {
  std::uint32_t indent = 0;
  for (; indent < offset && text[offset - indent - 1] != '\n'; ++indent) {
    const char before = text[offset - indent - 1];
    if ((before != ' ' && before != '\t') || indent == widest_indent) return std::nullopt;
  }
  return indent;
}

/// Of what commas join in the cell at `address`.
std::vector<Span> places_of_parts(const Heap& heap, const ReadTerm& read, std::uint32_t address) {
  std::vector<Span> places;
  for (; heap.functor_of(heap[address]) == and_functor; address = heap[address].index() + 2) {
    places.push_back(read.span_at(heap[address].index() + 1));
  }
  places.push_back(read.span_at(address));
  return places;
}

Span sign_after(std::string_view text, std::uint32_t offset, char sign) {
  const auto at = static_cast<std::uint32_t>(std::min(text.find(sign, offset), text.size() - 1));
  return {at, at + 1};
}

std::string written(std::string_view text, Span span) {
  return detail::in_quotes(text.substr(span.begin, span.end - span.begin));
}

Note comma_for_full_stop(std::string_view text, Span before, Span after, bool is_error) {
  return {is_error, is_error ? "bad-clause" : "comma-for-full-stop",
          sign_after(text, before.end, ','),
          "Should this comma be a full stop? It makes " + written(text, after) +
              " a part of this clause, and not a clause of its own."};
}

bool is_singleton(const ReadTerm::Variable& variable) {
  return variable.uses == 1 && !variable.name.starts_with('_');
}

std::string_view stem_of(std::string_view name) {
  return name.substr(0, name.find_last_not_of("0123456789") + 1);
}

void warn_of_singletons(const ReadTerm& read, bool is_fact, std::vector<Note>& notes) {
  // A fact such as a template numbers its gaps on purpose: Y1, Y2, Y3.
  std::map<std::string_view, int> in_series;
  for (const ReadTerm::Variable& variable : read.variables) {
    if (is_fact && is_singleton(variable)) ++in_series[stem_of(variable.name)];
  }
  std::vector<std::string_view> names;
  Span first;
  for (const ReadTerm::Variable& variable : read.variables) {
    if (!is_singleton(variable) || in_series[stem_of(variable.name)] >= 3 || names.size() == 12)
      continue;
    if (names.empty()) first = variable.first_use;
    names.push_back(variable.name);
  }
  if (names.empty()) return;
  notes.push_back({false, "singleton", first,
                   detail::listed(names, "and") + (names.size() == 1 ? " appears" : " appear") +
                       " only once in this clause. Check the spelling, or write _ for a value that "
                       "does not matter."});
}

}  // namespace

void Slips::look_at(const Heap& heap, const ReadTerm& clause, std::string_view text,
                    std::vector<Note>& notes) {
  const Span whole = clause.span_at(clause.address);
  if (heap.functor_of(heap[clause.address]) != rule_functor) {
    if (!continues_last_rule(clause, text)) {
      last_rule_.reset();
      return warn_of_singletons(clause, true, notes);
    }
    // The rule's own lone variables were most likely meant to meet these.
    if (!notes.empty() && notes.back().code == "singleton" &&
        notes.back().span.begin >= last_rule_->begin) {
      notes.pop_back();
    }
    notes.push_back({false, "full-stop-for-comma", sign_after(text, last_rule_->end, '.'),
                     "Should this full stop be a comma? It makes " + written(text, whole) +
                         " a fact, which always holds, and not a goal of this clause."});
    return last_rule_.reset();
  }

  const std::vector<Span> goals = places_of_parts(heap, clause, heap[clause.address].index() + 2);
  const std::optional<std::uint32_t> margin = indent_at(text, whole.begin);
  const std::optional<std::uint32_t> last = indent_at(text, goals.back().begin);
  const auto is_at_margin = [&](Span goal) {
    return margin && indent_at(text, goal.begin) == margin;
  };
  if (goals.size() > 1 && is_at_margin(goals.back()) &&
      std::none_of(goals.begin(), goals.end() - 1, is_at_margin) &&
      text.substr(0, goals.back().end).ends_with(')')) {
    notes.push_back(comma_for_full_stop(text, goals[goals.size() - 2], goals.back(), false));
  } else {
    warn_of_singletons(clause, false, notes);
  }
  last_rule_ = {whole.begin, whole.end, last > margin ? last : std::nullopt, {}};
  for (const ReadTerm::Variable& variable : clause.variables)
    last_rule_->variables.insert(variable.name);
}

/// It is indented like that rule's goals, or all its variables would find their partners there.
bool Slips::continues_last_rule(const ReadTerm& fact, std::string_view text) const {
  if (!last_rule_) return false;
  const std::uint32_t begin = fact.span_at(fact.address).begin;
  if (last_rule_->indent) return indent_at(text, begin) == last_rule_->indent;
  const auto lacks_partner = [&](const ReadTerm::Variable& variable) {
    return is_singleton(variable) && last_rule_->variables.contains(variable.name);
  };
  return fact.variables.size() > (indent_at(text, begin) ? 1 : 0) &&
         std::all_of(fact.variables.begin(), fact.variables.end(), lacks_partner);
}

bool Slips::note_joined_clauses(const Heap& heap, const ReadTerm& read, std::string_view text,
                                std::vector<Note>& notes) {
  const bool is_rule = heap.functor_of(heap[read.address]) == rule_functor;
  const std::vector<Span> heads =
      places_of_parts(heap, read, is_rule ? heap[read.address].index() + 1 : read.address);
  if (heads.size() != 2 || indent_at(text, heads[0].begin) != 0U ||
      indent_at(text, heads[1].begin) != 0U) {
    return false;
  }
  notes.push_back(comma_for_full_stop(text, heads[0], heads[1], true));
  return true;
}

}  // namespace queens::logic
