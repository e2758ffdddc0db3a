#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <unordered_map>
#include <vector>

#include "logic/terms/heap.hpp"

namespace queens::logic {

class Database;

/// Speed only. Finds the clauses of a large predicate that may match a goal, without looking at the
/// others. The trace has no port for a head that does not match, so this changes no port.
///
/// A key is a hash of one part of a head, such as its whole first argument. Clauses with one key
/// form a chain, and so do those that have a variable in that part. A predicate's chains for a part
/// are made when a call first needs them.
class ClauseIndex {
 public:
  /// With no more clauses than this, looking at each is about as quick.
  static constexpr std::uint32_t most_unindexed = 100;

  /// The first clause after `previous` that may match, or the very first if that is `nowhere`.
  /// `previous` must have matched the goal, or have just been found for it.
  std::uint32_t next(const Database& database, std::uint32_t predicate, Heap& heap, Cell goal,
                     std::uint32_t previous);

  /// For a clause that has just been linked.
  void add(const Database& database, std::uint32_t predicate, std::uint32_t clause);
  /// After clauses have been unlinked.
  void forget(std::uint32_t predicate) { tables_.erase(predicate); }

  static constexpr std::size_t parts = 8;

 private:
  struct Chain {
    std::uint32_t first = 0;
    std::uint32_t first_living = 0;  ///< All before it are retracted. A new call begins here.
    std::uint32_t last = 0;
    std::uint32_t length = 0;
  };

  struct Table {
    std::unordered_map<std::uint64_t, Chain> by_key;
    Chain open;
  };

  struct Choice {
    std::size_t part;
    Chain* keyed;
    Chain* open;
  };

  std::optional<Choice> choose(const Database& database, std::uint32_t predicate, const Heap& heap,
                               Cell goal);
  void enter(const Database& database, std::size_t part, Table& table, std::uint32_t clause,
             bool at_front);

  Chain no_clauses_;
  std::map<std::uint32_t, std::array<std::optional<Table>, parts>> tables_;  ///< By predicate.
  std::array<std::vector<std::uint32_t>, parts> next_in_chain_;              ///< By clause.
};

}  // namespace queens::logic
