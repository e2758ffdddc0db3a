#include "lab/prolog/prolog_frame.hpp"

#include "lab/prolog/prolog_board.hpp"
#include "lab/prolog/prolog_words.hpp"
#include "logic/engine/explain.hpp"
#include "logic/terms/scratch.hpp"

namespace queens::detail {
namespace {

using logic::Event;
using logic::Machine;
using logic::Scratch;

constexpr std::size_t callers_shown = 40;
constexpr std::size_t longest_goal = 300;

std::optional<SourcePlace> place_in(const PrologSources& sources, const logic::Clause& clause,
                                    logic::Span span) {
  if (span.empty()) return std::nullopt;
  return (clause.origin == logic::Origin::query ? sources.query : sources.program).place(span);
}

std::optional<SourcePlace> place_of_goal(const Machine& machine, const PrologSources& sources,
                                         std::uint32_t index) {
  const logic::Box& box = machine.box(index);
  return place_in(sources, machine.database().clauses[machine.box(box.parent).clause],
                  machine.database().goals[box.goal].span);
}

void describe_goal(Machine& machine, const PrologSources& sources, PrologFrame& frame) {
  const auto& clauses = machine.database().clauses;
  for (std::uint32_t index = machine.focus(); index != 0 && frame.stack.size() < callers_shown;
       index = machine.box(index).parent) {
    const logic::Box& box = machine.box(index);
    if (box.traced) frame.stack.push_back({box.depth, machine.write_goal(box, longest_goal)});
  }
  const std::uint32_t written = logic::written_in_source(machine);
  const std::uint32_t caller = machine.box(written).parent;
  frame.goal = place_of_goal(machine, sources, written);
  if (caller != 0) {
    const logic::Clause& clause = clauses[machine.box(caller).clause];
    frame.clause = place_in(sources, clause, clause.span);
  }
  const logic::Box& box = machine.box(machine.focus());
  if ((frame.event == Event::exit || frame.event == Event::redo) &&
      machine.database().predicates[box.predicate].in_program) {
    frame.matched = place_in(sources, clauses[box.clause], clauses[box.clause].span);
  }
}

}  // namespace

PrologScene describe_step(Machine& machine, const PrologSources& sources, const BoardHints& hints) {
  PrologScene scene;
  PrologFrame& frame = scene.frame;
  frame.board.n = hints.usual_n;
  if (machine.status() == logic::Status::unreadable) return scene;
  const Scratch scratch(machine.heap());
  frame.step = machine.progress().steps;
  frame.event = machine.event();
  const bool at_port = frame.event >= Event::call && frame.event <= Event::fail;
  frame.line_count = at_port && machine.is_spied(machine.box(machine.focus())) ? 1 : 0;
  frame.first_line = machine.progress().lines - frame.line_count;
  // Between two steps the current box may be gone already.
  if (frame.event != Event::none) {
    describe_goal(machine, sources, frame);
    if (at_port) scene.pruning = describe_pruning(machine, hints);
    // From here on, a dead end is shown as it was found.
    const std::uint32_t caller = machine.box(logic::written_in_source(machine)).parent;
    if (caller != 0) frame.bindings = logic::bindings_of(machine, caller);
    if (frame.event != Event::error) scene.domains = describe_domains(machine);
    PrologBoard board = find_board(machine, hints);
    frame.board = std::move(board.marks);
    frame.compared = std::move(board.compared);
    frame.base = board.base;
    scene.left = std::move(board.left);
    scene.ruled_out = std::move(board.ruled_out);
  }
  frame.query_bindings = logic::bindings_of(machine, 0);
  frame.sentence =
      scene.pruning.sentence.empty() ? explain_step(machine, frame) : scene.pruning.sentence;
  scene.is_solution = frame.event == Event::answer && latest_remark(machine) == a_solution;
  return scene;
}

std::string describe_resolvent(Machine& machine) {
  constexpr std::size_t longest = 160;
  const Scratch scratch(machine.heap());
  logic::Box next = machine.box(machine.focus());
  std::string text = machine.write_goal(next, longest);
  for (next.term = {}; text.size() < longest;) {
    next.goal = machine.database().goals[next.goal].next;
    if (next.goal == logic::nowhere) {
      if (next.parent == 0) return text;
      next = machine.box(next.parent);
      next.term = {};
      continue;
    }
    const logic::Goal& goal = machine.database().goals[next.goal];
    // What follows a choice, or a goal of the library, is not known yet.
    if (!goal.traced || goal.kind == logic::Goal::Kind::choice) break;
    text += ", " + machine.write_goal(next, longest);
  }
  return text + ", ...";
}

PrologError describe_error(Machine& machine, const PrologSources& sources) {
  const Scratch scratch(machine.heap());
  logic::Explanation explanation = logic::explain_error(machine);
  return {machine.write(machine.uncaught()), std::move(explanation.message),
          place_of_goal(machine, sources, logic::written_in_source(machine)),
          std::move(explanation.unbound)};
}

}  // namespace queens::detail
