#include <algorithm>
#include <array>
#include <string>

#include "base/words.hpp"
#include "board/position_setting.hpp"
#include "board/row_order.hpp"
#include "queens/solve/solve_run.hpp"
#include "solve/solve_plan.hpp"
#include "solve/solver.hpp"

namespace queens {
namespace {

using Kind = Setting::Kind;

constexpr std::uint64_t usual_step_limit = 10'000;

Setting number(std::string_view name, std::string_view label, std::string_view help,
               std::uint64_t usual, std::uint64_t minimum, std::uint64_t maximum,
               Setting::Condition condition) {
  return {.name = name,
          .label = label,
          .help = help,
          .kind = Kind::integer,
          .default_value = std::to_string(usual),
          .minimum = minimum,
          .maximum = maximum,
          .applies_when = std::move(condition),
          .common = true};
}

/// For a setting that only the methods of one kind have.
Setting::Condition for_kind(detail::MethodKind kind, std::string_view reason) {
  const auto is_of_it = [&](const detail::MethodRow& method) { return method.kind == kind; };
  return {"method", detail::names_of(detail::methods(), is_of_it), reason};
}

/// For a setting that only those methods have whose rows name it.
Setting::Condition for_owners(std::string_view name, std::string_view reason) {
  const auto has_it = [&](const detail::MethodRow& method) {
    return detail::is_one_of(name, method.settings);
  };
  return {"method", detail::names_of(detail::methods(), has_it), reason};
}

Setting own_number(std::string_view name, std::string_view label, std::string_view help,
                   std::uint64_t usual, std::uint64_t minimum, std::uint64_t maximum,
                   std::string_view reason) {
  return number(name, label, help, usual, minimum, maximum, for_owners(name, reason));
}

/// A run takes about 25 bytes a queen, and a browser tab has to hold the board again to draw it.
std::uint64_t largest_board_within(MemoryAllowance memory) {
  constexpr std::uint64_t most_in_a_tab = 1024;
  return memory.most > most_in_a_tab ? 10'000'000 : 1'000'000;
}

}  // namespace

std::vector<Setting> solve_settings(MemoryAllowance memory) {
  const Setting::Condition constraint =
      for_kind(detail::MethodKind::constraint, "It is for constraint search.");
  const Setting::Condition local = for_kind(detail::MethodKind::local, "It is for local search.");
  constexpr std::string_view annealing = "It is for simulated annealing.";
  constexpr std::string_view genetic = "It is for the genetic algorithm.";
  const auto flag = [&](std::string_view name, std::string_view label, std::string_view help) {
    return Setting{.name = name,
                   .label = label,
                   .help = help,
                   .default_value = "false",
                   .applies_when = constraint,
                   .common = true};
  };
  Setting order = detail::row_order_setting();
  order.choices.push_back(
      {"middle-out", "From the middle", "Columns too. With mrv, it suits large boards."});
  order.applies_when = constraint;
  Setting arcs = flag("arcs", "An arc at a time", "A step is one revision of AC-3.");
  arcs.applies_when = for_owners("arcs", "It is for arc consistency.");
  Setting picks = detail::picks_setting(
      "Choices in the method's place, from 0: 2:1-4 is column 1 and row 4 in step 2, or that arc.");
  picks.applies_when = for_owners("picks", "A step of this method is no single choice.");
  return {
      {.name = "method",
       .label = "Method",
       .help = "How to look for a solution.",
       .kind = Kind::choice,
       .default_value = "forward-checking",
       .choices = detail::choices_of(detail::methods()),
       .common = true},
      {.name = "n",
       .label = "Queens (N)",
       .help = "Only min-conflicts takes more than 1,000.",
       .kind = Kind::integer,
       .default_value = "8",
       .minimum = 1,
       .maximum = largest_board_within(memory),
       .common = true},
      flag("mrv", "Minimum remaining values", "The column with the fewest rows left is next."),
      flag("lcv", "Least constraining value", "The row that removes the fewest squares is first."),
      arcs,
      flag("all", "Count all solutions", "Go on after each one."),
      {.name = "given",
       .label = "Given queens",
       .help = "Queens that must stay, in any notation, such as b4 d5.",
       .kind = Kind::text,
       .applies_when = constraint,
       .common = true},
      order,
      own_number("sideways", "Sideways moves", "How many in a row may leave the cost as it is.", 0,
                 0, 1'000'000, "It is for hill climbing and beams."),
      own_number("restarts", "Restarts", "How often a stuck climb begins again at random.", 0, 0,
                 1'000'000, "It is for hill climbing."),
      own_number("temperature", "Temperature", "At the start, in hundredths.", 100, 0, 100'000,
                 annealing),
      own_number("cooling", "Cooling", "Each step loses one part in this many of the temperature.",
                 1000, 1, 1'000'000'000, annealing),
      own_number("beam-width", "Beam width", "How many boards are kept.", 4, 1, 32,
                 "It is for beam search."),
      own_number("population", "Population", "How many boards a generation has.", 20, 2, 1000,
                 genetic),
      own_number("mutation", "Mutation (%)", "The chance that a child has one queen moved.", 50, 0,
                 100, genetic),
      number("seed", "Seed", "It fixes every random choice.", 1, 0, 1'000'000'000'000'000, local),
      {.name = "start",
       .label = "Start",
       .help = "A full board, such as 24748552. A beam or population takes several, between \";\".",
       .kind = Kind::text,
       .applies_when = local,
       .common = true},
      number("runs", "Runs", "Repeat it with the next seeds, for a success rate.", 1, 1, 1'000'000,
             local),
      {.name = "max-steps",
       .label = "Limit on steps",
       .help = "Give up after this many. Without it, local search gives up after 10,000.",
       .kind = Kind::integer,
       .minimum = 1,
       .maximum = 1'000'000'000'000'000},
      picks,
  };
}

namespace detail {
namespace {

/// A population comes between semicolons, or else as lines or as words of digits.
Result<std::vector<ReadPosition>> read_starts(std::string_view text, std::optional<int> n) {
  const auto read_all = [&](std::string_view separators) -> Result<std::vector<ReadPosition>> {
    std::vector<ReadPosition> boards;
    for (const std::string_view piece : split(text, separators)) {
      if (trimmed(piece).empty()) continue;
      auto board = read_full_board("start", piece, boards.empty() ? n : boards.front().n);
      if (!board) {
        Error error = board.error();
        if (!separators.empty())
          error.message += " That is in board " + std::to_string(boards.size() + 1) + ".";
        return error;
      }
      boards.push_back(*std::move(board));
    }
    return boards;
  };
  for (const std::string_view separators : {"", ";", "\n", " ,\n\r\t"}) {
    auto boards = read_all(separators);
    // "1 1 1" is one board, and not three of one queen each.
    if (boards && !boards->empty() && (boards->size() == 1 || boards->front().n > 1)) return boards;
  }
  auto boards = read_all(text.find(';') == std::string_view::npos ? "" : ";");
  return boards && boards->empty() ? read_all("") : boards;
}

/// A picture of a board has no numbers.
int base_of(const ReadPosition& position) {
  constexpr std::array from_1{Notation::rows_from_1, Notation::digits, Notation::prolog,
                              Notation::squares};
  return contains(from_1, position.notation) ? 1 : 0;
}

/// Returns the N that the positions have.
Result<std::optional<int>> read_positions(SolvePlan& plan, std::optional<int> n,
                                          std::span<const Setting> table) {
  if (const std::string_view text = plan.values.text("given"); !text.empty()) {
    const auto given = read_position_setting("given", text, n);
    if (!given) return given.error();
    plan.given = given->queens;
    plan.typed_base = base_of(*given);
    return std::optional(given->n);
  }
  if (plan.values.text("start").empty()) return n;
  const auto starts = read_starts(plan.values.text("start"), n);
  if (!starts) return starts.error();
  const auto& boards = plan.method->boards;
  const std::uint64_t most = boards ? setting_named(table, boards->setting).maximum : 1;
  if (starts->size() > most || starts->front().n > static_cast<int>(largest_quadratic_board)) {
    return Error{"bad-value", "start",
                 "start takes at most " + counted(most, "board") +
                     " for this method, of up to 1,000 queens."};
  }
  for (const ReadPosition& start : *starts) {
    Rows& rows = plan.starts.emplace_back();
    for (const Square queen : start.queens) rows.push_back(static_cast<std::uint32_t>(queen.row));
  }
  plan.typed_base = base_of(starts->front());
  return std::optional(starts->front().n);
}

/// Tries them out, as a solver takes each on trust.
std::optional<Error> take_picks(SolvePlan& plan) {
  Result<Picks> picks = read_picks(plan.values.text("picks"));
  if (!picks) return picks.error();
  plan.picks = *std::move(picks);
  if (plan.n > largest_marked && (!plan.picks.empty() || plan.values.flag("arcs"))) {
    const std::string name = plan.picks.empty() ? "arcs" : "picks";
    return Error{"bad-value", name, name + " is for boards of up to 32 queens."};
  }
  if (plan.picks.empty()) return std::nullopt;
  if (plan.number("runs") > 1)
    return Error{"bad-value", "picks", "picks belong to one run, so runs must be 1."};
  const std::unique_ptr<Solver> trial = plan.method->start(plan, plan.seed);
  return impossible_pick(plan.picks, [&](std::uint64_t step, Pick pick) {
    trial->advance({.steps = step - 1 - trial->counts().steps});
    if (trial->counts().steps < step - 1) return no_more_picks(trial->counts().steps, true).value();
    const std::vector<int> rows = trial->rows();
    if (pick.first < plan.n && rows[pick.first] < 0 && !trial->prompt().is_for_an_arc)
      plan.picked_columns[rows] = pick.first;
    return trial->judge(pick);
  });
}

}  // namespace

Result<SolvePlan> plan_solve(const SettingTexts& settings, MemoryAllowance memory) {
  const std::vector<Setting> table = solve_settings(memory);
  Result<SettingsDraft> draft = SettingsDraft::read(table, settings);
  if (!draft) return draft.error();
  if (auto error = draft->misfit()) return *std::move(error);
  SolvePlan plan;
  plan.values = draft->values();
  plan.method = &methods()[draft->choice("method")];
  plan.order = static_cast<ValueOrder>(draft->choice("order"));
  plan.seed = plan.values.integer("seed").value();
  plan.max_steps =
      plan.values.integer("max-steps")
          .value_or(plan.method->kind == MethodKind::constraint ? unlimited : usual_step_limit);

  const auto n = read_positions(plan, stated_size(*draft), table);
  if (!n) return n.error();
  if (auto error = *n ? draft->set("n", std::to_string(**n)) : std::nullopt)
    return *std::move(error);
  if (plan.starts.size() > 1) {
    const std::string name(plan.method->boards->setting);
    if (draft->is_given(name) && plan.number(name) != plan.starts.size()) {
      return Error{"bad-value", name,
                   name + " must be " + std::to_string(plan.starts.size()) +
                       " or left out, as start has that many boards."};
    }
    draft->assume(name, std::to_string(plan.starts.size()));
  }
  plan.values = draft->values();
  plan.n = plan.number("n");
  if (plan.n > largest_quadratic_board && !plan.method->takes_large_boards) {
    return Error{"bad-value", "n",
                 "n must be at most 1,000 for this method. Use min-conflicts for a larger board."};
  }
  if (auto error = take_picks(plan)) return *std::move(error);
  return plan;
}

}  // namespace detail
}  // namespace queens
