#include "homework/exercises/small_tree.hpp"

#include <algorithm>

#include "base/words.hpp"
#include "lab/search/costs_setting.hpp"

namespace queens::detail {
namespace {

// A phone has the room for so many, side by side.
constexpr std::ptrdiff_t most_leaves = 7;
constexpr std::size_t least_nodes = 14;
// Without I and O, which look like digits.
constexpr std::string_view letters = "ABCDEFGHJKLMNPQRSTUVWXYZ";

void grow(SmallTree& tree, std::size_t parent, const Position& closed) {
  const Position queens = tree.nodes[parent].queens;
  const auto column = static_cast<int>(queens.size());
  const Position attacked = attacked_squares(queens, SmallTree::n);
  for (int row = SmallTree::n - 1; row >= 0 && column < SmallTree::n; --row) {
    const Square square{column, row};
    if (contains(closed, square) || contains(attacked, square)) continue;
    tree.nodes[parent].children.push_back(tree.nodes.size());
    tree.nodes.push_back({.parent = parent, .queens = queens});
    tree.nodes.back().queens.push_back(square);
    grow(tree, tree.nodes.size() - 1, closed);
  }
}

bool is_fit_to_ask_about(const SmallTree& tree, std::ptrdiff_t least_goals) {
  const auto count = [&](const auto& test) {
    return std::count_if(tree.nodes.begin(), tree.nodes.end(), test);
  };
  const auto leaves = count([](const SmallTree::Node& node) { return node.children.empty(); });
  const auto goals = count([](const SmallTree::Node& node) { return node.is_goal(); });
  return tree.nodes.size() >= least_nodes && tree.nodes.size() <= letters.size() &&
         leaves <= most_leaves && leaves >= std::max<std::ptrdiff_t>(goals + 1, 4) &&
         goals >= least_goals;
}

void add_costs(SmallTree& tree, Random& random) {
  const CostRows costs = random_costs(SmallTree::n, random.bits());
  for (SmallTree::Node& node : tree.nodes) {
    if (!node.parent) continue;
    const auto [column, row] = node.queens.back();
    node.cost =
        costs[static_cast<std::size_t>(SmallTree::n - 1 - row)][static_cast<std::size_t>(column)];
    node.g = tree.nodes[*node.parent].g + node.cost;
  }
}

/// Between half of the truth and all of it. Above dead ends alone, it is made to look alike.
void add_guesses(SmallTree& tree, Random& random) {
  for (std::size_t index = 0; index < tree.nodes.size(); ++index) {
    const search::Cost typical = 5 * (SmallTree::n - tree.nodes[index].queens.size());
    const search::Cost most = tree.true_cost(index).value_or(typical);
    tree.nodes[index].h = most - random.below(static_cast<std::uint32_t>(most / 2 + 1));
  }
}

}  // namespace

SmallTree SmallTree::draw(Random& random, std::ptrdiff_t least_goals) {
  SmallTree tree{{}};
  do {
    Position closed;
    for (int index = 0; index < n * n; ++index) {
      if (random.below(4) == 0) closed.push_back({index / n, index % n});
    }
    tree.nodes = {Node{}};
    grow(tree, 0, closed);
  } while (!is_fit_to_ask_about(tree, least_goals));

  std::string names(letters);
  random.shuffle(names);
  for (std::size_t index = 0; index < tree.nodes.size(); ++index)
    tree.nodes[index].name = names.substr(index, 1);
  return tree;
}

SmallTree SmallTree::priced(Random& random) const {
  SmallTree tree{nodes, true};
  add_costs(tree, random);
  add_guesses(tree, random);
  return tree;
}

std::size_t SmallTree::named(std::string_view name) const {
  const auto has_it = [&](const Node& node) { return node.name == name; };
  return static_cast<std::size_t>(std::find_if(nodes.begin(), nodes.end(), has_it) - nodes.begin());
}

std::string SmallTree::names(const Nodes& some) const {
  std::vector<std::string_view> words;
  for (const std::size_t index : some) words.emplace_back(nodes[index].name);
  return listed(words, "and");
}

std::optional<SmallTree::Nodes> SmallTree::cheapest_way(std::size_t from) const {
  if (nodes[from].is_goal()) return Nodes{};
  std::optional<Nodes> best;
  for (const std::size_t child : nodes[from].children) {
    std::optional<Nodes> way = cheapest_way(child);
    if (!way) continue;
    way->insert(way->begin(), child);
    if (!best || nodes[way->back()].g < nodes[best->back()].g) best = way;
  }
  return best;
}

std::optional<search::Cost> SmallTree::true_cost(std::size_t from) const {
  const std::optional<Nodes> way = cheapest_way(from);
  if (!way) return std::nullopt;
  return way->empty() ? 0 : nodes[way->back()].g - nodes[from].g;
}

}  // namespace queens::detail
