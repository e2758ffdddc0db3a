// On the puzzle itself, and on what a formulation makes of it.
#include <algorithm>
#include <array>
#include <set>

#include "base/words.hpp"
#include "board/verdict.hpp"
#include "homework/board_rules.hpp"
#include "homework/exercises/kinds/kinds.hpp"
#include "homework/exercises/questions.hpp"
#include "lab/search/search_body.hpp"

namespace queens::detail {
namespace {

using Pair = std::pair<Square, Square>;

/// A breadth-first search, in which the question chooses each node.
class GuidedSearch {
 public:
  explicit GuidedSearch(SettingTexts settings) : settings_(std::move(settings)) {}

  SearchPlan plan() const {
    SettingValues values;
    return *plan_search(with_picks(), {}, values);
  }

  /// The board has to be waiting. Returns the step that expands it.
  SearchFrame expand(const Position& board) {
    SearchRunBody before(plan(), History::none);
    before.timeline->advance({.steps = steps_});
    for (const FringeEntry& node : before.fringe(unlimited)) {
      if (!std::is_permutation(board.begin(), board.end(), node.queens.begin(), node.queens.end()))
        continue;
      picks_ +=
          (steps_ == 0 ? "" : ",") + std::to_string(steps_ + 1) + ":" + std::to_string(node.id);
      break;
    }
    SearchRunBody after(plan(), History::kept);
    after.timeline->advance({.steps = ++steps_});
    return after.node_at(steps_).frame;
  }

  Showing showing() const {
    Showing run = in_view("search", with_picks(), steps_);
    // The rest of this run is beside the point.
    run.settings.emplace_back("panels", "board");
    return run;
  }

 private:
  SettingTexts with_picks() const {
    SettingTexts all = settings_;
    all.emplace_back("picks", picks_);
    return all;
  }

  SettingTexts settings_;
  std::string picks_;
  std::uint64_t steps_ = 0;
};

Diagnosis why_pairs_are_miscounted(const Position& queens, std::uint64_t given) {
  const std::vector<Pair> pairs = attacking_pairs(queens);
  const auto count = [&](const auto& test) {
    return static_cast<std::uint64_t>(std::count_if(pairs.begin(), pairs.end(), test));
  };
  const auto has_free_line = [&](const Pair& pair) {
    return std::none_of(queens.begin(), queens.end(), [&](Square third) {
      const auto [left, right] = std::minmax(pair.first.column, pair.second.column);
      const int across = pair.second.column - pair.first.column;
      const int up = pair.second.row - pair.first.row;
      return third.column > left && third.column < right &&
             (third.row - pair.first.row) * across == (third.column - pair.first.column) * up;
    });
  };
  std::set<int> attacked;
  for (const auto& [one, other] : pairs) attacked.insert({one.column, other.column});
  if (given == 2 * pairs.size())
    return {"counting each pair twice", "Two queens that attack each other are one pair."};
  if (given == count(has_free_line)) {
    return {"thinking that a queen in between blocks an attack",
            "Here an attack goes through other queens, so three in a line are three pairs."};
  }
  if (given == count([](const Pair& pair) { return pair.first.row == pair.second.row; }))
    return {"overlooking the diagonals", "That counts only the pairs that share a row."};
  if (given == attacked.size())
    return {"counting queens, and not pairs", "That is how many queens are under attack."};
  return {"", given < pairs.size() ? "That is too few." : "That is too many."};
}

struct WayToAct {
  std::string_view formulation;
  std::string_view action;
  std::string_view taken_for_it;
};

constexpr auto ways_to_act = std::to_array<WayToAct>({
    {"safe-rows", "puts a queen on any unattacked square of the leftmost empty column",
     "leaving out attacked squares, when the formulation allows them"},
    {"next-column", "puts a queen on any square of the leftmost empty column",
     "counting one whole column, when the formulation says otherwise"},
    {"any-square", "puts a queen on any empty square",
     "counting the whole board, when the formulation says otherwise"},
});

BoardRules rules_for(const WayToAct& way, int n) {
  return BoardRules(
      GuidedSearch({{"n", std::to_string(n)}, {"formulation", std::string(way.formulation)}})
          .plan());
}

}  // namespace

std::optional<Question> ask_attacks(Random& random, std::uint32_t place) {
  const int n = between(5, 6, random);
  Position queens;
  for (int column = 0; column < n; ++column) queens.push_back({column, between(0, n - 1, random)});
  const std::vector<Pair> pairs = attacking_pairs(queens);
  if (pairs.size() != 2 + place % 7) return std::nullopt;
  std::string list;
  for (const auto& [one, other] : pairs)
    list += (list.empty() ? "" : ", ") + named(one) + " and " + named(other);
  return Question{
      .situation = "Queens attack along rows, columns and diagonals, also through other queens.",
      .prompt = "How many pairs of queens attack each other?",
      .form = Question::Form::number,
      .n = n,
      .queens = queens,
      .hides_attacks = true,
      .right_words = {std::to_string(pairs.size())},
      .diagnose =
          [queens](const Question::Words& given) {
            return why_pairs_are_miscounted(queens, read_integer(given.front()).value());
          },
      .because = "There are " + counted(pairs.size(), "pair") + ": " + list + ".",
      .usual_mistake = "miscounting the attacking pairs",
      .run = in_view(
          "search",
          {{"formulation", "complete"}, {"start", as_setting(queens, n)}, {"panels", "board"}}, 0)};
}

std::optional<Question> ask_branching(Random& random, std::uint32_t place) {
  // Under next-column the answer is just N, so that comes half as often as the others.
  const WayToAct& way = ways_to_act[place % 5 == 0 ? 1 : 2 * (place % 2)];
  const int n = between(6, 9, random);
  const BoardRules safe = rules_for(ways_to_act[0], n);
  GuidedSearch search({{"n", std::to_string(n)}, {"formulation", std::string(way.formulation)}});
  Position queens;
  SearchFrame frame = search.expand(queens);
  for (int left = between(2, 3, random); left > 0; --left) {
    const Position rows = safe.moves(queens);
    if (rows.empty()) return std::nullopt;
    queens.push_back(one_among(rows, random));
    frame = search.expand(queens);
  }
  const auto diagnose = [queens, n](const Question::Words& given) -> Diagnosis {
    for (const WayToAct& other : ways_to_act) {
      if (given.front() == std::to_string(rules_for(other, n).moves(queens).size()))
        return {other.taken_for_it,
                "That is the number if an action " + std::string(other.action) + "."};
    }
    return {"", "Count the squares that an action can put a queen on."};
  };
  return Question{.situation = "In this formulation, an action " + std::string(way.action) + ".",
                  .prompt = "How many successors does this state have?",
                  .form = Question::Form::number,
                  .n = n,
                  .queens = queens,
                  .right_words = {std::to_string(frame.successors.size())},
                  .diagnose = diagnose,
                  .because = "Here an action " + std::string(way.action) + ", and that makes " +
                             std::to_string(frame.successors.size()) + ".",
                  .usual_mistake = "miscounting the actions",
                  .run = search.showing()};
}

std::optional<Question> ask_repeated_states(Random& random, std::uint32_t /*place*/) {
  constexpr int n = 4;
  Position squares;
  for (int index = 0; index < n * n; ++index) squares.push_back({index / n, index % n});
  random.shuffle(squares);
  const Position queens{squares[0], squares[1]};
  std::vector<Position> earlier{{squares[0]}, {squares[1]}, {squares[2]}};
  for (std::size_t fresh = 3; fresh < 6; ++fresh)
    earlier.push_back({squares[between<std::size_t>(0, 2, random)], squares[fresh]});

  GuidedSearch search({{"n", std::to_string(n)}, {"formulation", "any-square"}, {"graph", "true"}});
  search.expand({});
  for (const Position& board : earlier) search.expand(board);
  Position dropped;
  for (const SearchFrame::Successor& successor : search.expand(queens).successors) {
    if (!successor.id) dropped.push_back(successor.square);
  }
  if (dropped.empty()) return std::nullopt;

  Question question{
      .situation =
          "An action puts a queen on any empty square. Graph search has expanded the empty "
          "board and the six small ones, and now expands the large one.",
      .prompt =
          "Which successors does it drop, because it has generated them before? Mark the "
          "square of each new queen.",
      .n = n,
      .queens = queens,
      .hides_attacks = true,
      .other_boards = earlier,
      .because = "A state is a set of queens, in whatever order they were placed. It drops " +
                 counted(dropped.size(), "successor") + ".",
      .run = search.showing()};
  rule_on_squares(question, [&](Square square) -> Question::Ruling {
    if (contains(queens, square))
      return {false, named(square) + " has a queen already.", "putting a queen on a queen"};
    for (std::size_t index = 3; index < earlier.size() && contains(dropped, square); ++index) {
      if (!contains(earlier[index], square)) continue;
      return {true,
              "The board with a third queen on " + named(square) +
                  " was generated before, from board " + std::to_string(index + 1) + ".",
              "thinking that the order of placing makes a state new"};
    }
    const bool is_familiar =
        std::any_of(earlier.begin(), earlier.end(),
                    [&](const Position& board) { return contains(board, square); });
    return {
        false,
        "No expanded board is one queen short of the board with a third on " + named(square) + ".",
        is_familiar ? "taking a repeated square for a repeated state"
                    : "dropping a state that is new"};
  });
  return question;
}

}  // namespace queens::detail
