// On constraint search and local search.
#include <algorithm>
#include <array>

#include "base/words.hpp"
#include "board/verdict.hpp"
#include "homework/exercises/kinds/kinds.hpp"
#include "homework/exercises/questions.hpp"
#include "queens/solve/solve_run.hpp"
#include "solve/solve_inspector.hpp"

namespace queens::detail {
namespace {

using SquareMark = SolveScene::Mark;

/// In columns of their own, and none attacking another.
Position peaceful_queens(std::size_t count, int n, Random& random) {
  Position queens;
  while (queens.size() < count) {
    const int index = between(0, n * n - 1, random);
    const Square square{index / n, index % n};
    if (!contains(queens, square) && !contains(attacked_squares(queens, n), square))
      queens.push_back(square);
  }
  return queens;
}

Position marked(const SolveScene& scene, SquareMark mark, std::optional<int> column = {}) {
  Position squares;
  for (const SolveScene::Note& note : scene.notes) {
    if (note.mark == mark && column.value_or(note.square.column) == note.square.column)
      squares.push_back(note.square);
  }
  return squares;
}

Question::Ruling rule_on_support(Square square, const Position& others, const Position& removed) {
  const std::string other = "column " + std::to_string(others.front().column);
  if (contains(removed, square))
    return {false, named(square) + " was removed before.", "removing a row twice"};
  const auto support =
      std::find_if(others.begin(), others.end(), [&](Square one) { return !attacks(one, square); });
  if (support == others.end()) {
    return {true, "A queen on " + named(square) + " attacks every row that " + other + " has left.",
            "keeping a row that has no support"};
  }
  return {false, named(square) + " stays, as it does not attack " + named(*support) + ".",
          "removing a row that one value still supports"};
}

enum class Ground { slope, plateau, pit };

struct GroundRow {
  std::string_view value;
  std::string_view label;
  std::string_view mistaken_for_it;
};

/// In the order of `Ground`.
constexpr auto grounds = std::to_array<GroundRow>({
    {"slope", "No: some move makes it better.", "taking a move that is no better for progress"},
    {"plateau", "It is on a plateau: the best move is just as good.",
     "seeing a plateau where there is none"},
    {"local-optimum", "It is a strict one: every move makes it worse.",
     "seeing a strict local optimum where there is none"},
});

}  // namespace

std::optional<Question> ask_mrv(Random& random, std::uint32_t place) {
  constexpr int n = 8;
  constexpr std::size_t given = 3;
  const Position queens = peaceful_queens(given, n, random);
  const SettingTexts settings{
      {"method", "forward-checking"}, {"mrv", "true"}, {"given", as_setting(queens, n)}};
  Result<SolveRun> run = SolveRun::start(settings, History::kept);
  const SolveScene scene = run->inspector().scene(0);
  std::vector<std::uint32_t> sizes;
  std::vector<int> columns;
  for (int column = 0; column < std::ssize(scene.rows_left); ++column) {
    const std::optional<std::uint32_t> size = scene.rows_left[static_cast<std::size_t>(column)];
    if (!size) continue;
    sizes.push_back(*size);
    columns.push_back(column);
  }
  const std::size_t right = place % (n - given);
  if (columns.empty() || scene.next_column != columns[right] ||
      std::count(sizes.begin(), sizes.end(), sizes[right]) > 1) {
    return std::nullopt;
  }
  Question question{
      .situation =
          "Three queens are placed, and forward checking has crossed out what they attack.",
      .prompt = "Which column does minimum remaining values (MRV) take next?",
      .n = n,
      .queens = queens,
      .removed = marked(scene, SquareMark::removed),
      .because = "MRV takes the column with the fewest rows left. That is column " +
                 std::to_string(columns[right]) + ", with " + counted(sizes[right], "row") + ".",
      .usual_mistake = "miscounting the rows that a column has left",
      .run = in_view("solve", settings, 0)};
  for (std::size_t index = 0; index < columns.size(); ++index) {
    const std::string name = std::to_string(columns[index]);
    Question::Option& option =
        question.options.emplace_back(Question::Option{name, "Column " + name});
    if (index == right) continue;
    option.why_wrong = "Column " + name + " has " + counted(sizes[index], "row") + " left.";
    if (sizes[index] == *std::max_element(sizes.begin(), sizes.end()))
      option.misconception = "taking the column with the most rows left";
    if (index == 0) option.misconception = "taking the leftmost column, whatever it has left";
  }
  return question;
}

std::optional<Question> ask_revise(Random& random, std::uint32_t place) {
  const int n = between(7, 8, random);
  const Position given = peaceful_queens(2, n, random);
  const SettingTexts settings{{"method", "mac"}, {"arcs", "true"}, {"given", as_setting(given, n)}};
  Result<SolveRun> run = SolveRun::start(settings, History::kept);
  const auto step = between<std::uint64_t>(10, 60, random);
  run->advance({.steps = step});
  if (run->progress().steps < step) return std::nullopt;
  const SolveScene scene = run->inspector().scene(step);
  if (!scene.revised) return std::nullopt;
  const int from = scene.revised->first;
  const int to = scene.revised->second;
  const Position lost = marked(scene, SquareMark::lost, from);
  const Position others = marked(scene, SquareMark::left, to);
  // Against a single row it would be forward checking, which only asks how a queen moves.
  if (others.size() < 2 || marked(scene, SquareMark::left, from).size() + lost.size() < 4 ||
      lost.empty() != (place % 10 == 0)) {
    return std::nullopt;
  }
  const std::string own = "column " + std::to_string(from);
  const std::string other = "column " + std::to_string(to);
  Question question{
      .situation = "The crossed squares are out of their domains. AC-3 now revises the arc from " +
                   own + " to " + other + ".",
      .prompt = "Which squares does that remove? Mark each.",
      .n = n,
      .queens = run->frame(step).board.queens,
      .removed = marked(scene, SquareMark::removed),
      .columns = {from, to},
      .because = "A row of " + own + " stays if at least one row that is left in " + other +
                 " is safe from it. That removes " +
                 (lost.empty() ? "nothing" : counted(lost.size(), "square")) + ".",
      .run = in_view("solve", settings, step)};
  rule_on_squares(question, [&](Square square) -> Question::Ruling {
    if (square.column == from) return rule_on_support(square, others, question.removed);
    return {false, named(square) + " is not in " + own + ", and only that column can lose rows.",
            square.column == to ? "revising an arc in the wrong direction"
                                : "revising more than the one arc"};
  });
  return question;
}

std::optional<Question> ask_local_optimum(Random& random, std::uint32_t place) {
  const int n = between(6, 8, random);
  Result<SolveRun> climb = SolveRun::start({{"method", "hill-climbing"},
                                            {"n", std::to_string(n)},
                                            {"seed", std::to_string(random.below(1U << 30U))}},
                                           History::kept);
  climb->advance();
  // Near the end of a climb, a better move is hard to see.
  const std::uint64_t steps = climb->progress().steps;
  const SolveFrame frame = climb->frame(steps - std::min<std::uint64_t>(steps, random.below(3)));
  const std::uint64_t cost = frame.board.attacks.size();
  if (cost == 0) return std::nullopt;
  Question question{
      .situation =
          "Hill climbing lowers the number of attacking pairs. Each square shows what that "
          "number would be if its column's queen moved there.",
      .prompt = "Is this board a local optimum?",
      .n = n,
      .queens = frame.board.queens};
  std::uint64_t best = unlimited;
  for (const SolveFrame::Number& number : frame.numbers) {
    question.numbers.push_back({number.square, number.value});
    best = std::min(best, number.value);
  }
  Ground ground = best < cost ? Ground::slope : Ground::plateau;
  if (best > cost) ground = Ground::pit;
  const GroundRow& right = grounds[static_cast<std::size_t>(ground)];
  if (&right != &grounds[place % grounds.size()]) return std::nullopt;

  for (const GroundRow& row : grounds) {
    question.options.push_back(
        {.value = std::string(row.value),
         .label = std::string(row.label),
         .why_wrong = &row == &right ? "" : "Compare the least number with the board's own.",
         .misconception =
             ground == Ground::slope ? "overlooking a better move" : row.mistaken_for_it});
  }
  random.shuffle(question.options);
  question.because = "The board has " + counted(cost, "attacking pair") +
                     ", and the best move leads to " + std::to_string(best) + ".";
  question.run =
      in_view("solve", {{"method", "hill-climbing"}, {"start", as_setting(question.queens, n)}}, 0);
  return question;
}

}  // namespace queens::detail
