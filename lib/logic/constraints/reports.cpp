#include "logic/constraints/reports.hpp"

#include <map>
#include <set>

#include "logic/terms/walks.hpp"

namespace queens::logic {

std::vector<Cell> residue_of(Heap& heap, Cell term) {
  using records::Propagator;
  using records::Variable;
  const Domains domains(heap);
  std::vector<Cell> goals;
  std::map<std::uint32_t, Cell> waiting;  // By address, which is about the order of posting.
  std::set<std::uint32_t> seen;
  std::vector<Cell> variables = variables_of(heap, term);
  const auto take_up = [&](std::uint32_t propagator) {
    const Cell goal = heap[propagator + Propagator::goal];
    ++heap.effort;
    if (heap[propagator + Propagator::is_done] || !waiting.emplace(goal.index(), goal).second)
      return;
    for (const Cell other : variables_of(heap, goal)) variables.push_back(other);
  };
  // NOLINTNEXTLINE(modernize-loop-convert): it grows as constraints lead to other variables.
  for (std::size_t next = 0; next < variables.size(); ++next) {
    const Cell variable = variables[next];
    if (!variable.is_constrained() || !seen.insert(variable.index()).second) continue;
    if (const Domain domain = domains.domain(variable); domain != Domain(Interval{})) {
      goals.push_back(heap.compound("in", {variable, domain_term(heap, domain)}));
    }
    for (const auto chain : {Variable::when_fixed, Variable::when_narrowed}) {
      records::for_each_in_chain(heap, variable.attribute() + chain, take_up);
    }
  }
  for (const auto& [address, goal] : waiting) goals.push_back(goal);
  return goals;
}

std::vector<Narrowing> narrowings_in(Heap& heap, std::span<const Heap::Change> changes) {
  using records::Variable;
  const Domains domains(heap);
  std::vector<Narrowing> narrowings;
  for (const auto& [address, before, after] : changes) {
    if (!after.is_slot()) continue;
    narrowings.push_back({heap[address - Variable::domain + Variable::variable],
                          heap[after.index() + records::Values::cause],
                          domains.domain_at(before.index()), domains.domain_at(after.index())});
    if (narrowings.back().before == narrowings.back().after) narrowings.pop_back();
  }
  return narrowings;
}

}  // namespace queens::logic
