// The four ports. Tasks, errors and records are in machine_events.cpp.
#include "logic/engine/machine.hpp"

#include <utility>

#include "logic/constraints/solver.hpp"
#include "logic/engine/arithmetic.hpp"
#include "logic/engine/control_terms.hpp"
#include "logic/engine/quick_arithmetic.hpp"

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
  if (!watches_ports && job_.spies.empty()) run<false>(last_work, last_step, watch);
  run<true>(last_work, last_step, watch);
}

/// Without `each_port`, whole chains of ports are counted in one go, so that an answer found deep
/// down costs no more than in any Prolog. Both ways pass through the same states.
template <bool each_port>
void Machine::run(std::uint64_t last_work, std::uint64_t last_step, Watch& watch) {
  while (!finished() && !watch.paused) {
    // In one go, each box gets at most a Redo and a Fail.
    const std::uint64_t margin = each_port ? 0 : std::uint64_t{2} * now_.boxes_.size() + 64;
    if (now_.steps_ + margin >= last_step) return;
    // Pausing for work only where work begins lets a replay find the very same place.
    if (now_.counts_.inferences >= last_work &&
        (now_.phase_ == Phase::call || now_.phase_ == Phase::propagate ||
         now_.phase_ == Phase::answered)) {
      return;
    }
    now_.event_ = Event::none;
    if constexpr (!each_port) {
      if (now_.phase_ == Phase::call) pass_tests_at_once(last_work);
      if (now_.phase_ == Phase::fail) fail_at_once();
    }
    each_port&& watch.follower != nullptr ? follow(watch) : transition<each_port>(watch);
  }
}

void Machine::follow(Watch& watch) {
  const Phase phase = now_.phase_;
  const bool opens =
      phase == Phase::call && database().goals[now_.goal_].kind != Goal::Kind::commit;
  const std::uint32_t top = now_.boxes_.size() - 1;
  transition<true>(watch);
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

template <bool each_port>
void Machine::transition(Watch& watch) {
  Counts& counts = now_.counts_;
  switch (now_.phase_) {
    case Phase::call:
      if (!call()) return;
      if (pass<each_port>(Event::call, counts.calls, watch)) return;
      [[fallthrough]];
    case Phase::enter: return enter();
    case Phase::propagate: return propagate();
    case Phase::exit:
      now_.phase_ = Phase::exited;
      if constexpr (!each_port) exit_at_once();
      if (each_port && pass<each_port>(Event::exit, counts.exits, watch)) return;
      [[fallthrough]];
    case Phase::exited: return now_.box_ == 0 ? succeed(watch) : go_on();
    case Phase::fail:
      undo(current_box());
      now_.phase_ = Phase::failed;
      if (pass<each_port>(Event::fail, counts.fails, watch)) return;
      [[fallthrough]];
    case Phase::failed: return pop();
    case Phase::answered:
      now_.redone_depth_ = 0;
      now_.phase_ = Phase::redo;
      return;
    case Phase::redo:
      if constexpr (!each_port) redo_at_once();
      if (each_port && redo_one() && pass<each_port>(Event::redo, counts.redos, watch)) return;
      now_.box_ = now_.boxes_.size() - 1;
      return retry();
    case Phase::raise: return raise(watch);
  }
}

/// Counts a port of the current box, if that is traced. Returns whether to pause there.
template <bool each_port>
bool Machine::pass(Event port, std::uint64_t& count, Watch& watch) {
  if (!current_box().traced) return false;
  ++count;
  ++now_.steps_;
  if constexpr (each_port) {
    now_.event_ = port;
    show_port(watch);
  }
  return each_port;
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
  const Box& parent = current_box();
  Box& box = now_.boxes_[index];
  box.term = term;
  box.goal = now_.goal_;
  box.predicate = predicate;
  box.parent = now_.box_;
  box.last_to_exit = goal.next == nowhere ? parent.last_to_exit : index;
  box.traced = traced && now_.in_query_;
  box.depth = parent.depth + (box.traced ? 1 : 0);
  box.frame = now_.heap_.size();
  box.trail = now_.heap_.trail_size();
  box.clause = nowhere;
  box.retry = Box::Retry::nothing;
  now_.box_ = index;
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
    const Verdict verdict = test_quickly(goal, this->box(box.parent).frame);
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

Machine::Verdict Machine::test_quickly(const Goal& goal, std::uint32_t frame) {
  Heap& heap = now_.heap_;
  const TermStore& code = database().code;
  const bool compares = goal.kind == Goal::Kind::comparison;
  std::int64_t value = 0;
  if (!goal.sum.evaluate(heap, frame, value)) {
    std::int64_t left = 0;
    if (!evaluate_quickly(heap, code, code.argument(goal.term, 1), frame, value) ||
        (compares && !evaluate_quickly(heap, code, code.argument(goal.term, 0), frame, left))) {
      return Verdict::unknown;
    }
    if (compares) value = left - value;
  }
  if (compares) {
    return ((goal.accepts >> (order_of(value, std::int64_t{0}) + 1)) & 1) != 0 ? Verdict::holds
                                                                               : Verdict::fails;
  }
  const Cell target = code.argument(goal.term, 0);
  if (!target.is_slot() || !Cell::fits_small(value)) return Verdict::unknown;
  return heap.unify(heap[frame + target.index()], Cell::small(value)) ? Verdict::holds
                                                                      : Verdict::fails;
}

/// Resolves the goal with the first clause from `number` on whose head unifies with it.
void Machine::try_clauses(std::uint32_t number) {
  Heap& heap = now_.heap_;
  Box& box = current_box();
  const Stack<Clause>& clauses = database().clauses;
  const auto may_match = [&](const Clause& clause, std::uint32_t argument) {
    if (!clause.keys[argument]) return true;
    const Cell term = heap.argument(box.term, argument);
    return term.is_variable() ||
           clause.keys[argument] == (term.is_structure() ? heap[term.index()] : term);
  };

  for (; number != nowhere; number = clauses[number].next, ++heap.effort) {
    // The trace has no port for a head that does not match, so this short cut is invisible.
    if (!may_match(clauses[number], 0) || !may_match(clauses[number], 1)) continue;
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
  heap.new_variables(clause.variables);
  if (box.term.is_structure() &&
      !database().code.match_arguments(heap, clause.head, box.term, box.frame)) {
    undo(box);
    return false;
  }
  box.clause = number;
  box.retry = clause.next == nowhere ? Box::Retry::nothing : retry;
  now_.goal_ = clause.first_goal;
  now_.phase_ = clause.first_goal == nowhere ? Phase::exit : Phase::call;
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

void Machine::charge_effort() {
  now_.counts_.inferences += now_.heap_.effort / 64;
  now_.heap_.effort = 0;
}

/// Calls a run of comparisons, short of the end of the clause and of any limit.
void Machine::pass_tests_at_once(std::uint64_t last_work) {
  const Goal* goal = &database().goals[now_.goal_];
  const std::uint32_t caller = now_.box_;
  const std::uint32_t frame = current_box().frame;
  constexpr std::uint32_t most = 8;
  if (goal->kind != Goal::Kind::comparison || stack_bytes() + most * box_bytes > now_.room_ ||
      now_.counts_.inferences + most >= std::min(last_work, job_.max_inferences)) {
    return;
  }
  const bool traced = goal->traced && now_.in_query_;
  std::uint32_t passed = 0;
  Verdict verdict = Verdict::holds;
  while (passed < most && goal->kind == Goal::Kind::comparison && goal->next != nowhere) {
    verdict = test_quickly(*goal, frame);
    if (verdict == Verdict::unknown) break;
    now_.box_ = caller;
    open_box(*goal, {}, goal->predicate, traced);
    if (verdict == Verdict::fails) break;
    ++passed;
    now_.goal_ = goal->next;
    goal = &database().goals[goal->next];
  }
  const std::uint32_t called = passed + (verdict == Verdict::fails ? 1 : 0);
  now_.counts_.inferences += called;
  if (traced) {
    now_.counts_.calls += called;
    now_.counts_.exits += passed;
    now_.steps_ += called + passed;
  }
  if (verdict == Verdict::fails) {
    now_.phase_ = Phase::fail;
  } else {
    now_.box_ = caller;
  }
}

// Exit.

void Machine::exit_at_once() {
  const Box& innermost = current_box();
  const std::uint32_t ports = innermost.depth - box(box(innermost.last_to_exit).parent).depth;
  now_.counts_.exits += ports;
  now_.steps_ += ports;
  now_.box_ = innermost.last_to_exit;
}

/// Calls the next goal of the clause. After its last, the clause's own box exits.
void Machine::go_on() {
  now_.goal_ = database().goals[current_box().goal].next;
  now_.box_ = current_box().parent;
  now_.phase_ = now_.goal_ == nowhere ? Phase::exit : Phase::call;
}

// Fail and Redo.

void Machine::undo(const Box& box) {
  now_.heap_.undo_to(box.trail);
  now_.heap_.shrink_to(box.frame);
}

/// Backtracking goes on at the box on top. It must first come back into every box that lies
/// between the failed goal's caller and that one.
void Machine::pop() {
  if (now_.box_ == 0) return end_task(Status::failed, Event::end);
  now_.redone_depth_ = box(current_box().parent).depth;
  now_.boxes_.shrink_to(now_.box_);
  now_.phase_ = Phase::redo;
}

/// Fails every box on top that has nothing more to try.
void Machine::fail_at_once() {
  const Box* const boxes = &now_.boxes_[0];
  std::uint32_t top = now_.box_;
  if (top == 0) return;
  std::uint64_t fails = boxes[top].traced ? 1 : 0;
  std::uint64_t redos = 0;
  for (; top > 1 && boxes[top - 1].retry == Box::Retry::nothing; --top) {
    // A traced box is one deeper than its caller.
    redos += boxes[top - 1].depth - (boxes[top].depth - (boxes[top].traced ? 1 : 0));
    fails += boxes[top - 1].traced ? 1 : 0;
  }
  now_.counts_.fails += fails;
  now_.counts_.redos += redos;
  now_.steps_ += fails + redos;
  now_.box_ = top;
  undo(boxes[top]);
  pop();
}

void Machine::redo_at_once() {
  const std::uint32_t ports = box(now_.boxes_.size() - 1).depth - now_.redone_depth_;
  now_.counts_.redos += ports;
  now_.steps_ += ports;
  to_redo_.clear();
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
