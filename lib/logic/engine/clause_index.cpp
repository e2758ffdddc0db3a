#include "logic/engine/clause_index.hpp"

#include <algorithm>

#include "logic/engine/database.hpp"

namespace queens::logic {
namespace {

/// A part of a head: the arguments that lead to it, counted from 1, and how much of it counts.
struct Part {
  std::array<std::uint32_t, 2> path;
  int most_symbols;
};

constexpr int whole = 64;

/// In the order in which a call tries them.
constexpr std::array<Part, ClauseIndex::parts> all_parts{{
    {{1, 0}, whole},
    {{0, 0}, whole},
    {{2, 0}, whole},
    {{3, 0}, whole},
    {{1, 1}, whole},
    {{1, 2}, whole},
    {{1, 3}, whole},
    {{1, 0}, 1},
}};

/// A call looks for no better part than one that leaves this few clauses.
constexpr std::uint32_t few = 4;

/// `terms` is the heap or the stored code. There is no key if a variable is in the way.
std::optional<std::uint64_t> key_of(const auto& terms, Cell term, Part part) {
  const auto is_open = [](Cell cell) { return cell.is_variable() || cell.is_slot(); };
  for (const std::uint32_t number : part.path) {
    if (number == 0) break;
    if (is_open(term)) return std::nullopt;
    if (number > terms.functor_of(term).arity()) return 0;
    term = terms.argument(term, number - 1);
  }
  // Breadth first, so that the symbols near the top are the ones that count.
  std::array<Cell, whole> symbols;
  symbols[0] = term;
  std::size_t count = 1;
  std::uint64_t key = 0;
  for (std::size_t next = 0; next < count; ++next) {
    const Cell cell = symbols[next];
    if (is_open(cell)) return std::nullopt;
    const Cell symbol = cell.is_structure() ? terms.functor_of(cell) : cell;
    // Neighbouring numbers get neighbouring keys, which the processor's cache rewards.
    key = key * 1'000'003 + (symbol.bits() >> 3U);
    const std::uint32_t arity = cell.is_structure() ? symbol.arity() : 0;
    for (std::uint32_t number = 0; number < arity && static_cast<int>(count) < part.most_symbols;
         ++number) {
      symbols[count++] = terms.argument(cell, number);
    }
  }
  return key;
}

}  // namespace

std::uint32_t ClauseIndex::next(const Database& database, std::uint32_t predicate, Heap& heap,
                                Cell goal, std::uint32_t previous) {
  const auto& clauses = database.clauses;
  const std::optional<Choice> choice = choose(database, predicate, heap, goal);
  if (!choice) {
    return previous == nowhere ? database.predicates[predicate].first_living
                               : clauses[previous].next;
  }
  const std::vector<std::uint32_t>& links = next_in_chain_[choice->part];
  const auto start_of = [&](Chain& chain) {
    std::uint32_t& living = chain.first_living;
    while (living != nowhere && !clauses[living].lives_in(database.generation))
      living = links[living];
    return previous == nowhere ? living : chain.first;
  };
  std::uint32_t keyed = start_of(*choice->keyed);
  std::uint32_t open = start_of(*choice->open);
  if (previous != nowhere) {
    const bool is_keyed =
        key_of(database.code, clauses[previous].head, all_parts[choice->part]).has_value();
    (is_keyed ? keyed : open) = links[previous];
    std::uint32_t& other = is_keyed ? open : keyed;
    for (; other != nowhere && clauses[other].rank() < clauses[previous].rank(); ++heap.effort) {
      other = links[other];
    }
  }
  if (keyed == nowhere || open == nowhere) return std::max(keyed, open);
  return clauses[keyed].rank() < clauses[open].rank() ? keyed : open;
}

std::optional<ClauseIndex::Choice> ClauseIndex::choose(const Database& database,
                                                       std::uint32_t predicate, const Heap& heap,
                                                       Cell goal) {
  std::optional<Choice> best;
  const auto length = [](const Choice& choice) {
    return choice.keyed->length + choice.open->length;
  };
  for (std::size_t part = 0; part < parts && !(best && length(*best) <= few); ++part) {
    const std::optional<std::uint64_t> key = key_of(heap, goal, all_parts[part]);
    if (key.value_or(0) == 0) continue;
    std::optional<Table>& table = tables_[predicate][part];
    if (!table) {
      table.emplace().by_key.reserve(database.predicates[predicate].living);
      std::uint32_t clause = database.predicates[predicate].first_clause;
      for (; clause != nowhere; clause = database.clauses[clause].next) {
        enter(database, part, *table, clause, false);
      }
    }
    const auto chain = table->by_key.find(*key);
    const Choice choice{part, chain == table->by_key.end() ? &no_clauses_ : &chain->second,
                        &table->open};
    if (!best || length(choice) < length(*best)) best = choice;
  }
  return best;
}

void ClauseIndex::add(const Database& database, std::uint32_t predicate, std::uint32_t clause) {
  const auto tables = tables_.find(predicate);
  for (std::size_t part = 0; tables != tables_.end() && part < parts; ++part) {
    if (std::optional<Table>& table = tables->second[part]) {
      enter(database, part, *table, clause, database.clauses[clause].is_put_first);
    }
  }
}

void ClauseIndex::enter(const Database& database, std::size_t part, Table& table,
                        std::uint32_t clause, bool at_front) {
  const std::optional<std::uint64_t> key =
      key_of(database.code, database.clauses[clause].head, all_parts[part]);
  Chain& chain = key ? table.by_key[*key] : table.open;
  std::vector<std::uint32_t>& links = next_in_chain_[part];
  links.resize(database.clauses.size());
  links[clause] = at_front ? chain.first : nowhere;
  if (chain.length > 0 && !at_front) links[chain.last] = clause;
  if (chain.length == 0 || at_front) chain.first = clause;
  if (chain.length == 0 || !at_front) chain.last = clause;
  if (chain.first_living == nowhere || at_front) chain.first_living = clause;
  ++chain.length;
}

}  // namespace queens::logic
