// On small programs that are drawn at random. The Prolog machine works out every answer.
#include <algorithm>
#include <array>

#include "base/words.hpp"
#include "homework/exercises/kinds/kinds.hpp"
#include "homework/exercises/questions.hpp"
#include "queens/problems/prolog_run.hpp"

namespace queens::detail {
namespace {

using logic::Event;

PrologRun finished_run(const std::string& program, const std::string& query) {
  PrologRun run = *PrologRun::start(program, {{"query", query}, {"all", "true"}}, History::kept);
  run.advance();
  return run;
}

/// Of the query's last variable, in each answer.
std::vector<std::string> values_in(PrologRun& run) {
  std::vector<std::string> values;
  for (const logic::Answer& answer : run.answers()) values.push_back(answer.bindings.back().value);
  return values;
}

Showing in_prolog(const std::string& program, const std::string& query, std::uint64_t step) {
  return in_view("prolog", {{"program", program}, {"query", query}, {"all", "true"}}, step);
}

/// So many of the numbers from 1 to `most`, in any order.
std::vector<std::string> some_numbers(std::size_t count, int most, Random& random) {
  std::vector<std::string> numbers;
  for (int number = 1; number <= most; ++number) numbers.push_back(std::to_string(number));
  random.shuffle(numbers);
  numbers.resize(count);
  return numbers;
}

std::string facts(const std::string& name, const std::vector<std::string>& arguments) {
  std::string text;
  for (const std::string& one : arguments) text.append(name).append("(" + one + ").\n");
  return text + "\n";
}

struct Port {
  Event event;
  std::string goal;

  std::string predicate() const { return goal.substr(0, goal.find('(')); }
  std::string line() const {
    return capitalised(std::string(queens::name_of(event))) + ": " + goal;
  }
};

Port port_at(PrologRun& run, std::uint64_t step) {
  const PrologFrame frame = run.frame(step);
  return {frame.event, frame.stack.empty() ? "" : frame.stack[0].goal};
}

std::string_view misconception_of_port(const Port& given, const Port& right) {
  const bool is_same_goal = given.predicate() == right.predicate();
  if (right.event == Event::redo) {
    return given.event == Event::redo ? "backtracking to a choice that is not the latest"
                                      : "going on after a failure without a Redo";
  }
  if (given.event == Event::fail) return "giving up while there is something left to try";
  if (given.event == Event::redo) {
    return is_same_goal && right.event == Event::call ? "resuming a goal that is called afresh"
                                                      : "backtracking too early";
  }
  if (!is_same_goal) return "taking goals in the wrong order";
  if (right.event == Event::fail) return "letting a goal succeed that has no clause left";
  if (right.event == Event::exit && given.event == Event::exit)
    return "taking clauses in the wrong order";
  return "losing track of a goal or its bindings";
}

struct RuleRow {
  std::string_view text;
  std::string_view meaning;
  std::string_view overlooked;         ///< By one who answers as if for another rule.
  std::string_view mistaken_for_it{};  ///< Where that says more.
};

constexpr auto rules_to_query = std::to_array<RuleRow>({
    {"r(X) :- p(X), q(X).", "each p is tried from the top, and kept if q has it too.",
     "misreading a conjunction, or the order of its answers"},
    {"r(X) :- q(X), p(X).", "each q is tried from the top, and kept if p has it too.",
     "misreading a conjunction, or the order of its answers"},
    {"r(X) :- p(X), q(X), !.",
     "after the first X that passes both, the cut drops all other choices.",
     "misjudging what a cut drops"},
    {"r(X) :- p(X), !, q(X).", "the cut commits to the first p, whether or not q has it.",
     "misjudging what a cut drops"},
    {"r(X) :- p(X), \\+ q(X).", "each p is tried from the top, and kept if q does not have it.",
     "misreading a negation"},
    {"r(X) :- \\+ q(X), p(X).",
     "X is still unbound in the negation. Some q holds, so the negation fails.",
     "expecting a negation to bind a variable"},
    {"r(X) :- p(X).\nr(X) :- q(X).",
     "the first clause gives all its answers, and then the second, repeats included.",
     "misreading two clauses, which are alternatives", "reading a comma as \"or\""},
});

constexpr int largest_value = 8;
constexpr std::string_view with_constraints = ":- use_module(library(clpfd)).\n\n";

std::string constraint_program(const std::vector<std::string>& constraints) {
  std::string text = std::string(with_constraints) + "rows(A, B, C) :-\n    [A, B, C] ins 1.." +
                     std::to_string(largest_value);
  for (const std::string& constraint : constraints) text += ",\n    " + constraint;
  return text + ".\n";
}

std::vector<std::string> domain_of_b(const std::vector<std::string>& constraints) {
  PrologRun run = finished_run(constraint_program(constraints),
                               "rows(_, _B, _), fd_dom(_B, _D), V in _D, indomain(V)");
  return values_in(run);
}

Diagnosis why_the_domain_differs(const std::vector<std::string>& constraints,
                                 const Question::Words& given) {
  const auto is_given = [&](const std::vector<std::string>& values) {
    return std::equal(values.begin(), values.end(), given.begin(), given.end());
  };
  for (const std::string& constraint : constraints) {
    std::vector<std::string> others = constraints;
    std::erase(others, constraint);
    if (!is_given(domain_of_b(others))) continue;
    return {constraint.find('B') == std::string::npos
                ? "missing that a constraint on one variable narrows another"
                : "overlooking a constraint",
            "That is what would be left without " + constraint + "."};
  }
  const std::vector<std::string> right = domain_of_b(constraints);
  for (const std::string_view value : given) {
    if (!contains(right, value)) {
      return {"keeping a value that propagation removes",
              "With B = " + std::string(value) + ", the constraints cannot all hold."};
    }
  }
  if (given.size() == 1)
    return {"expecting constraints to choose a value", "Only labelling chooses among the values."};
  return {"removing a value that can still work", "That leaves out values that have a solution."};
}

}  // namespace

/// The wrong options are other lines from nearby in the trace, so they look like the right one.
std::optional<Question> ask_next_port(Random& random, std::uint32_t /*place*/) {
  constexpr std::uint64_t nearby = 6;
  const std::vector<std::string> left = some_numbers(2, 4, random);
  const std::vector<std::string> right =
      some_numbers(between<std::size_t>(2, 3, random), 4, random);
  const std::string program = "pair(A, B) :-\n  left(A), right(B), safe(A, B).\n\n" +
                              facts("left", left) + facts("right", right) +
                              facts("safe", {left.back() + ", " + one_among(right, random)});
  const std::string query = "pair(A, B)";
  PrologRun run = finished_run(program, query);
  const auto step = between<std::uint64_t>(7, run.answers(0, 1).front().step - 1, random);
  const Port next = port_at(run, step);
  Question question{
      .situation = "This is the end of the trace so far, for ?- " + query +
                   ". Backtracking into a goal always shows a Redo, even if it has no clause left.",
      .prompt = "What does Prolog do next?",
      .program = program,
      .options = {{next.line(), next.line()}},
      .because = "The next line is " + next.line() + ". " +
                 why_it_follows(run.frame(step - 1), run.frame(step)),
      .run = in_prolog(program, query, step)};
  for (std::uint64_t shown = step - nearby; shown < step; ++shown)
    question.lines.push_back(port_at(run, shown).line());
  while (question.options.size() < 4) {
    const Port other = port_at(run, between(step - nearby, step + nearby, random));
    const auto is_it = [&](const Question::Option& option) { return option.value == other.line(); };
    if (other.goal.empty() || other.event == Event::answer ||
        std::any_of(question.options.begin(), question.options.end(), is_it)) {
      continue;
    }
    question.options.push_back(
        {.value = other.line(),
         .label = other.line(),
         .why_wrong =
             std::string(other.event == next.event ? "That is the right port, but of another goal."
                                                   : meaning_of(other.event)),
         .misconception = misconception_of_port(other, next)});
  }
  random.shuffle(question.options);
  return question;
}

/// The options are the answers of four rules, and any of those may be the one that is shown.
std::optional<Question> ask_query(Random& random, std::uint32_t /*place*/) {
  std::string base = facts("p", some_numbers(between<std::size_t>(3, 4, random), 5, random));
  base += facts("q", some_numbers(3, 5, random));
  std::array rules = rules_to_query;
  random.shuffle(rules);
  Question question{
      .situation = "Prolog is asked ?- r(X), and then for more answers until it has none.",
      .prompt = "What does it answer?"};
  for (const RuleRow& rule : std::span(rules).first(4)) {
    PrologRun run = finished_run(base + std::string(rule.text), "r(X)");
    Question::Option option{"", ""};
    for (const std::string& value : values_in(run)) {
      option.value += (option.value.empty() ? "" : " ") + value;
      option.label += (option.label.empty() ? "X = " : " ; X = ") + value;
    }
    if (option.value.empty()) option = {"false", "false"};
    for (const Question::Option& other : question.options) {
      if (other.value == option.value) return std::nullopt;
    }
    option.why_wrong = "That is the answer of another rule: " + std::string(rule.text);
    option.misconception = rule.mistaken_for_it;
    question.options.push_back(std::move(option));
  }
  const std::size_t shown = random.below(4);
  question.options[shown].why_wrong.clear();
  question.program = base + std::string(rules[shown].text) + "\n";
  question.because = "In this program, " + std::string(rules[shown].meaning);
  question.usual_mistake = rules[shown].overlooked;
  PrologRun run = finished_run(question.program, "r(X)");
  question.run = in_prolog(question.program, "r(X)", run.progress().steps);
  return question;
}

/// On a chain of constraints, propagation leaves just the values that have a solution. So the
/// answer does not depend on how strongly a system propagates.
std::optional<Question> ask_domains(Random& random, std::uint32_t /*place*/) {
  const auto number = [&](int least, int most) {
    return std::to_string(between(least, most, random));
  };
  const std::array<std::string, 3> on_a{"A #> " + number(1, 3), "A #\\= 1", "A #= " + number(1, 4)};
  const std::array<std::string, 3> on_c{"C #< " + number(7, 8), "C #\\= 8", "C #= " + number(6, 8)};
  const std::array<std::string, 3> a_to_b{"A #< B", "A #=< B", "B #\\= A"};
  const std::array<std::string, 3> b_to_c{"B #< C", "B + 1 #< C", "C #>= B"};
  std::vector<std::string> constraints{one_among(on_a, random), one_among(on_c, random),
                                       one_among(a_to_b, random), one_among(b_to_c, random),
                                       "B #\\= " + number(2, 6)};
  random.shuffle(constraints);
  const std::vector<std::string> values = domain_of_b(constraints);
  if (values.size() < 2) return std::nullopt;
  const std::string program = constraint_program(constraints);
  const std::string query = "rows(A, B, C)";
  Question question{
      .situation = "Prolog is asked ?- " + query + ". Nothing is labelled.",
      .prompt = "Which values are left in the domain of B? Choose each.",
      .form = Question::Form::some,
      .program = program,
      .right_words = values,
      .diagnose =
          [constraints](const Question::Words& given) {
            return why_the_domain_differs(constraints, given);
          },
      .because =
          "Each constraint stays active, and narrows its variables again whenever one of "
          "them changes. That leaves " +
          listed({values.begin(), values.end()}, "and") + ".",
      .run = in_prolog(program, query, finished_run(program, query).answers(0, 1).front().step)};
  for (int value = 1; value <= largest_value; ++value)
    question.options.push_back({std::to_string(value), std::to_string(value)});
  question.run.settings.emplace_back("panels", "controls sentence stack");  // It has the domains.
  return question;
}

}  // namespace queens::detail
