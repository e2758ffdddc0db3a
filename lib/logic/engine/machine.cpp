// The four ports. Tasks, answers and errors are in machine_events.cpp, and machine_sprint.cpp takes
// short cuts while nobody watches.
#include "logic/engine/machine.hpp"

#include <utility>

#include "logic/constraints/solver.hpp"
#include "logic/engine/arithmetic.hpp"
#include "logic/engine/control_terms.hpp"
#include "logic/engine/quick_arithmetic.hpp"
#include "logic/terms/head_matcher.hpp"

namespace queens::logic {

void Machine::advance(Budget budget) {
  Watch nobody;
  advance(budget, nobody);
}

void Machine::advance(Budget budget, Watch& watch) {
  if (budget.work == 0) return;
  const std::uint64_t last_work = detail::spent_at(now_.counts_.inferences, budget.work);
  const std::uint64_t last_step = detail::spent_at(now_.steps_, budget.steps);
  const bool watches_ports = watch.trace != nullptr || watch.until_depth > 0 ||
                             watch.until_dead_end || watch.follower != nullptr;
  if (!watches_ports && job_.spies.empty()) run_unwatched(last_work, last_step, watch);
  while (!finished() && !watch.paused && now_.steps_ < last_step && !is_due_to_pause(last_work)) {
    now_.event_ = Event::none;
    watch.follower != nullptr ? follow(watch) : transition(watch);
  }
}

void Machine::follow(Watch& watch) {
  const Phase phase = now_.phase_;
  const bool opens =
      phase == Phase::call && database().goals[now_.goal_].kind != Goal::Kind::commit;
  const std::uint32_t top = now_.boxes_.size() - 1;
  transition(watch);
  Follower& follower = *watch.follower;
  if (opens) follower.opened(*this, now_.boxes_.size() - 1);
  if (now_.event_ != Event::none) return follower.stepped(*this);
  if (phase == Phase::redo) follower.resumed(top);
  if (phase == Phase::raise) follower.resumed(now_.box_);
  if (phase == Phase::enter || phase == Phase::propagate ||
      (phase == Phase::redo && now_.box_ == top)) {
    follower.entered(*this, now_.box_);
  }
}

void Machine::transition(Watch& watch) {
  Counts& counts = now_.counts_;
  switch (now_.phase_) {
    case Phase::call:
      if (!call()) return;
      if (pass(Event::call, counts.calls, watch)) return;
      [[fallthrough]];
    case Phase::enter: return enter();
    case Phase::propagate: return propagate();
    case Phase::exit:
      now_.phase_ = Phase::exited;
      if (pass(Event::exit, counts.exits, watch)) return;
      [[fallthrough]];
    case Phase::exited: return now_.box_ == 0 ? succeed(watch) : go_on();
    case Phase::fail:
      undo(current_box());
      now_.phase_ = Phase::failed;
      if (pass(Event::fail, counts.fails, watch)) return;
      [[fallthrough]];
    case Phase::failed: return pop();
    case Phase::answered:
      now_.redone_depth_ = 0;
      now_.phase_ = Phase::redo;
      return;
    case Phase::redo:
      if (redo_one() && pass(Event::redo, counts.redos, watch)) return;
      now_.box_ = now_.boxes_.size() - 1;
      return retry();
    case Phase::raise: return raise(watch);
  }
}

/// Counts a port of the current box, if that is traced. Returns whether it is.
bool Machine::pass(Event port, std::uint64_t& count, Watch& watch) {
  if (!current_box().traced) return false;
  ++count;
  ++now_.steps_;
  now_.event_ = port;
  show_port(watch);
  return true;
}

// Call.

/// Returns whether it has opened a box to enter. The control constructs only arrange other goals.
bool Machine::call() {
  const Goal& goal = database().goals[now_.goal_];
  Cell term;
  switch (goal.kind) {
    case Goal::Kind::choice:
      open_box(goal, {}, 0, false);
      current_box().retry = Box::Retry::other_branch;
      now_.box_ = current_box().parent;
      now_.goal_ = goal.next;
      return false;
    case Goal::Kind::commit:
      now_.boxes_.shrink_to(find_choice(goal.other));
      now_.goal_ = goal.next;
      return false;
    case Goal::Kind::cut: cut(goal); [[fallthrough]];
    case Goal::Kind::call:
      term = database().code.build(now_.heap_, goal.term, current_box().frame);
      [[fallthrough]];
    case Goal::Kind::comparison:
    case Goal::Kind::assignment: open_box(goal, term, goal.predicate, goal.traced); break;
    case Goal::Kind::variable: open_variable_goal(); break;
  }
  ++now_.counts_.inferences;
  now_.phase_ = Phase::enter;
  return true;
}

void Machine::open_box(const Goal& goal, Cell term, std::uint32_t predicate, bool traced) {
  const std::uint32_t index = now_.boxes_.extend(1);
  fill_box(now_.boxes_[index], index, current_box(), goal, term, predicate, traced);
}

void Machine::open_variable_goal() {
  const Goal goal = database().goals[now_.goal_];
  Heap& heap = now_.heap_;
  Cell term = heap.deref(heap[current_box().frame + goal.term.index()]);
  const bool arranges_goals = is_control(heap.functor_of(term));
  if (arranges_goals) term = as_predicate_call(*this, term);
  if (!heap.is_callable(term)) term = heap.compound("$not_callable", {term});
  const Cell functor = heap.functor_of(term);
  const std::optional<std::uint32_t> known = database().find(functor);
  const bool traced = !arranges_goals && !heap.is(term, "$not_callable", 1);
  open_box(goal, term, known ? *known : edit_database().enter(functor), traced);
}

/// The goals to the left of a cut will never be redone, so their boxes go.
void Machine::cut(const Goal& goal) {
  if (goal.other != nowhere) return now_.boxes_.shrink_to(find_choice(goal.other) + 1);
  now_.boxes_.shrink_to(now_.box_ + 1);
  current_box().retry = Box::Retry::nothing;
}

std::uint32_t Machine::find_choice(std::uint32_t goal) const {
  std::uint32_t index = now_.boxes_.size() - 1;
  while (box(index).goal != goal || box(index).parent != now_.box_) --index;
  return index;
}

void Machine::enter() {
  Box& box = current_box();
  if (is_past_a_limit()) [[unlikely]] {
    return refuse_to_enter();
  }
  const Goal& goal = database().goals[box.goal];
  if (!box.term) {
    const Verdict verdict =
        test_quickly(now_.heap_, database().code, goal, this->box(box.parent).frame);
    now_.phase_ = verdict == Verdict::holds ? Phase::exit : Phase::fail;
    if (!now_.heap_.woken.empty()) begin_propagation();
    if (verdict != Verdict::unknown) return;
  }

  const Predicate& predicate = database().predicates[box.predicate];
  const bool own = predicate.in_program && !goal.from_library;
  if (!own && !predicate.signature.empty() && !accepts_arguments()) return;
  if (!own && predicate.library_clause == nowhere) return enter_builtin(false);
  box.generation = database().generation;
  if (own && predicate.is_indexed()) return try_indexed_clauses();
  try_clauses(own ? predicate.first_clause : predicate.library_clause);
}

/// Resolves the goal with the first clause from `number` on whose head unifies with it.
void Machine::try_clauses(std::uint32_t number) {
  Heap& heap = now_.heap_;
  Box& box = current_box();
  const Clause* const clauses = database().clauses.data();
  for (;; number = clauses[number].next, ++heap.effort) {
    number = first_that_may_match(clauses, number, heap, box.term);
    if (number == nowhere) break;
    if (resolve(box, number, Box::Retry::next_clause)) return charge_effort();
  }
  now_.phase_ = Phase::fail;
  charge_effort();
}

/// The same for a large predicate, after the clause that the box has tried last.
void Machine::try_indexed_clauses() {
  Box& box = current_box();
  now_.phase_ = Phase::fail;
  for (std::uint32_t number = box.clause;; ++now_.heap_.effort) {
    number = database().candidate(box.predicate, now_.heap_, box.term, number);
    if (number == nowhere || resolve(box, number, Box::Retry::next_in_index)) break;
  }
  charge_effort();
}

bool Machine::resolve(Box& box, std::uint32_t number, Box::Retry retry) {
  Heap& heap = now_.heap_;
  const Clause& clause = database().clauses[number];
  if (!clause.lives_in(box.generation)) return false;
  if (!HeadMatcher::match(heap, database().code, {clause.head, clause.variables}, box.term)) {
    undo(box);
    return false;
  }
  now_.phase_ = take_clause(box, clause, number, retry);
  if (!heap.woken.empty()) begin_propagation();
  return true;
}

void Machine::begin_propagation() {
  now_.afterwards_ = now_.phase_;
  now_.phase_ = Phase::propagate;
}

/// A constraint that objects to a binding is like a head that does not match: it has no port.
void Machine::propagate() {
  Store store = this->store();
  const auto [outcome, runs] = logic::propagate(store, now_.agenda_);
  now_.counts_.inferences += runs;
  charge_effort();
  if (outcome == Outcome::waits && !is_past_a_limit()) return;
  const Builtin sequel = std::exchange(now_.sequel_, nullptr);
  abandon(now_.heap_, now_.agenda_);
  if (outcome == Outcome::waits) return refuse_to_enter();
  if (now_.heap_.ball) {
    now_.phase_ = Phase::raise;
  } else if (outcome == Outcome::fails) {
    retry();
  } else if (sequel != nullptr) {
    Call call{*this, now_.heap_, current_box().term, false};
    finish_builtin(sequel(call));
  } else {
    now_.phase_ = now_.afterwards_;
  }
}

// Exit.

/// Calls the next goal of the clause. After its last, the clause's own box exits.
void Machine::go_on() {
  now_.goal_ = database().goals[current_box().goal].next;
  now_.box_ = current_box().parent;
  now_.phase_ = now_.goal_ == nowhere ? Phase::exit : Phase::call;
}

// Fail and Redo.

/// Backtracking goes on at the box on top. It must first come back into every box that lies
/// between the failed goal's caller and that one.
void Machine::pop() {
  if (now_.box_ == 0) {
    // Failing has released the query's variables, but the last step still shows them.
    now_.heap_.new_variables(database().clauses[box(0).clause].variables);
    return end_task(Status::failed, Event::end);
  }
  now_.redone_depth_ = box(current_box().parent).depth;
  now_.boxes_.shrink_to(now_.box_);
  now_.phase_ = Phase::redo;
}

/// Makes the next box to come back into the current one, or returns false if there is none.
bool Machine::redo_one() {
  if (to_redo_.empty()) {
    std::uint32_t index = now_.boxes_.size() - 1;
    for (; box(index).depth > now_.redone_depth_; index = box(index).parent) {
      if (box(index).traced) to_redo_.push_back(index);
    }
  }
  if (to_redo_.empty()) return false;
  now_.box_ = to_redo_.back();
  to_redo_.pop_back();
  ++now_.redone_depth_;
  return true;
}

void Machine::retry() {
  Box& box = current_box();
  if (box.retry == Box::Retry::nothing) {
    now_.phase_ = Phase::fail;
    return;
  }
  undo(box);
  if (box.retry == Box::Retry::next_clause) return try_clauses(database().clauses[box.clause].next);
  if (box.retry == Box::Retry::next_in_index) return try_indexed_clauses();
  if (box.retry == Box::Retry::builtin) return enter_builtin(true);
  now_.goal_ = database().goals[box.goal].other;
  now_.boxes_.shrink_to(now_.box_);
  now_.box_ = box.parent;
  now_.phase_ = Phase::call;
}

}  // namespace queens::logic
