#pragma once

#include <algorithm>

#include "base/words.hpp"
#include "solve/local/local_search.hpp"

namespace queens::detail {

/// Parents are drawn in proportion to their fitness. Each pair is cut at one random column and has
/// two children, and the children replace the whole generation.
class GeneticAlgorithm final : public LocalSearch {
 public:
  GeneticAlgorithm(const SolvePlan& plan, std::uint64_t seed)
      : LocalSearch(plan, seed), mutation_percent_(plan.number("mutation")) {
    const std::uint32_t size = plan.number("population");
    for (std::uint32_t index = 0; index < size; ++index)
      population_.push_back({starting_rows(index)});
    evaluate();
  }

  std::unique_ptr<Solver> copy() const override {
    return std::make_unique<GeneticAlgorithm>(*this);
  }
  std::size_t cells() const override {
    return LocalSearch::cells() + population_.size() * (16 + plan().n);
  }

  void describe(SolveFrame& frame) const override {
    LocalSearch::describe(frame);
    frame.numbers.clear();  // It never weighs single moves.
    if (plan().n > largest_marked) return;
    for (const Individual& one : earlier_) frame.earlier.push_back(member_of(one.rows, one.cost));
    for (const Individual& one : population_) {
      SolveFrame::Member& member = frame.members.emplace_back(member_of(one.rows, one.cost));
      if (!earlier_.empty()) member.parents = {one.left_parent, one.right_parent};
      member.cut = one.cut;
      member.changed = one.mutated;
    }
  }

  /// It never weighs single moves.
  void stage(SolveScene& /*scene*/) const override {}

  void write_trace(std::string& text) const override {
    text += cost_line("breed: generation " + std::to_string(counts().steps));
  }

  std::vector<PseudocodeLine> pseudocode() const override {
    return listing(
        "population ← " + counted(population_.size(), "board"), "none is a solution",
        [&](Pseudocode& code) {
          const bool has_bred = counts().steps > 0;
          code.add(1, "until there are as many children", has_bred);
          code.add(2, "draw two parents, by their fitness", has_bred);
          code.add(2, "cut both at one column; swap the ends", has_bred);
          code.add(2, "move a queen in " + std::to_string(mutation_percent_) + "% of the children",
                   has_bred);
          code.add(1, "population ← the children", has_bred);
        });
  }

 private:
  struct Individual {
    Rows rows;
    int left_parent = 0;
    int right_parent = 0;
    int cut = 0;
    std::optional<int> mutated{};
    std::uint64_t cost = 0;
  };

  bool step() override {
    earlier_ = std::exchange(population_, {});
    Rows wheel;
    for (const Individual& one : earlier_)
      wheel.push_back((wheel.empty() ? 0 : wheel.back()) + fitness(one.cost));
    while (population_.size() < earlier_.size()) {
      const int mother = select(wheel);
      const int father = select(wheel);
      const auto cut = static_cast<int>(1 + random().below(plan().n - 1));
      breed(mother, father, cut);
      if (population_.size() < earlier_.size()) breed(father, mother, cut);
    }
    charge(population_.size() * (16 + plan().n));
    evaluate();
    return true;
  }

  std::uint32_t fitness(std::uint64_t cost) const {
    return plan().n * (plan().n - 1) / 2 - static_cast<std::uint32_t>(cost);
  }

  /// `wheel` holds the running totals of fitness.
  int select(const Rows& wheel) {
    if (wheel.back() == 0)
      return static_cast<int>(random().below(static_cast<std::uint32_t>(wheel.size())));
    const auto chosen = std::upper_bound(wheel.begin(), wheel.end(), random().below(wheel.back()));
    return static_cast<int>(chosen - wheel.begin());
  }

  void breed(int left, int right, int cut) {
    Individual child{earlier_[static_cast<std::size_t>(right)].rows, left, right, cut};
    std::copy_n(earlier_[static_cast<std::size_t>(left)].rows.begin(), cut, child.rows.begin());
    if (random().below(100) < mutation_percent_) {
      const std::uint32_t column = random().below(plan().n);
      child.rows[column] = other_row(child.rows[column]);
      child.mutated = static_cast<int>(column);
    }
    population_.push_back(std::move(child));
  }

  void evaluate() {
    board() = {};
    for (Individual& one : population_) {
      FullBoard its(one.rows);
      one.cost = its.cost();
      if (board().n() == 0 || one.cost < board().cost()) board() = std::move(its);
    }
    take_stock();
  }

  std::string sentence() const override {
    const std::string fittest = "The board shows the fittest, with a fitness of " +
                                with_commas(fitness(board().cost())) + " out of " +
                                with_commas(fitness(0)) + ".";
    if (counts().steps == 0)
      return "The first generation has " + counted(population_.size(), "board") + ". " + fittest;
    return "Selected parents by their fitness, crossed them, and mutated some children. " + fittest;
  }

  std::uint32_t mutation_percent_;
  std::vector<Individual> earlier_;
  std::vector<Individual> population_;
};

}  // namespace queens::detail
