#include "lab/prolog/unifier.hpp"

#include <algorithm>
#include <vector>

#include "logic/engine/explain.hpp"
#include "logic/terms/scratch.hpp"

namespace queens::detail {

std::string describe_unifier(logic::Machine& machine, Resolution resolution) {
  constexpr std::size_t longest = 160;
  logic::Heap& heap = machine.heap();
  const logic::Scratch scratch(heap);
  if (resolution.trail > heap.trail_size()) return "";
  const std::vector<logic::Heap::Change> changes = heap.take_back_to(resolution.trail);
  const logic::VariableNames known = machine.variable_names();
  heap.redo(changes);

  std::string text;
  const auto add = [&](const std::string& name, std::uint32_t address) {
    const logic::Cell value = heap.deref(heap[address]);
    if (text.size() > longest || (value.is_variable() && value.index() == address)) return;
    const std::string written = machine.write(value, {.priority = 699, .longest = longest});
    text.append(text.empty() ? "" : ", ").append(name).append(" = ").append(written);
  };
  for (const auto& [address, before, after] : changes) {
    const bool is_goals =
        address < resolution.frame && before.is_variable() && before.index() == address;
    if (!is_goals || (after.is_variable() && after.index() == address)) continue;
    add(known.contains(address) ? known.at(address) : "_" + std::to_string(address), address);
  }
  const logic::Clause& clause = machine.database().clauses[resolution.clause];
  for (const auto& entry : logic::names_in(machine, clause, resolution.frame)) {
    const auto is_same = [&](const auto& other) { return other.second == entry.second; };
    // As in a textbook, a variable of the clause is renamed apart from the query's.
    const bool clashes = std::any_of(known.begin(), known.end(), is_same);
    if (entry.second != "_") add(entry.second + (clashes ? "'" : ""), entry.first);
  }
  return text;
}

}  // namespace queens::detail
